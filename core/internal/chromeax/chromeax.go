// Package chromeax parses the result of Chrome's Accessibility.getFullAXTree
// into elements. That tree is the reference for roles and names.
package chromeax

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

type value struct{ Value any }

func (v value) String() string {
	if v.Value == nil {
		return ""
	}
	return fmt.Sprint(v.Value)
}

type node struct {
	NodeID, ParentID  string
	Ignored           bool
	Role, Name, Value value
	ChildIDs          []string
	Properties        []struct {
		Name  string
		Value value
	}
}

var (
	controls = strings.Fields(`button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio
		option radio searchbox slider spinbutton switch tab textbox treeitem`)
	// Roles whose name Chrome takes from the text that their children hold too.
	textNamed = strings.Fields("cell gridcell columnheader rowheader row")
	inline    = strings.Fields("code emphasis mark strong subscript superscript time LabelText")
	plain     = strings.Fields("generic none paragraph rowgroup")
	renamed   = map[string]string{"image": "img", "DisclosureTriangle": "button", "Iframe": "iframe", "Date": "textbox", "DateTime": "textbox", "InputTime": "textbox", "ColorWell": "textbox"}
	states    = strings.Fields("checked disabled expanded invalid level pressed required selected url")
)

// Parse reads {"nodes": [...]}. Refs are numbered in reading order.
func Parse(data []byte) (*ax.Element, error) {
	var result struct{ Nodes []*node }
	if err := json.Unmarshal(data, &result); err != nil {
		return nil, fmt.Errorf("not a Chrome accessibility tree: %w", err)
	}
	nodes := slices.DeleteFunc(result.Nodes, func(n *node) bool { return n == nil })
	top := slices.IndexFunc(nodes, func(n *node) bool { return n.ParentID == "" })
	if top < 0 {
		return nil, errors.New(`not a Chrome accessibility tree: "nodes" has no root`)
	}
	byID := make(map[string]*node, len(nodes))
	for _, n := range nodes {
		byID[n.NodeID] = n
	}
	root := element(byID, nodes[top], 0)
	number(root, new(int))
	return root, nil
}

func element(byID map[string]*node, n *node, depth int) *ax.Element {
	delete(byID, n.NodeID) // a cycle ends here
	e := describe(n)
	for _, id := range n.ChildIDs {
		child := byID[id]
		if child == nil || depth >= aria.MaxDepth-1 {
			continue
		}
		switch role := child.Role.String(); {
		case role == "ListMarker", role == "InlineTextBox":
		case role != "StaticText":
			e.Kids = append(e.Kids, ax.Kid{El: element(byID, child, depth+1)})
		case !child.Ignored:
			e.Kids = append(e.Kids, ax.Kid{Text: child.Name.String()})
		}
	}
	e.Tally()
	return e
}

func describe(n *node) *ax.Element {
	role := n.Role.String()
	if to, ok := renamed[role]; ok {
		role = to
	}
	switch {
	case slices.Contains(inline, role):
		return &ax.Element{Flags: ax.Inline}
	case n.Ignored, slices.Contains(plain, role), strings.Trim(role, "abcdefghijklmnopqrstuvwxyz") != "":
		return &ax.Element{}
	}
	e := &ax.Element{Role: role, Value: n.Value.String()}
	if !slices.Contains(textNamed, role) {
		e.Name = strings.Join(strings.Fields(n.Name.String()), " ")
	}
	if slices.Contains(controls, role) {
		e.Flags = ax.Control
	}
	for _, key := range states {
		for _, p := range n.Properties {
			switch v := p.Value.String(); {
			case p.Name != key, v == "false", key == "level" && role != "heading" && (role != "treeitem" && role != "row" || v == "1"), key == "url" && role != "link":
			case v == "true":
				e.Attrs = append(e.Attrs, tree.Attr{Key: key})
			default:
				e.Attrs = append(e.Attrs, tree.Attr{Key: key, Value: v})
			}
		}
	}
	return e
}

func number(e *ax.Element, last *int) {
	if e.WantsRef() {
		*last++
		e.Ref = *last
	}
	for _, k := range e.Kids {
		if k.El != nil {
			number(k.El, last)
		}
	}
}
