package extract

import (
	"regexp"
	"slices"
	"strconv"

	"codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
)

const (
	// A part with less text than this is no article.
	minArticleChars = 200
	// Scoring is skipped on pages with more elements, where it would take seconds.
	maxScoredElements = 20_000
)

var furnitureWords = regexp.MustCompile(`(?i)(^|[\s_-])(sidebar|footer|navbar|menu|breadcrumbs?|comments|related|promo|ads?|cookies?|share|newsletter)($|[\s_-])`)

func isNavigation(n *html.Node) bool { return is(n, "nav") || get(n, "role") == "navigation" }

func isFurniture(n *html.Node) bool {
	return isNavigation(n) || is(n, "aside footer") || among(get(n, "role"), "banner complementary contentinfo dialog search") ||
		is(n, "div ul section") && furnitureWords.MatchString(get(n, "class")+" "+get(n, "id"))
}

// article returns the part of a page that holds its article, without
// navigation, or all of it if it has none. Readability only says where the
// article is: what it would prune within, such as short sections and tables of
// links, is content too.
func article(root *html.Node) *html.Node {
	total := textLength(root)
	part, unwanted := root, isNavigation
	if mains := find(root, func(n *html.Node) bool { return is(n, "main") || get(n, "role") == "main" }); len(mains) == 1 && textLength(mains[0]) >= min(minArticleChars, total/2) {
		part = mains[0]
	}
	// Every heading, table and code block outside the furniture must stay in.
	keep := slices.DeleteFunc(find(part, func(n *html.Node) bool {
		return is(n, "h1 h2 h3 h4 h5 h6 pre table") || isFurniture(n) && 2*textLength(n) < total
	}), isFurniture)
	articles := slices.DeleteFunc(find(part, func(n *html.Node) bool { return is(n, "article") || isNavigation(n) || is(n, "aside") }), func(n *html.Node) bool { return !is(n, "article") })
	switch {
	case len(articles) == 1 && textLength(articles[0]) >= max(minArticleChars, textLength(part)/3):
		part = enclosing(append(keep, articles[0]))
	case part == root:
		found := scored(root)
		if len(found) == 0 {
			return root
		}
		part, unwanted = enclosing(append(keep, found...)), func(n *html.Node) bool {
			// An aside in running text is a note, and code is never furniture.
			return isFurniture(n) && (!is(n, "aside") || is(n.Parent, "body")) && len(find(n, func(d *html.Node) bool { return is(d, "pre") })) == 0
		}
	}
	for _, n := range find(part, unwanted) {
		if 2*textLength(n) < total {
			n.Parent.RemoveChild(n)
		}
	}
	return part
}

// scored returns the elements whose text Readability takes for the article.
func scored(root *html.Node) (found []*html.Node) {
	if !isReadable(root) {
		return nil
	}
	if countElements(root) > maxScoredElements {
		return find(root, isElement)[:1]
	}
	// Readability changes the tree that it scores, so it gets a copy whose elements are numbered.
	const numberAttr = "data-tabdelta"
	var originals []*html.Node
	var clone func(*html.Node) *html.Node
	clone = func(n *html.Node) *html.Node {
		copied := &html.Node{Type: n.Type, Data: n.Data, DataAtom: n.DataAtom}
		if n.Type == html.ElementNode {
			copied.Attr = append(slices.Clip(n.Attr), html.Attribute{Key: numberAttr, Val: strconv.Itoa(len(originals))})
			originals = append(originals, n)
		}
		for child := range n.ChildNodes() {
			copied.AppendChild(clone(child))
		}
		return copied
	}
	doc, top := &html.Node{Type: html.DocumentNode}, element("html")
	doc.AppendChild(top)
	for child := range root.ChildNodes() {
		top.AppendChild(clone(child))
	}
	parser := readability.NewParser()
	result, err := parser.ParseAndMutate(doc, nil)
	if err != nil || result.Node == nil {
		return nil
	}
	for n := range result.Node.Descendants() {
		if number, err := strconv.Atoi(get(n, numberAttr)); err == nil && number < len(originals) {
			found = append(found, originals[number])
		}
	}
	return found
}

// isReadable says whether a page has enough running text for Readability, which takes its root for the html element.
func isReadable(root *html.Node) bool {
	defer rename(root, root.Data)
	rename(root, "html")
	return readability.CheckDocument(root)
}

func isElement(n *html.Node) bool { return n.Type == html.ElementNode }

func countElements(root *html.Node) (count int) {
	for n := range root.Descendants() {
		if isElement(n) {
			count++
		}
	}
	return count
}

// enclosing returns the smallest part that holds all the nodes.
func enclosing(nodes []*html.Node) *html.Node {
	// path runs from the first node up, and place says where on it any node's ancestry joins.
	path := append([]*html.Node{nodes[0]}, slices.Collect(nodes[0].Ancestors())...)
	place := map[*html.Node]int{}
	for i, n := range path {
		place[n] = i
	}
	highest := 0
	for _, n := range nodes {
		for ; n != nil; n = n.Parent {
			if i, ok := place[n]; ok {
				highest = max(highest, i)
				break
			}
			place[n] = 0 // whoever comes this way again has been counted
		}
	}
	for is(path[highest], "tr tbody thead li") && highest+1 < len(path) {
		highest++
	}
	return path[highest]
}
