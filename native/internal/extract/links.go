package extract

import "golang.org/x/net/html"

// DropLinks takes the targets of links, and the pictures, out of the content.
func (c *Content) DropLinks() {
	for _, n := range find(c.root, func(n *html.Node) bool { return is(n, "a img") }) {
		if is(n, "a") {
			n.Attr = nil
			rename(n, "span")
		} else if n.Parent != nil {
			n.Parent.RemoveChild(n)
		}
	}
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
