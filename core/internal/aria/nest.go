package aria

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// MaxDepth is how deep the lines of a snapshot may nest.
const MaxDepth = 2000

// Source is a line of input and where it came from.
type Source struct {
	File   string
	Number int
	Text   string
}

// Fail names the place of an error.
func (s Source) Fail(cause string) error {
	return errors.New(s.File + ":" + strconv.Itoa(s.Number) + ": " + cause)
}

// Nest builds trees from lines given in reading order with their indents.
type Nest struct {
	open []openLine
	top  []*tree.Node
}

type openLine struct {
	indent, childIndent int
	line                tree.Line
	children            []*tree.Node
}

// Add appends a line that may get children.
func (n *Nest) Add(indent int, line tree.Line) error {
	if err := n.enter(indent); err != nil {
		return err
	}
	n.open = append(n.open, openLine{indent: indent, line: line})
	return nil
}

// AddNode appends a finished subtree.
func (n *Nest) AddNode(indent int, node *tree.Node) error {
	err := n.enter(indent)
	n.attach(node)
	return err
}

// Close returns the top-level trees and leaves the Nest empty.
func (n *Nest) Close() []*tree.Node {
	n.closeFrom(0)
	top := n.top
	n.top = nil
	return top
}

func (n *Nest) enter(indent int) error {
	n.closeFrom(indent)
	if len(n.open) == 0 {
		return nil
	}
	if len(n.open) >= MaxDepth {
		return errors.New("nested deeper than " + strconv.Itoa(MaxDepth) + " levels")
	}
	parent := &n.open[len(n.open)-1]
	if len(parent.children) > 0 && parent.childIndent != indent {
		return errors.New("the indent matches no line above")
	}
	parent.childIndent = indent
	return nil
}

func (n *Nest) closeFrom(indent int) {
	for len(n.open) > 0 && n.open[len(n.open)-1].indent >= indent {
		last := n.open[len(n.open)-1]
		n.open = n.open[:len(n.open)-1]
		n.attach(tree.New(last.line, 0, last.children))
	}
}

func (n *Nest) attach(node *tree.Node) {
	if len(n.open) == 0 {
		n.top = append(n.top, node)
		return
	}
	parent := &n.open[len(n.open)-1]
	parent.children = append(parent.children, node)
}

// IsItem says whether text is a line of a snapshot's tree.
func IsItem(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, " \t"), "- ") }

// Parse builds the tree of a snapshot from its item lines.
func Parse(lines []Source) (*tree.Node, error) {
	var nest Nest
	refs := map[string]bool{}
	for _, src := range lines {
		if !IsItem(src.Text) {
			return nil, src.Fail(`expected a line that starts with "- ", found ` + tree.Quote(tree.Clip(src.Text, 40)))
		}
		body := strings.TrimLeft(src.Text, " \t")
		line, err := ParseLine(body[2:])
		if err == nil && line.Ref != "" && refs[line.Ref] {
			err = errors.New("the ref " + line.Ref + " stands twice; a file holds one snapshot")
		}
		if err == nil {
			err = nest.Add(len(src.Text)-len(body), line)
		}
		if err != nil {
			return nil, src.Fail(err.Error())
		}
		refs[line.Ref] = true
	}
	return tree.Root(nest.Close()), nil
}
