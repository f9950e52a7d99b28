package extract

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
)

// The attributes that select or describe an element, besides aria-*.
const keptAttrs = "id name type value href src alt title placeholder role for action method label checked selected disabled required readonly " +
	"multiple open contenteditable min max step pattern colspan rowspan datetime data-testid data-test data-test-id data-cy data-qa"

const (
	voidTags  = "area br col embed hr img input source track wbr"
	maxIndent = 16
)

var (
	// Unlike html.EscapeString, these leave quotes in text alone.
	textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	attrEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;", "\n", "&#10;")
)

// HTML prints the content without what neither selects nor describes an
// element, a block to a line. Values and texts are cut at the limits, in characters.
func (c *Content) HTML(maxAttr, maxText int) string {
	p := printer{maxAttr: maxAttr, maxText: maxText}
	p.children(c.root, 0, false)
	p.endLine()
	return strings.TrimSuffix(p.out.String(), "\n")
}

type printer struct {
	maxAttr, maxText int
	out              bytes.Buffer
	line             []byte
	indent, lines    int
}

func (p *printer) write(depth int, parts ...string) {
	if len(p.line) == 0 {
		p.indent = min(depth, maxIndent)
	}
	for _, part := range parts {
		p.line = append(p.line, part...)
	}
}

func (p *printer) endLine() {
	if line := bytes.TrimSpace(p.line); len(line) > 0 {
		p.out.WriteString(strings.Repeat(" ", p.indent))
		p.out.Write(line)
		p.out.WriteByte('\n')
		p.lines++
	}
	p.line = p.line[:0]
}

func (p *printer) children(n *html.Node, depth int, verbatim bool) {
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode {
			p.element(child, depth, verbatim || is(child, "pre textarea"))
		} else if verbatim || len(p.line) > 0 || child.Data != " " {
			p.write(depth, textEscaper.Replace(cut(child.Data, p.maxText)))
		}
	}
}

func (p *printer) element(n *html.Node, depth int, verbatim bool) {
	attrs := p.attributes(n)
	block := isBlock(n) && !is(n, "td th") && (!verbatim || is(n, "pre"))
	if block {
		p.endLine()
		defer p.endLine()
	}
	switch {
	case attrs == "" && is(n, "svg"):
	case attrs == "" && is(n, "div span font body"), attrs == "" && n.FirstChild == nil && is(n, "i p a"):
		p.children(n, depth, verbatim)
	case is(n, voidTags):
		p.write(depth, "<", n.Data, attrs, ">")
	default:
		before := p.lines
		p.write(depth, "<", n.Data, attrs, ">")
		if !is(n, "svg") {
			p.children(n, depth+1, verbatim)
		}
		if p.lines > before {
			p.endLine()
		}
		p.write(depth, "</", n.Data, ">")
	}
}

func (p *printer) attributes(n *html.Node) string {
	var b strings.Builder
	for _, a := range n.Attr {
		if !among(a.Key, keptAttrs) && !strings.HasPrefix(a.Key, "aria-") || a.Val == "" && among(a.Key, "href src id title") {
			continue
		}
		if b.WriteString(" " + a.Key); a.Val != "" || a.Key == "value" {
			b.WriteString(`="` + attrEscaper.Replace(cut(a.Val, p.maxAttr)) + `"`)
		}
	}
	return b.String()
}

func cut(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	for i := range s {
		if limit--; limit < 0 {
			return s[:i] + "…"
		}
	}
	return s
}
