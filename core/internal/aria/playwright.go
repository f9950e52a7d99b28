package aria

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Normalize rewrites Playwright's conventions as tabdelta's: /url and
// /placeholder children become states, and the text that they had pushed into
// a child becomes the value again. Focus and the cursor's shape are dropped,
// as they are not content.
func Normalize(n *tree.Node) *tree.Node {
	line := n.Line
	line.Attrs = slices.DeleteFunc(slices.Clone(line.Attrs), func(a tree.Attr) bool {
		return a.Key == "active" || a.Key == "cursor"
	})
	var children []*tree.Node
	for _, c := range n.Children {
		if key, ok := strings.CutPrefix(c.Role, "/"); ok && isWord(key) && key != "ref" && n.Role != "" {
			line.Attrs = append(line.Attrs, tree.Attr{Key: key, Value: c.Value})
		} else {
			children = append(children, Normalize(c))
		}
	}
	if len(children) == 1 && len(n.Children) > 1 && children[0].Role == tree.Text && line.Value == "" {
		line.Value, children = children[0].Value, nil
	}
	return tree.New(line, 0, children)
}
