package extract

import (
	"slices"
	"strings"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
)

var tagsOfRoles = map[string]string{
	"table": "table", "grid": "table", "treegrid": "table", "row": "tr", "cell": "td", "gridcell": "td", "columnheader": "th", "rowheader": "th",
	"list": "ul", "listitem": "li",
}

// Markdown converts the content, and uses it up. With mainOnly it takes just
// the article, under the page's title if it has none of its own.
func (c *Content) Markdown(mainOnly bool) (string, error) {
	part := c.root
	if mainOnly {
		part = article(c.root)
	}
	// An editor's text is content wherever it stands, and a snapshot may have only a part of it.
	if len(find(part, isEditor)) < len(find(c.root, isEditor)) {
		part = c.root
	}
	if part.Parent != nil {
		part.Parent.RemoveChild(part)
	}
	doc := &html.Node{Type: html.DocumentNode}
	if mainOnly && c.title != "" && len(find(part, func(n *html.Node) bool { return is(n, "h1") })) == 0 {
		doc.AppendChild(element("h1"))
		doc.FirstChild.AppendChild(textNode(c.title))
	}
	doc.AppendChild(part)
	simplify(part)
	text, err := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false), commonmark.WithLinkEmptyHrefBehavior(commonmark.LinkBehaviorSkip), commonmark.WithLinkEmptyContentBehavior(commonmark.LinkBehaviorSkip)),
		strikethrough.NewStrikethroughPlugin(),
		// Padded columns would change every row when one cell grows.
		table.NewTablePlugin(table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal), table.WithNewlineBehavior(table.NewlineBehaviorPreserve), table.WithHeaderPromotion(true)),
	)).ConvertNode(doc)
	return string(text), err
}

func isEditor(n *html.Node) bool {
	_, marked := attr(n, ":editor")
	return marked
}

// simplify rewrites what the converter would drop or run together as tags that it knows.
func simplify(n *html.Node) {
	if n.Type != html.ElementNode {
		return
	}
	switch role := get(n, "role"); {
	case is(n, "pre"), get(n, blockAttr) == "pre" && is(n, "div code") && strings.Contains(strings.TrimSpace(ownText(n)), "\n"):
		flattenCode(n)
		return
	case is(n, "input select textarea"):
		become(n, "span", fieldText(n))
	case is(n, "svg"), is(n, "img") && get(n, "src") == "":
		become(n, "span", get(n, "alt")+get(n, "aria-label"))
	case is(n, "a") && textLength(n) > 0: // a title would only repeat the text
		n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "title" })
	case is(n, "button"):
		n.AppendChild(textNode(" "))
	case is(n, "td") && role == "columnheader":
		rename(n, "th")
	case role == "heading":
		rename(n, "h"+max("1", min("6", (get(n, "aria-level") + "2")[:1])))
	case tagsOfRoles[role] != "" && !is(n, "table tr td th ul ol li"):
		rename(n, tagsOfRoles[role])
		if is(n, "table") {
			unwrapPanes(n)
		}
	case is(n, "iframe frame body dl dt dd summary details figcaption"), isBlock(n) && (n.DataAtom == 0 || is(n, "span label")):
		rename(n, "div")
	}
	showLooks(n)
	for child := range n.ChildNodes() {
		simplify(child)
	}
	if is(n, "table") {
		fitTable(n)
	}
}

func become(n *html.Node, tag, text string) {
	rename(n, tag)
	n.FirstChild, n.LastChild = nil, nil
	n.AppendChild(textNode(text))
}

func ownText(n *html.Node) string {
	var b strings.Builder
	for child := range n.ChildNodes() {
		if child.Type == html.TextNode {
			b.WriteString(child.Data)
		}
	}
	return b.String()
}

func fieldText(n *html.Node) string {
	value := get(n, "value") + ownText(n)
	for option := range n.ChildNodes() {
		if _, selected := attr(option, "selected"); selected {
			value = strings.TrimPrefix(value+", "+ownText(option), ", ")
		}
	}
	_, checked := attr(n, "checked")
	switch kind := get(n, "type"); {
	case (kind == "checkbox" || kind == "radio") && checked:
		return " ☑ "
	case kind == "checkbox" || kind == "radio":
		return " ☐ "
	}
	return " " + value + " "
}

// flattenCode leaves a block of code as its text, with a line for each block within.
func flattenCode(n *html.Node) {
	var b strings.Builder
	var write func(*html.Node)
	write = func(n *html.Node) {
		for child := range n.ChildNodes() {
			if child.Type == html.TextNode {
				b.WriteString(child.Data)
			} else if !is(child, "button") {
				write(child)
			}
			if is(child, "br") || isBlock(child) && !is(child, "td span") && b.Len() > 0 && !strings.HasSuffix(b.String(), "\n") {
				b.WriteByte('\n')
			}
		}
	}
	write(n)
	for _, code := range find(n, func(n *html.Node) bool { return is(n, "code") }) {
		if language := get(code, "class"); strings.Contains(language, "lang") {
			n.Attr = []html.Attribute{{Key: "class", Val: language}}
		}
	}
	become(n, "pre", b.String())
}

// fitTable keeps a table of data a table, whose cells can hold only lines of
// text. One that lays out sections or code becomes plain blocks.
func fitTable(n *html.Node) {
	parts := slices.Collect(n.Descendants())
	layout := among(get(n, "role"), "presentation none") || slices.ContainsFunc(parts, func(d *html.Node) bool {
		return is(d, "table h1 h2 h3 h4 h5 h6") || is(d, "pre") && strings.Contains(strings.TrimSpace(ownText(d)), "\n")
	})
	if layout {
		var flatten func(*html.Node)
		flatten = func(part *html.Node) {
			rename(part, "div")
			for _, inner := range find(part, func(d *html.Node) bool { return is(d, "table thead tbody tfoot tr td th caption") }) {
				if !is(inner, "table") {
					flatten(inner)
				}
			}
		}
		flatten(n)
		return
	}
	for _, d := range parts {
		switch {
		case is(d, "pre"):
			rename(d, "code")
		case is(d, "ul ol li blockquote hr"):
			rename(d, "div")
		}
	}
	// The converter escapes a | in text, but not in code, where it would end the cell too.
	for _, code := range find(n, func(d *html.Node) bool { return is(d, "code kbd samp tt var") }) {
		for d := range code.Descendants() {
			if d.Type == html.TextNode {
				d.Data = strings.ReplaceAll(d.Data, "|", `\|`)
			}
		}
	}
	straighten(n)
}
