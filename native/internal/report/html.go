package report

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/secret"
)

const (
	// A block of text is cut after this many lines, and a line after this many characters.
	maxLines     = 120
	maxLineChars = 600
	// So many steps stay in sight on each side of a failure. The others are folded.
	stepsInSight = 3
)

var (
	//go:embed report.html
	markup string
	//go:embed report.css
	styleSheet string
)

type (
	runView struct {
		Run
		Status            flow.Status
		Headline, Summary string
		Flows             []flowView
		Style             template.CSS
		StyleHash         string
	}
	flowView struct {
		flow.Result
		Open           bool
		Verdict, Facts string
		Errors         int
		Failure        *flow.Failure
		LastStep       *stepView
		// Earlier and Later are folded. Strip has the steps with a picture.
		Earlier, Steps, Later, Strip []*stepView
	}
	stepView struct {
		flow.Outcome
		ID        string
		Number    int
		Ran, Open bool
		Words     []secret.Part
		// Share is the step's time in hundredths of the flow's longest.
		Share                int
		Picture              *pictureView
		Failure              *flow.Failure
		DiffTitle            string
		Diff, Output, Errors []line
	}
	line struct{ Class, Text string }
)

// byUrgency is the order of a report's flows.
var byUrgency = []flow.Status{flow.Failed, flow.Trouble, flow.Passed}

// WriteHTML writes the report: one file, with no script, that loads nothing.
func WriteHTML(w io.Writer, run Run) error {
	page, err := template.New("").Funcs(template.FuncMap{
		"count": event.Count, "time": timeInWords,
		"word":  func(s flow.Status) string { return statusWords[s] },
		"class": func(s flow.Status) string { return strings.ReplaceAll(statusWords[s], " ", "-") },
	}).Parse(markup)
	if err != nil {
		return err
	}
	view := runView{Run: run, Status: flow.Passed}
	pictures := &gallery{numbers: map[[sha256.Size]byte]int{}}
	for _, status := range byUrgency {
		for _, r := range run.Results {
			if r.Status() == status {
				view.Flows = append(view.Flows, viewFlow(r, fmt.Sprint("flow", len(view.Flows)+1), pictures))
			}
		}
	}
	view.summarize()
	// A checkout may have CRLF, which a browser turns into LF before it checks the hash.
	style := strings.ReplaceAll(styleSheet, "\r", "") + pictures.rules.String()
	hash := sha256.Sum256([]byte(style))
	view.Style, view.StyleHash = template.CSS(style), "sha256-"+base64.StdEncoding.EncodeToString(hash[:])
	return page.ExecuteTemplate(w, "report", view)
}

func (v *runView) summarize() {
	flows := map[flow.Status]int{}
	var ran, steps int
	for _, r := range slices.Backward(v.Flows) {
		v.Status = r.Status()
		flows[v.Status]++
		for _, o := range r.Result.Steps {
			if steps++; o.Status != flow.NotRun {
				ran++
			}
		}
	}
	switch all := len(v.Flows); all {
	case 1:
		v.Headline, v.Flows[0].Open = v.Flows[0].File+" "+statusWords[v.Status], true
	case flows[v.Status]:
		v.Headline = fmt.Sprintf("All %d flows %s", all, statusWords[v.Status])
	default:
		v.Headline = fmt.Sprintf("%d of %d flows %s", flows[v.Status], all, statusWords[v.Status])
	}
	var parts []string
	for _, status := range byUrgency {
		if n := flows[status]; n > 0 && status != v.Status {
			parts = append(parts, fmt.Sprint(n, " ", statusWords[status]))
		}
	}
	stepsRun := event.Count(steps, "step")
	if ran < steps {
		stepsRun = fmt.Sprintf("%d of %s ran", ran, stepsRun)
	}
	v.Summary = strings.Join(append(parts, stepsRun, timeInWords(v.Duration)), " · ")
}

func viewFlow(r flow.Result, id string, pictures *gallery) flowView {
	v := flowView{Result: r, Open: r.Status() != flow.Passed, Verdict: statusWords[r.Status()]}
	v.Facts = event.Count(len(r.Steps), "step") + " · " + timeInWords(r.Duration)
	longest := time.Millisecond
	for _, o := range r.Steps {
		longest = max(longest, o.Duration)
	}
	for i, o := range r.Steps {
		step := viewStep(o)
		step.ID, step.Number, step.Share = fmt.Sprint(id, "-step", i+1), i+1, int(100*o.Duration/longest)
		step.Open, step.Picture = !v.Open || o.Status > flow.Passed || len(o.Errors) > 0, pictures.add(o)
		v.Steps, v.Errors = append(v.Steps, step), v.Errors+len(o.Errors)
		if step.Picture != nil {
			v.Strip = append(v.Strip, step)
		}
	}
	cause, at := endOf(r)
	if r.Status() != flow.Passed {
		v.Failure = &cause
	}
	if at < 0 {
		return v
	}
	v.LastStep = v.Steps[at]
	v.LastStep.Failure = v.Failure
	v.Verdict, v.Facts = fmt.Sprintf("%s at step %d of %d", v.Verdict, at+1, len(r.Steps)), timeInWords(r.Duration)
	if end := at + 1 + stepsInSight; len(v.Steps)-end > 1 {
		v.Steps, v.Later = v.Steps[:end], v.Steps[end:]
	}
	if start := at - stepsInSight; start > 1 {
		v.Earlier, v.Steps = v.Steps[:start], v.Steps[start:]
	}
	return v
}

// A ref means nothing once the session is gone, on its line or as a place. In page text the = is escaped.
var refMark = regexp.MustCompile(`(?m) \[ref=e\d+\]|^(after|before|in) e\d+:\n`)

func viewStep(o flow.Outcome) *stepView {
	v := &stepView{Outcome: o, Ran: o.Status != flow.NotRun, DiffTitle: "What changed"}
	v.Errors, v.Output, v.Diff = linesOf(strings.Join(o.Errors, "\n")), linesOf(o.Output), linesOf(o.Diff)
	v.Words = secret.Parse(o.Step.String())
	if o.WholePage {
		v.DiffTitle = "The page after it"
	}
	for i, l := range v.Diff {
		word, _, _ := strings.Cut(l.Text, " ")
		v.Diff[i].Class = cmp.Or(l.Class, diffClasses[word])
	}
	return v
}

var diffClasses = map[string]string{
	"+": "added", "restored": "added", "~": "changed", "edited": "changed", "changed": "changed", "moved": "moved",
	"removed": "removed", "replaced": "removed", "hidden": "removed",
}

func linesOf(block string) (lines []line) {
	if block == "" {
		return nil
	}
	texts := strings.Split(refMark.ReplaceAllString(block, ""), "\n")
	for _, text := range texts[:min(len(texts), maxLines)] {
		if chars := []rune(text); len(chars) > maxLineChars {
			text = string(chars[:maxLineChars]) + "…"
		}
		lines = append(lines, line{Text: cmp.Or(text, " ")})
	}
	if more := len(texts) - maxLines; more > 0 {
		lines = append(lines, line{"quiet", "… and " + event.Count(more, "more line")})
	}
	return lines
}
