package recording

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/steps"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// EachDraft records an each as one step, and none of its rows. The methods of a nil one do nothing.
type EachDraft struct {
	draft *Draft
	args  *verb.Each
	// record adds the step to the recording.
	record  func()
	columns []string
}

// stoppedEach is an each that has failed, which a later one with the same source may go on with.
type stoppedEach struct {
	source string
	from   int
}

// ObserveEach returns the draft of an each that is about to run. first is the first step of its first row.
func (r *Recording) ObserveEach(run, first verb.Step, columns []string, policy session.Policy) *EachDraft {
	run = run.Clone()
	d := r.newDraft(run, policy)
	return &EachDraft{draft: d, args: run.Args.(*verb.Each), record: r.observeRun(d, first), columns: columns}
}

// TypedInSecretField is that of a [Draft], for a text that the each's own steps spell out. A cell is not saved, and needs no variable.
func (e *EachDraft) TypedInSecretField(label, text string) {
	if e == nil {
		return
	}
	all, _ := steps.Split(e.args.Steps) // The steps are running.
	if slices.ContainsFunc(slices.Concat(all...), func(word string) bool { return flow.Text(word) == text || strings.HasSuffix(word, "="+text) }) {
		e.draft.TypedInSecretField(label, text)
	}
}

// Finish records an each whose rows are all done. One that went on where another had stopped is saved with the rows of both.
func (e *EachDraft) Finish(isDone bool) {
	if e == nil {
		return
	}
	r, a := e.draft.recording, e.args
	if r.stopped.source == a.Source {
		a.From = min(a.From, r.stopped.from)
	}
	r.stopped = stoppedEach{}
	if !isDone {
		r.stopped = stoppedEach{a.Source, a.From}
		return
	}
	a.Steps = flow.HideColumns(a.Steps, func(name string) bool { return slices.Contains(e.columns, name) })
	e.record()
}

// changeTexts applies a change to the texts within the steps of an each. Their words are templates already.
func changeTexts(text string, change func(verb.Text)) string {
	all, _ := steps.Split(text) // The steps have run.
	lines := make([]string, len(all))
	for i, words := range all {
		lines[i] = changeStep(words, change)
	}
	return strings.Join(lines, "; ")
}

func changeStep(words []string, change func(verb.Text)) string {
	step, settings, err := parseWithoutCellSettings(words)
	if err != nil { // Without its kinds, no text is a path, but each can still be masked.
		for i := range words[1:] {
			change(verb.Text{Value: &words[i+1]})
		}
		return steps.Join(words)
	}
	for _, text := range step.Texts() {
		change(text)
	}
	spelt := step.Words()
	end := slices.Index(spelt, "--")
	if end < 0 {
		end = len(spelt)
	}
	return steps.Join(slices.Insert(spelt, end, settings...))
}

// parseWithoutCellSettings reads a step without the flags whose number or choice a cell gives, and returns those apart.
func parseWithoutCellSettings(words []string) (step verb.Step, settings []string, err error) {
	var rest []string
	for i, word := range words {
		switch {
		case !verb.IsSetting(words, i) || !strings.Contains(word, "{{"):
			rest = append(rest, word)
		case strings.HasPrefix(word, "--"):
			settings = append(settings, word)
		default:
			settings, rest = append(settings, words[i-1], word), rest[:len(rest)-1]
		}
	}
	step, err = verb.Parse(rest)
	return step, settings, err
}

// rowTemplate is makeTemplate for a text within the steps of an each.
func (d *Draft) rowTemplate(text verb.Text) {
	switch value := *text.Value; {
	case isOwnPath(text):
		*text.Value = disk.Resolve(d.policy.Dir, value)
	case text.Kind == verb.TypedText && d.hidden[flow.Text(value)] != "":
		*text.Value = d.hidden[flow.Text(value)]
	default:
		*text.Value = d.recording.hidden.hideCredentials(text.Kind, value)
	}
}

// isOwnPath matches a path that a cell does not start, since that may be an absolute one.
func isOwnPath(text verb.Text) bool {
	return text.Kind.IsFile() && !text.IsDownload() && !strings.HasPrefix(*text.Value, "{{")
}

// refNotes tells the reader of a flow what to mend if the steps of an each have a ref.
func refNotes(step verb.Step) (notes []string) {
	a, isEach := step.Args.(*verb.Each)
	if !isEach {
		return nil
	}
	changeTexts(a.Steps, func(text verb.Text) {
		if text.Kind == verb.TargetText && verb.IsRef(*text.Value) {
			notes = []string{"A ref means nothing in another run. Put a name in the place of each in these steps."}
		}
	})
	return notes
}

// withoutIdleCollects drops each collect that was only a look: it wrote no file,
// no later step reads its table, and none acts on the page where it has left the list.
func withoutIdleCollects(all []notedStep) (kept []notedStep) {
	for _, s := range slices.Backward(all) {
		if a, isCollect := s.Args.(*verb.Collect); !isCollect || a.To != "" || isNeeded(a, kept) {
			kept = append(kept, s)
		}
	}
	slices.Reverse(kept)
	return kept
}

// isNeeded says whether a collect bears on the steps after it, which are given last first.
func isNeeded(a *verb.Collect, later []notedStep) bool {
	namesTable := regexp.MustCompile(`(?i)(^|[^\pL\pN_])` + regexp.QuoteMeta(a.Table()) + `($|[^\pL\pN_])`)
	pageMatters, tableMatters := !a.ThisPage, true
	for _, s := range slices.Backward(later) {
		readsTable := false
		switch args := s.Args.(type) {
		case *verb.Navigate:
			pageMatters = pageMatters && (args.URL == "" || args.PageName != a.PageName)
		case *verb.Collect:
			tableMatters = tableMatters && !strings.EqualFold(args.Table(), a.Table())
		case *verb.Flow:
			readsTable = true
		case *verb.Each:
			readsTable = args.IsSelect() && namesTable.MatchString(args.Source) || mayQuery.MatchString(args.Steps)
		case *verb.Query:
			if tableMatters && namesTable.MatchString(args.SQL) {
				return true
			}
			continue
		}
		if pageMatters || tableMatters && readsTable {
			return true
		}
	}
	return false
}

var mayQuery = regexp.MustCompile(`\b(query|flow)\b`)
