// Package extract turns a page's visible content into Markdown or clean HTML,
// and compares and searches such texts. It knows nothing of browsers or baselines.
package extract

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// blockAttr marks an element that is laid out as a block, whatever its tag.
// Its value is "pre" where white space is kept.
const blockAttr = ":block"

// addressAttrs hold an address.
const addressAttrs = "href src action"

// Content is the visible part of a page, or of it that a selector matched.
type Content struct {
	title string
	root  *html.Node
}

// Empty says whether there is nothing at all, not even an element.
func (c *Content) Empty() bool { return c.root.FirstChild == nil }

func element(tag string) *html.Node {
	n := &html.Node{Type: html.ElementNode}
	rename(n, tag)
	return n
}

func rename(n *html.Node, tag string) { n.Data, n.DataAtom = tag, atom.Lookup([]byte(tag)) }

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

func attr(n *html.Node, key string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func get(n *html.Node, key string) string {
	value, _ := attr(n, key)
	return value
}

func isBlock(n *html.Node) bool {
	_, block := attr(n, blockAttr)
	return block
}

// is says whether a node is an element with one of some tags, given between spaces.
func is(n *html.Node, tags string) bool {
	return n.Type == html.ElementNode && among(n.Data, tags)
}

func among(word, list string) bool {
	// One search rules out most words.
	if !strings.Contains(list, word) {
		return false
	}
	for entry := range strings.SplitSeq(list, " ") {
		if entry == word {
			return true
		}
	}
	return false
}

// find returns the outermost descendants that match.
func find(n *html.Node, matches func(*html.Node) bool) (found []*html.Node) {
	var visit func(*html.Node)
	visit = func(n *html.Node) {
		for child := range n.ChildNodes() {
			if matches(child) {
				found = append(found, child)
			} else {
				visit(child)
			}
		}
	}
	visit(n)
	return found
}

func textLength(n *html.Node) int {
	total := 0
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			total += len(strings.TrimSpace(d.Data))
		}
	}
	return total
}
