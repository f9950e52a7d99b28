package extract

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/net/html"
)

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

// onlyBlock is shared by the many elements that have no other attribute. Nothing may write to it.
var onlyBlock = []html.Attribute{{Key: blockAttr}}

// parser builds nodes straight from the tokens of one document's JSON, since
// a decoded copy of a large page would be larger than its tree.
type parser struct {
	tokens *jsontext.Decoder
	// err is the first failure. No token is read after it.
	err    error
	base   *url.URL
	frames map[int]string
	// names holds each tag and attribute name once, by its JSON.
	names map[string]string
	attrs []html.Attribute
}

// graft appends a document's nodes to a parent. The document's address must come before them.
func graft(parent *html.Node, text string, frames map[int]string) (title string, err error) {
	p := parser{
		tokens: jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowInvalidUTF8(true)), // Pages hold lone surrogates.
		base:   &url.URL{}, frames: frames, names: map[string]string{},
	}
	p.take('{')
	for p.before('}') {
		switch key := p.text(); key {
		case "url":
			if base, err := url.Parse(p.text()); err == nil {
				p.base = base
			}
		case "title":
			title = p.text()
		case "nodes":
			p.take('[')
			p.children(parent)
		default:
			p.err = p.tokens.SkipValue()
		}
	}
	if p.take('}'); p.err != nil {
		return "", fmt.Errorf("reading the page's content: %w", p.err)
	}
	return title, nil
}

// children reads nodes up to the end of their list.
func (p *parser) children(parent *html.Node) {
	for p.before(']') {
		switch p.tokens.PeekKind() {
		case '"':
			parent.AppendChild(textNode(p.text()))
		case '0':
			p.frame(parent)
		default:
			p.take('[')
			n := element(p.name())
			n.Attr = p.attributes()
			parent.AppendChild(n)
			p.children(n)
		}
	}
	p.take(']')
}

func (p *parser) frame(parent *html.Node) {
	token := p.take('0')
	if p.err != nil {
		return
	}
	number := int(token.Int())
	frame := p.frames[number]
	delete(p.frames, number)
	_, _ = graft(parent, frame, p.frames) // A frame that failed shows as empty.
}

func (p *parser) attributes() []html.Attribute {
	p.attrs = p.attrs[:0]
	p.take('[')
	for p.before(']') {
		key := p.name()
		value := p.text()
		if among(key, addressAttrs) {
			value = absolute(p.base, value)
		}
		p.attrs = append(p.attrs, html.Attribute{Key: key, Val: value})
	}
	p.take(']')
	switch {
	case len(p.attrs) == 0:
		return nil
	case slices.Equal(p.attrs, onlyBlock):
		return onlyBlock
	}
	return slices.Clone(p.attrs)
}

// before says whether more comes ahead of a closing bracket.
func (p *parser) before(end jsontext.Kind) bool { return p.err == nil && p.tokens.PeekKind() != end }

// take reads a token that must be of a kind.
func (p *parser) take(kind jsontext.Kind) (token jsontext.Token) {
	if p.err != nil {
		return token
	}
	token, p.err = p.tokens.ReadToken()
	if p.err == nil && token.Kind() != kind {
		p.err = fmt.Errorf("found %v in place of %v", token.Kind(), kind)
	}
	return token
}

func (p *parser) text() string {
	token := p.take('"')
	if p.err != nil {
		return ""
	}
	return token.String()
}

// name is text for the few strings that recur.
func (p *parser) name() string {
	if p.err != nil || p.tokens.PeekKind() != '"' {
		return p.text()
	}
	var raw jsontext.Value
	raw, p.err = p.tokens.ReadValue()
	name, known := p.names[string(raw)]
	if !known {
		unquoted, _ := jsontext.AppendUnquote(nil, raw) // It reports invalid UTF-8, which it has replaced.
		name = string(unquoted)
		p.names[string(raw)] = name
	}
	return name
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
