package extract

import "golang.org/x/net/html"

// DropLinks takes the targets of links, and the pictures, out of the content.
// Pictures that are all of their cell leave their descriptions, which are the cell's value.
func (c *Content) DropLinks() {
	found := find(c.root, func(n *html.Node) bool { return is(n, "a img") })
	// This is decided first, since a description that is left gives its cell a text.
	isValue := map[*html.Node]bool{}
	for _, n := range found {
		isValue[n] = is(n, "img") && isAllOfCell(n)
	}
	for _, n := range found {
		if is(n, "a") {
			n.Attr = nil
			rename(n, "span")
		} else if isValue[n] {
			become(n, "span", get(n, "alt")+" ")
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
