package extract

import (
	"slices"

	"golang.org/x/net/html"
)

// showLooks writes what the page script says of an element's look into its content:
// a line through its own text, and the words for an icon that is all of a cell.
func showLooks(n *html.Node) {
	if icon := get(n, ":icon"); icon != "" {
		n.AppendChild(textNode(" (" + icon + ")"))
	}
	if !isStruck(n) || is(n, "code") {
		return
	}
	var mark *html.Node
	for _, child := range slices.Collect(n.ChildNodes()) {
		if !isStruckText(child) {
			mark = nil
			continue
		}
		if mark == nil {
			mark = element("del")
			n.InsertBefore(mark, child)
		}
		n.RemoveChild(child)
		mark.AppendChild(child)
	}
}

func isStruck(n *html.Node) bool {
	_, struck := attr(n, ":struck")
	return struck
}

// isStruckText says whether a child of a struck element runs on within the same line through it.
func isStruckText(n *html.Node) bool {
	if n.Type == html.TextNode {
		return true
	}
	return isStruck(n) && !isBlock(n) && !is(n, "br") && len(find(n, isBlock)) == 0
}
