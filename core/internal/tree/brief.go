package tree

import "strings"

// BriefChars is how much of a line its brief keeps.
const BriefChars = 32

// ContextChars is how much of a row's text the interactive view keeps.
const ContextChars = 80

// Brief is the start of the line, without states, ref or double quotes, and
// without the role if only a value follows. A line that says nothing itself borrows from its first child. Diffs address lines
// by it, so its form is part of the diff format.
func (n *Node) Brief() string {
	if n.brief != "" {
		return n.brief
	}
	var b strings.Builder
	at := n
	for depth := 0; at.Name == "" && at.Value == "" && len(at.Children) > 0 && depth < 2; depth++ {
		b.WriteString(at.Role + " > ")
		// A row's tick box says the same in every row.
		if first := at.Children[0]; first.Role == "checkbox" && len(at.Children) > 1 {
			at = at.Children[1]
		} else {
			at = first
		}
	}
	if at.Name != "" || at.Value == "" {
		b.WriteString(at.Role)
		if at.Name != "" {
			b.WriteString(" '" + Clip(at.Name, 2*BriefChars) + "'")
		}
		if hint, ok := at.Attr("hint"); ok && at.Ref != "" {
			b.WriteString(" " + hint)
		}
		if at.Value != "" {
			b.WriteString(": ")
		}
	}
	b.WriteString(Clip(at.Value, 2*BriefChars))
	valid := strings.Map(func(r rune) rune {
		if r == '"' {
			return '\''
		}
		return r
	}, b.String())
	n.brief = Escape(Clip(valid, BriefChars))
	return n.brief
}
