package format

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// How much of the text that came and went an interactive view reports.
const (
	maxNewLines  = 12
	maxNewChars  = 240
	maxGoneLines = 3
)

// TextChanges reports the text that changed in the outline but has no line in
// the interactive view, before or after. Text of known, if not nil, is not new.
func TextChanges(oldOutline, outline, oldView, view, known *tree.Node) string {
	script := diff.Compare(oldOutline, outline)
	var came, went []*tree.Node
	for _, e := range script.Edits {
		if e.Line != nil && (e.To.Value != e.Line.Value || e.To.Name != e.Line.Name) {
			if came = append(came, tree.New(e.To, 0, nil)); e.To.Name+e.To.Value == "" {
				went = append(went, e.Line)
			}
		}
		came = collect(came, e.In, script.Moved)
		went = collect(went, e.Out, nil)
	}
	if len(came)+len(went) == 0 {
		return ""
	}
	fresh := unseen(came, view, known)
	if s := list("new text", fresh, maxNewLines, maxNewChars); s != "" {
		return s
	}
	return list("text gone", unseen(went, oldView, outline), maxGoneLines, tree.BriefChars)
}

func collect(out, nodes []*tree.Node, moved map[*tree.Node]*tree.Node) []*tree.Node {
	for _, n := range nodes {
		if moved[n] == nil {
			out = collect(append(out, n), n.Children, moved)
		}
	}
	return out
}

func prose(n *tree.Node) string {
	if n.Value != "" || n.Ref != "" {
		return n.Value
	}
	return n.Name
}

// unseen returns the texts of nodes that the trees do not hold.
func unseen(nodes []*tree.Node, trees ...*tree.Node) []string {
	seen := map[string]bool{"": true}
	for _, root := range trees {
		if root == nil {
			continue
		}
		for n := range root.All() {
			seen[prose(n)] = true
		}
	}
	var texts []string
	for _, n := range nodes {
		if text := prose(n); !seen[text] && n.Role != "options" {
			texts, seen[text] = append(texts, text), true
		}
	}
	return texts
}

func list(label string, texts []string, maxLines, maxChars int) string {
	var b strings.Builder
	for _, text := range texts[:min(len(texts), maxLines)] {
		b.WriteString(label + ": " + tree.Escape(tree.Clip(text, maxChars)) + "\n")
	}
	if more := len(texts) - maxLines; more > 0 {
		b.WriteString("note: " + label + " in " + plural(more, "more line", "more lines") + "; interactive_only=false shows all text\n")
	}
	return b.String()
}
