package ax

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/wire"
)

// Tag is how the page wrote an element. It tells the parts of cards apart, and no view prints it.
// Elements that are written alike may share one.
type Tag struct {
	Name    string
	Classes []string
	// Field is its itemprop, or else its id for tests.
	Field string
	// Title is its tooltip or its label.
	Title string
	// Rel and ID are those attributes of a link, a button or an input.
	Rel, ID string
}

var noTag Tag

// Tag returns an empty one unless a capture was asked for tags.
func (e *Element) Tag() *Tag {
	if e.tag == nil {
		return &noTag
	}
	return e.tag
}

// tagged is a tag and the numbers of the elements that have it.
type tagged struct {
	tag *Tag
	ids []int
}

func (c *Capture) readTag(r *wire.Record) {
	t := tagged{tag: &Tag{}}
	var classes string
	for _, text := range []*string{&t.tag.Name, &classes, &t.tag.Field, &t.tag.Title, &t.tag.Rel, &t.tag.ID} {
		r.Text(text)
	}
	t.tag.Classes = strings.Fields(classes)
	wire.List(r, &t.ids, (*wire.Record).Int)
	c.tags = append(c.tags, t)
}

// putTags gives elements their tags in place, since no view rests on a tag.
func (m *Mirror) putTags(c *Capture) {
	for _, t := range c.tags {
		for _, id := range t.ids {
			if s := m.slots.find(NewKey(c.Doc, id)); s != nil && s.element != nil {
				s.element.tag = t.tag
			}
		}
	}
	c.tags = nil
}

// Hollow returns an element that is written as this one is, and holds nothing.
func (e *Element) Hollow() *Element {
	return &Element{Flags: e.Flags, Role: e.Role, HoldsHeading: e.HoldsHeading, tag: e.tag}
}
