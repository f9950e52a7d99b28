package ax

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/wire"
)

// Capture is what the page script says of one document: a header, and the
// elements that changed since its capture number Base. Base zero means all.
type Capture struct {
	Doc, Seq, Base int
	URL, Title     string
	Width, Height  int
	// BaseURL is what the addresses of links are relative to, unless that is URL.
	BaseURL string
	// Canvas is the percentage of the viewport that canvases cover.
	Canvas int
	// Focus is the focused element, or zero.
	Focus int
	// Scope lists the elements that match the request's selector.
	Scope []int
	// InView lists the elements in the viewport, if the request is for the brief view.
	InView []int
	// Covering lists what is in or above a backdrop over the page, or else a context menu. Without either, Floating lists
	// the dialogs, menus and drawers that lie above a part of it. That comes with InView.
	Covering, Floating []int
	// Toasts are texts that were shown since the last capture and are gone.
	Toasts []string
	// Refusal says why the document was not captured.
	Refusal string

	records []record
	dropped []Dropped
	tags    []tagged
	// unveiled is the whole document as it would be with no modal dialog. It is nil unless
	// the request asked for it and such a dialog hides something.
	unveiled []record
}

// Dropped is an element that left the rendered page.
type Dropped struct {
	Key Key
	// Hidden says that it is still in its document.
	Hidden bool
}

// record is an element whose Kids are only its runs of text.
type record struct {
	*Element
	// kids has the key of each child element, and zero for each run of text. It is nil if all are text.
	kids []Key
}

// ParseCapture reads a capture. Its records, as package wire splits them, are:
//
//	doc seq base width height canvas focus url title refusal [scope] [toasts] [inView] [covering] [floating] baseURL
//	e id flags role name value [key value] child...   an element; 0 is the document
//	u id flags role name value [key value] child...   likewise, of the page with no modal dialog
//	t name classes field title rel id [id]            the Tag of some elements
//	h id                                              it is hidden
//	x id                                              it has left the document
//
// The first is the header. Brackets hold a count and that many items. A child is an
// element's id, ' and a run of text, or @ and the number of a frame's document.
func ParseCapture(text string) (*Capture, error) {
	c := &Capture{records: make([]record, 0, strings.Count(text, "\ne\t"))}
	number := 0
	var r wire.Record
	for line := range strings.SplitSeq(text, "\n") {
		number++
		// A copy keeps a long-lived element from pinning a patch. A document has only one whole capture to pin.
		if number == 1 || c.Base != 0 {
			line = strings.Clone(line)
		}
		r = wire.Read(line)
		var err error
		if number == 1 {
			err = c.readHeader(&r)
		} else {
			err = c.readRecord(&r)
		}
		if r.Err() != nil {
			err = r.Err()
		}
		if err != nil {
			return nil, errors.New("bad capture, record " + strconv.Itoa(number) + ": " + err.Error())
		}
	}
	return c, nil
}

// Rewrite passes each text of the page through a function.
func (c *Capture) Rewrite(change func(string) string) {
	c.URL, c.BaseURL, c.Title = change(c.URL), change(c.BaseURL), change(c.Title)
	for i, toast := range c.Toasts {
		c.Toasts[i] = change(toast)
	}
	for _, t := range c.tags {
		t.tag.Title = change(t.tag.Title)
	}
	for _, e := range slices.Concat(c.records, c.unveiled) {
		e.Name, e.Value = change(e.Name), change(e.Value)
		for k, a := range e.Attrs {
			e.Attrs[k].Value = change(a.Value)
		}
		for k, kid := range e.Kids {
			e.Kids[k].Text = change(kid.Text)
		}
	}
}

func (c *Capture) readHeader(r *wire.Record) error {
	for _, n := range []*int{&c.Doc, &c.Seq, &c.Base, &c.Width, &c.Height, &c.Canvas, &c.Focus} {
		r.Int(n)
	}
	r.Text(&c.URL)
	r.Text(&c.Title)
	r.Text(&c.Refusal)
	wire.List(r, &c.Scope, (*wire.Record).Int)
	wire.List(r, &c.Toasts, (*wire.Record).Text)
	for _, list := range []*[]int{&c.InView, &c.Covering, &c.Floating} {
		if r.More() {
			wire.List(r, list, (*wire.Record).Int)
		}
	}
	if r.More() {
		r.Text(&c.BaseURL)
	}
	if c.Doc == 0 {
		return errors.New("documents are numbered from 1")
	}
	return nil
}

func (c *Capture) readRecord(r *wire.Record) error {
	var kind string
	var id, flags int
	r.Text(&kind)
	if kind == "t" {
		c.readTag(r)
		return nil
	}
	r.Int(&id)
	switch kind {
	case "x", "h":
		c.dropped = append(c.dropped, Dropped{NewKey(c.Doc, id), kind == "h"})
		return nil
	case "e", "u":
	default:
		return errors.New("unknown kind of record")
	}
	r.Int(&flags)
	e := &Element{Key: NewKey(c.Doc, id), Flags: Flags(flags)}
	r.Text(&e.Role)
	r.Text(&e.Name)
	r.Text(&e.Value)
	wire.List(r, &e.Attrs, func(r *wire.Record, a *tree.Attr) {
		r.Text(&a.Key)
		r.Text(&a.Value)
	})
	areWords := isLowerCase(e.Role)
	for _, a := range e.Attrs {
		if a.Key == "" || a.Key == "ref" {
			return errors.New("bad state")
		}
		areWords = areWords && isLowerCase(a.Key)
	}
	if !areWords {
		return errors.New("a role or state is not a lower-case word")
	}
	if err := e.takeUnprintedStates(); err != nil {
		return err
	}
	kids, err := c.readKids(r, e)
	if kind == "u" {
		c.unveiled = append(c.unveiled, record{e, kids})
	} else {
		c.records = append(c.records, record{e, kids})
	}
	return err
}

// takeUnprintedStates moves the spans, the index, the set size, the purpose and the colour of a dot out of the states, among which they travel, so that no view prints them.
func (e *Element) takeUnprintedStates() (err error) {
	e.Attrs = slices.DeleteFunc(e.Attrs, func(a tree.Attr) bool {
		var number *int
		least := 2
		switch a.Key {
		case "rowspan":
			number = &e.RowSpan
		case "colspan":
			number = &e.ColSpan
		case "index":
			number, least = &e.Index, 1
		case "dot":
			e.ownDot = uint8(max(0, slices.Index(dotColours, a.Value)))
			return true
		case "purpose":
			e.Purpose = PurposeOf(a.Value)
			return true
		case "setsize":
			number, least = &e.SetSize, -1
		default:
			return false
		}
		value, notNumber := strconv.Atoi(a.Value)
		if notNumber != nil || value < least {
			err = errors.New("a row span, a column span, an index or a set size is not a number in its range")
		}
		*number = value
		return true
	})
	return err
}

func isLowerCase(word string) bool {
	for i := range len(word) {
		if word[i] < 'a' || word[i] > 'z' {
			return false
		}
	}
	return true
}

// readKids gives an element its runs of text, and returns the kids of its record.
func (c *Capture) readKids(r *wire.Record, e *Element) (kids []Key, err error) {
	for at, count := 0, r.Left(); r.More(); at++ {
		var field string
		r.Text(&field)
		if text, ok := strings.CutPrefix(field, "'"); ok {
			e.Kids = append(e.Kids, Kid{Text: text})
			continue
		}
		digits, frame := strings.CutPrefix(field, "@")
		number, err := strconv.ParseUint(digits, 10, 31)
		n := int(number)
		if err != nil || n == 0 {
			return nil, errors.New("a child is neither text nor a number")
		}
		if kids == nil {
			kids = make([]Key, count)
		}
		kids[at] = NewKey(c.Doc, n)
		if frame {
			kids[at] = NewKey(n, 0)
		}
	}
	return kids, nil
}
