package ax

import (
	"errors"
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
	// Canvas is the percentage of the viewport that canvases cover.
	Canvas int
	// Focus is the focused element, or zero.
	Focus int
	// Scope lists the elements that match the request's selector.
	Scope []int
	// InView lists the elements in the viewport, if the request is for the brief view.
	InView []int
	// Toasts are texts that were shown since the last capture and are gone.
	Toasts []string
	// Refusal says why the document was not captured.
	Refusal string

	records []record
	dropped []Dropped
}

// Dropped is an element that left the rendered page.
type Dropped struct {
	Key Key
	// Hidden says that it is still in its document.
	Hidden bool
}

type record struct {
	key               Key
	flags             int
	role, name, value string
	attrs             []tree.Attr
	kids              []kidRecord
}

type kidRecord struct {
	key  Key // zero for text
	text string
}

// ParseCapture reads a capture in the layout that docs/wasm.md gives.
func ParseCapture(text string) (*Capture, error) {
	c := &Capture{}
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		// A copy keeps a long-lived element from pinning the whole capture.
		r := wire.Read(strings.Clone(line))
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
	c.URL, c.Title = change(c.URL), change(c.Title)
	for i, toast := range c.Toasts {
		c.Toasts[i] = change(toast)
	}
	for i := range c.records {
		rec := &c.records[i]
		rec.name, rec.value = change(rec.name), change(rec.value)
		for k, a := range rec.attrs {
			rec.attrs[k].Value = change(a.Value)
		}
		for k, kid := range rec.kids {
			rec.kids[k].text = change(kid.text)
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
	if r.More() {
		wire.List(r, &c.InView, (*wire.Record).Int)
	}
	if c.Doc == 0 {
		return errors.New("documents are numbered from 1")
	}
	return nil
}

func (c *Capture) readRecord(r *wire.Record) error {
	var kind string
	var id int
	r.Text(&kind)
	r.Int(&id)
	rec := record{key: NewKey(c.Doc, id)}
	switch kind {
	case "x", "h":
		c.dropped = append(c.dropped, Dropped{rec.key, kind == "h"})
		return nil
	case "e":
	default:
		return errors.New("unknown kind of record")
	}
	r.Int(&rec.flags)
	r.Text(&rec.role)
	r.Text(&rec.name)
	r.Text(&rec.value)
	wire.List(r, &rec.attrs, func(r *wire.Record, a *tree.Attr) {
		r.Text(&a.Key)
		r.Text(&a.Value)
	})
	words := rec.role
	for _, a := range rec.attrs {
		if a.Key == "" || a.Key == "ref" {
			return errors.New("bad state")
		}
		words += a.Key
	}
	if strings.Trim(words, "abcdefghijklmnopqrstuvwxyz") != "" {
		return errors.New("a role or state is not a lower-case word")
	}
	for r.More() {
		var field string
		r.Text(&field)
		kid, err := c.readKid(field)
		if err != nil {
			return err
		}
		rec.kids = append(rec.kids, kid)
	}
	c.records = append(c.records, rec)
	return nil
}

func (c *Capture) readKid(field string) (kidRecord, error) {
	if text, ok := strings.CutPrefix(field, "'"); ok {
		return kidRecord{text: text}, nil
	}
	digits, frame := strings.CutPrefix(field, "@")
	n, err := strconv.ParseUint(digits, 10, 31)
	switch {
	case err != nil || n == 0:
		return kidRecord{}, errors.New("a child is neither text nor a number")
	case frame:
		return kidRecord{key: NewKey(int(n), 0)}, nil
	}
	return kidRecord{key: NewKey(c.Doc, int(n))}, nil
}
