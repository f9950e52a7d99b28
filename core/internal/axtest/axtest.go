// Package axtest builds captures and element trees from markup, for tests. The
// markup is XML with HTML's tag names, and any other tag is a role.
//
// The attributes name and value set those of the element, and flags sets its
// flags. An element keeps its number from one capture to the next while its
// position does, as in a list keyed by index; the attribute key takes the place
// of its position. Other attributes are states, such as url and rowspan, but for
// class, itemprop, title, rel, domid and tag (another name), which make up its [ax.Tag].
package axtest

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

type tag struct {
	role  string
	flags ax.Flags
}

const (
	field   = ax.Control | ax.Spaced
	control = field | ax.NamedByOwnText
)

var tags = map[string]tag{
	"div": {}, "p": {}, "b": {flags: ax.Inline}, "span": {flags: ax.Spaced},
	"dl": {}, "dt": {flags: ax.Term}, "dd": {},
	"ul": {role: "list"}, "li": {role: "listitem"}, "tr": {role: "row"}, "td": {"cell", ax.Spaced},
	"h1": {"heading", ax.NamedByOwnText}, "h2": {"heading", ax.NamedByOwnText},
	"section": {role: "region"}, "aside": {role: "complementary"}, "nav": {role: "navigation"},
	"button": {"button", control}, "a": {"link", control},
	"input": {"textbox", field}, "select": {"combobox", field}, "checkbox": {"checkbox", field},
}

// Page is one document over time. The zero value is ready.
type Page struct {
	// URL and Toasts go into the header of a capture.
	URL    string
	Toasts []string
	// Tags adds the elements' tags to a capture.
	Tags bool

	ids map[string]int
	// sent holds the records that Next has given, by element, and seq counts its captures.
	sent map[string]string
	seq  int
}

type node struct {
	tag
	path, name, value, text string
	states, kids            []string
	elements                int
	// written has the fields of its tag.
	written [6]string
}

// Capture returns a whole capture of the markup. It panics if that is malformed.
func (p *Page) Capture(markup string) string {
	header := []string{"1\t1\t0\t800\t600\t0\t0", p.URL, "", "", "0", strconv.Itoa(len(p.Toasts))}
	records := []string{strings.Join(append(header, p.Toasts...), "\t")}
	open := []*node{{}}
	decoder := xml.NewDecoder(strings.NewReader(markup))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return strings.Join(append(records, p.record(open[0])), "\n")
		}
		if err != nil {
			panic(err)
		}
		n := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			child := n.child(token)
			n.kids = append(n.kids, strconv.Itoa(p.id(child.path)))
			open = append(open, child)
		case xml.CharData:
			if text := string(token); strings.TrimSpace(text) != "" || !strings.Contains(text, "\n") { // It is not the markup's indentation.
				n.kids = append(n.kids, "'"+text)
				n.text += text
			}
		case xml.EndElement:
			open = open[:len(open)-1]
			open[len(open)-1].text += n.text
			records = append(records, p.record(n))
			if p.Tags {
				records = append(records, fmt.Sprintf("t\t%s\t1\t%d", strings.Join(n.written[:], "\t"), p.id(n.path)))
			}
		}
	}
}

// Next returns a capture of what has changed since its last call, as the page script does.
func (p *Page) Next(markup string) string {
	records := strings.Split(p.Capture(markup), "\n")
	changed := []string{strings.Replace(records[0], "1\t1\t0", fmt.Sprintf("1\t%d\t%d", p.seq+1, p.seq), 1)}
	now := map[string]string{}
	for _, record := range records[1:] {
		if strings.HasPrefix(record, "t\t") {
			changed = append(changed, record)
			continue
		}
		id := strings.SplitN(record, "\t", 3)[1]
		now[id] = record
		if p.sent[id] != record {
			changed = append(changed, record)
		}
		delete(p.sent, id)
	}
	for _, id := range slices.Sorted(maps.Keys(p.sent)) {
		changed = append(changed, "x\t"+id)
	}
	p.sent = now
	p.seq++
	return strings.Join(changed, "\n")
}

// Patch applies a whole capture of the markup to a mirror.
func (p *Page) Patch(m *ax.Mirror, markup string) *ax.Change {
	c, err := ax.ParseCapture(p.Capture(markup))
	if err != nil {
		panic(err)
	}
	return m.Patch([]*ax.Capture{c})
}

func (n *node) child(start xml.StartElement) *node {
	name := start.Name.Local
	t, known := tags[name]
	if !known {
		t.role = name
	}
	n.elements++
	c := &node{tag: t, path: fmt.Sprint(n.path, "/", name, n.elements), written: [6]string{name}}
	if c.role == "heading" {
		c.states = append(c.states, "level\t"+name[1:])
	}
	for _, a := range start.Attr {
		switch a.Name.Local {
		case "name":
			c.name = a.Value
		case "value":
			c.value = a.Value
		case "key":
			c.path = a.Value
		case "tag", "class", "itemprop", "title", "rel", "domid":
			c.written[slices.Index([]string{"tag", "class", "itemprop", "title", "rel", "domid"}, a.Name.Local)] = a.Value
		case "flags":
			flags, _ := strconv.Atoi(a.Value)
			c.flags = ax.Flags(flags)
		default:
			c.states = append(c.states, a.Name.Local+"\t"+a.Value)
		}
	}
	return c
}

func (p *Page) id(path string) int {
	if p.ids == nil {
		p.ids = map[string]int{"": 0}
	}
	if _, known := p.ids[path]; !known {
		p.ids[path] = len(p.ids)
	}
	return p.ids[path]
}

func (p *Page) record(n *node) string {
	if n.name == "" && n.flags&ax.NamedByOwnText != 0 {
		n.name = n.text
	}
	head := fmt.Sprintf("e\t%d\t%d\t%s\t%s\t%s\t%d", p.id(n.path), n.flags, n.role, n.name, n.value, len(n.states))
	return strings.Join(append(append([]string{head}, n.states...), n.kids...), "\t")
}
