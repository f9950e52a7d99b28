package extract

import "golang.org/x/net/html"

// DropLinks takes the targets of links, and the pictures, out of the content.
// A picture that is all of its cell leaves its description, which is the cell's value.
func (c *Content) DropLinks() {
	for _, n := range find(c.root, func(n *html.Node) bool { return is(n, "a img") }) {
		if is(n, "a") {
			n.Attr = nil
			rename(n, "span")
		} else if isAllOfCell(n) {
			become(n, "span", get(n, "alt"))
		} else if n.Parent != nil {
			n.Parent.RemoveChild(n)
		}
	}
}

func isAllOfCell(picture *html.Node) bool {
	const maxWrappers = 3
	for level, n := 0, picture.Parent; n != nil && level <= maxWrappers; level, n = level+1, n.Parent {
		if is(n, "td") || among(get(n, "role"), "cell gridcell") {
			return textLength(n) == 0
		}
	}
	return false
}

// RewriteLinks passes the address of each link, picture and form through a function.
func (c *Content) RewriteLinks(change func(string) string) {
	for n := range c.root.Descendants() {
		for i, a := range n.Attr {
			if among(a.Key, addressAttrs) {
				n.Attr[i].Val = change(a.Val)
			}
		}
	}
}
