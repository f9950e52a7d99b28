package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/flow"
)

type (
	junitTotals struct {
		Name     string `xml:"name,attr"`
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Errors   int    `xml:"errors,attr"`
		Time     string `xml:"time,attr"`
	}
	junitSuites struct {
		XMLName xml.Name `xml:"testsuites"`
		junitTotals
		Suite junitSuite `xml:"testsuite"`
	}
	junitSuite struct {
		junitTotals
		Timestamp string      `xml:"timestamp,attr"`
		Cases     []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name      string        `xml:"name,attr"`
		Classname string        `xml:"classname,attr"`
		File      string        `xml:"file,attr"`
		Line      int           `xml:"line,attr"`
		Time      string        `xml:"time,attr"`
		Failure   *junitProblem `xml:"failure"`
		Error     *junitProblem `xml:"error"`
		Steps     string        `xml:"system-out,omitempty"`
	}
	junitProblem struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
)

// WriteJUnit writes a test case for each flow. A character that XML cannot hold becomes U+FFFD.
func WriteJUnit(w io.Writer, run Run) error {
	suite := junitSuite{
		junitTotals: junitTotals{Name: "tabdelta replay", Tests: len(run.Results), Time: seconds(run.Duration)},
		Timestamp:   run.Start.UTC().Format("2006-01-02T15:04:05"),
	}
	for _, r := range run.Results {
		c := junitCase{Name: r.File, Classname: "flows", File: r.File, Line: 1, Time: seconds(r.Duration), Steps: stepsInWords(r)}
		failure, at := endOf(r)
		cause := failure.String()
		message, _, _ := strings.Cut(cause, "\n")
		problem := &junitProblem{Message: message, Text: cause}
		if at >= 0 {
			s := r.Steps[at].Step
			c.File, c.Line, problem.Text = s.File, s.Line, s.Place()+": "+s.String()+"\n"+cause
		}
		if r.Status() == flow.Failed {
			c.Failure, suite.Failures = problem, suite.Failures+1
		} else if r.Status() == flow.Trouble {
			c.Error, suite.Errors = problem, suite.Errors+1
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(junitSuites{junitTotals: suite.junitTotals, Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }

func stepsInWords(r flow.Result) string {
	var text strings.Builder
	for _, o := range r.Steps {
		if o.Status != flow.NotRun {
			fmt.Fprintf(&text, "%s: %s (%s, %s)\n", o.Step.Place(), o.Step, statusWords[o.Status], timeInWords(o.Duration))
		}
		for _, pageError := range o.Errors {
			fmt.Fprintf(&text, "  %s\n", pageError)
		}
	}
	return text.String()
}
