package recording

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func TestOnlyACollectThatBearsOnTheFlowIsSaved(t *testing.T) {
	for text, want := range map[string]string{
		"collect":                            "",
		"collect --to a.csv":                 "collect",
		"collect; click Open":                "collect click",
		"collect --this-page; click Open":    "click",
		"collect; navigate a.test; click Go": "navigate click",
		"collect; navigate --history back":   "collect navigate",
		"collect; navigate a.test; collect --to a.csv; each 'select * from t' 'click Go'": "navigate collect each",
		"collect --as inv; navigate a.test; each 'select * from INV' 'click Go'":          "collect navigate each",
		"collect --as inv; navigate a.test; each 'select * from invoices' 'click Go'":     "navigate each",
		"collect; navigate a.test; query 'select * from t' --to a.csv":                    "collect navigate query",
		"collect; navigate a.test; flow run a.flow":                                       "collect navigate flow",
	} {
		parsed, err := verb.ParseAll(text)
		require.NoError(t, err)
		var all []notedStep
		for _, s := range parsed {
			all = append(all, notedStep{Step: s})
		}
		var kept []string
		for _, s := range withoutIdleCollects(all) {
			kept = append(kept, s.Name)
		}
		require.Equal(t, want, strings.Join(kept, " "), text)
	}
}

func TestTheStepsOfAnEachAreSavedAsTemplates(t *testing.T) {
	for steps, want := range map[string]string{
		"type Note '{{größe}} {{{{x}} {{PW}}'":              `type Note "{{größe}} {{{{x}} {{PW}}"`,
		"file_upload Scan {{name}} scans/{{name}}.pdf":      "file_upload Scan {{name}} ../scans/{{name}}.pdf",
		"navigate 'a.test/{{name}}?token=dummy-token-123'":  "navigate a.test/{{name}}?token={{TOKEN}}",
		"flow run jobs/add.flow --var WHO={{name}}":         "flow run add.flow --var WHO={{name}}",
		"click --nth {{name}} -- --x\n# a remark\nclick Go": "click --nth {{name}} -- --x; click Go",
	} {
		r := New(new(session.Roster), nil, secret.NewKeyring(nil))
		a := &verb.Each{Source: "rows.csv", Steps: steps}
		d := r.newDraft(verb.StepOf(a), session.Policy{Dir: "/home/ana/shop"})
		recorded := []notedStep{{Step: d.step}}
		(&EachDraft{draft: d, args: a, columns: []string{"name", "größe"}, record: func() { d.makeTemplates(recorded) }}).Finish(true)
		names := newVariables(r.hidden, nil)
		for _, text := range d.step.Texts() {
			finishText(text, "/home/ana/shop/jobs", names)
		}
		require.Equal(t, &verb.Each{Source: "../rows.csv", Steps: want}, a)
		require.NotContains(t, names.secrets, "name")
	}
}

func TestAnEachThatWentOnIsSavedWithAllItsRows(t *testing.T) {
	r := New(new(session.Roster), nil, secret.NewKeyring(nil))
	finish := func(from int, isDone bool) int {
		a := &verb.Each{Source: "rows.csv", Steps: "click Go", From: from}
		(&EachDraft{draft: &Draft{recording: r}, args: a, record: func() {}}).Finish(isDone)
		return a.From
	}
	finish(2, false)
	finish(5, false)
	require.Equal(t, 2, finish(7, true))
	require.Equal(t, 7, finish(7, true))
}
