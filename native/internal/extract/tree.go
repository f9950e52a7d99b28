// Package extract turns a page's visible content into Markdown or clean HTML,
// and compares and searches such texts. It knows nothing of browsers or baselines.
package extract

import (
	"encoding/json"
	"fmt"
	"net/url"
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

type document struct {
	URL, Title string
	Nodes      []any
}

// Parse reads what the page script gives: the matches in each document, and
// each frame's whole content by its number. Links become absolute.
func Parse(matches []string, frames map[int]string) (*Content, error) {
	c := &Content{root: element("div")}
	for i, text := range matches {
		title, err := graft(c.root, text, frames)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			c.title = title
		}
	}
	return c, nil
}

// Empty says whether there is nothing at all, not even an element.
func (c *Content) Empty() bool { return c.root.FirstChild == nil }

func graft(parent *html.Node, text string, frames map[int]string) (title string, err error) {
	var d document
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		return "", fmt.Errorf("reading the page's content: %w", err)
	}
	base, err := url.Parse(d.URL)
	if err != nil {
		base = &url.URL{}
	}
	build(parent, d.Nodes, base, frames)
	return d.Title, nil
}

func build(parent *html.Node, nodes []any, base *url.URL, frames map[int]string) {
	for _, node := range nodes {
		switch node := node.(type) {
		case string:
			parent.AppendChild(textNode(node))
		case float64:
			frame := frames[int(node)]
			delete(frames, int(node))
			_, _ = graft(parent, frame, frames) // a frame that failed shows as empty
		case []any:
			if len(node) < 2 {
				continue
			}
			tag, _ := node[0].(string)
			attrs, _ := node[1].([]any)
			n := element(tag)
			for i := 0; i+1 < len(attrs); i += 2 {
				key, _ := attrs[i].(string)
				value, _ := attrs[i+1].(string)
				if among(key, addressAttrs) {
					value = absolute(base, value)
				}
				n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
			}
			parent.AppendChild(n)
			build(n, node[2:], base, frames)
		}
	}
}

// absolute returns "" for an address that holds code or data and leads nowhere.
func absolute(base *url.URL, address string) string {
	u, err := base.Parse(strings.TrimSpace(address))
	switch {
	case err != nil:
		return address
	case u.Scheme == "javascript" || u.Scheme == "data":
		return ""
	}
	return u.String()
}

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
