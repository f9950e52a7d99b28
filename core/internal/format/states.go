package format

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const maxStateLines = 5

// lineState is a state of a line that has no ref, and the words that the line is known by.
type lineState struct {
	words string
	tree.Attr
}

// stateChanges reports the states that text gained or lost, where the interactive view has no line for it.
func stateChanges(olds, news []*tree.Node, old, now Views) string {
	before, after := droppedStates(olds, old.Interactive), droppedStates(news, now.Interactive)
	if len(before.list)+len(after.list) == 0 {
		return ""
	}
	wordsBefore, wordsAfter := wordsOf(olds), wordsOf(news)
	var lines []string
	gained := map[string]bool{}
	for _, s := range after.list {
		if wordsBefore[s.words] && !before.all[s] {
			gained[s.Key] = true
			lines = append(lines, tree.Quote(tree.Clip(s.words, 2*tree.BriefChars))+" is now "+s.String())
		}
	}
	for _, s := range before.list {
		// Only one of a set is current, so its successor says enough.
		if wordsAfter[s.words] && !after.all[s] && (s.Key != "current" || !gained[s.Key]) {
			lines = append(lines, tree.Quote(tree.Clip(s.words, 2*tree.BriefChars))+" is no longer "+s.String())
		}
	}
	text := ""
	for _, line := range lines[:min(len(lines), maxStateLines)] {
		text += "state: " + line + "\n"
	}
	if more := len(lines) - maxStateLines; more > 0 {
		text += "note: new states in " + plural(more, "more line", "more lines") + "; interactive_only=false shows all text\n"
	}
	return text
}

type lineStates struct {
	// list holds the states that the view drops, and all also those that it shows.
	list []lineState
	all  map[lineState]bool
}

// droppedStates returns the states of the lines without a ref.
func droppedStates(nodes []*tree.Node, view *tree.Node) lineStates {
	states := lineStates{all: map[lineState]bool{}}
	var shown map[uint64]bool
	for n := range tree.Root(nodes).All() {
		if n.Ref != "" || n.Role == "heading" || len(n.Attrs) == 0 {
			continue
		}
		if shown == nil {
			shown = sourcesWithStates(view)
		}
		for _, a := range n.Attrs {
			s := lineState{firstWords(n), a}
			if !shown[n.Source] && !states.all[s] && s.words != "" && !slices.Contains([]string{"draggable", "url"}, a.Key) {
				states.list = append(states.list, s)
			}
			states.all[s] = true
		}
	}
	return states
}

func wordsOf(nodes []*tree.Node) map[string]bool {
	words := map[string]bool{}
	for n := range tree.Root(nodes).All() {
		words[cmp.Or(n.Name, n.Value)] = true
	}
	return words
}

func sourcesWithStates(view *tree.Node) map[uint64]bool {
	sources := map[uint64]bool{}
	for n := range view.All() {
		if len(n.Attrs) > 0 {
			sources[n.Source] = true
		}
	}
	return sources
}

func firstWords(root *tree.Node) string {
	for n := range root.All() {
		if words := cmp.Or(n.Name, n.Value); words != "" {
			return words
		}
	}
	return ""
}
