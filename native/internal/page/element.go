package page

import (
	"context"
	"fmt"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Element is an element that the engine found for a ref or a name.
type Element struct {
	engine.Element
	Tab      *Tab
	Document *Document
	// Target is what it was checked by, and is verified by again.
	Target engine.Target
	// caller is who found it.
	caller Caller
}

// Bind joins the elements of the latest response to their documents.
func (c Caller) Bind(found ...engine.Element) ([]Element, error) {
	documents := map[int]*Document{}
	for _, doc := range c.Tab.Documents.all {
		documents[doc.Number] = doc
	}
	elements := make([]Element, len(found))
	for i, e := range found {
		elements[i] = Element{Element: e, Tab: c.Tab, Document: documents[e.Doc], caller: c}
		if elements[i].Document == nil {
			return nil, elements[i].Refuse("is gone with its document")
		}
	}
	return elements, nil
}

// String names the element for a message.
func (e Element) String() string {
	line := strings.TrimSpace(e.Role + " " + e.Hint)
	if e.Name != "" {
		line = e.Role + " " + core.Quote(e.Name, 60)
	}
	if e.Ref == "" {
		return line
	}
	return e.Ref + " (" + line + ")"
}

// Refuse returns a refusal whose cause follows the element's name.
func (e Element) Refuse(format string, args ...any) error {
	return event.Refuse("%s %s", e, fmt.Sprintf(format, args...))
}

// Call calls a method of the page scripts whose first argument is the element's number.
func (e Element) Call(ctx context.Context, result any, method string, args ...any) error {
	e.Document.actedOn = true
	return e.Blame(e.Document.Call(ctx, result, method, append([]any{e.ID}, args...)...))
}

// Blame puts the element's name ahead of a page script's refusal.
func (e Element) Blame(err error) error {
	if event.IsRefusal(err) {
		return e.Refuse("%v", err)
	}
	return err
}

// Group is those of some elements that share a document.
type Group struct {
	*Document
	// Indexes are their places in the list, and IDs their numbers in the document.
	Indexes, IDs []int
}

// ByDocument groups elements, so that each document is asked about its own once.
func ByDocument(elements []Element) []*Group {
	var groups []*Group
	found := map[*Document]*Group{}
	for i, e := range elements {
		g := found[e.Document]
		if g == nil {
			g = &Group{Document: e.Document}
			found[e.Document], groups = g, append(groups, g)
		}
		g.Indexes, g.IDs = append(g.Indexes, i), append(g.IDs, e.ID)
	}
	return groups
}
