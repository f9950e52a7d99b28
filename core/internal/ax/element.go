// Package ax holds captured elements: the page as rendered, before any view
// drops or joins anything. It parses capture records and keeps a mirror of a
// tab that they patch. It knows nothing of baselines or of how refs are chosen.
package ax

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Key names an element within a tab: its document's number and its own.
type Key uint64

// NewKey joins the two numbers. Element zero is the document itself.
func NewKey(doc, id int) Key { return Key(doc)<<32 | Key(id) }

// Doc is the document's number.
func (k Key) Doc() int { return int(k >> 32) }

// ID is the element's number in its document.
func (k Key) ID() int { return int(k & 0xffffffff) }

// Flags are facts about an element that are not printed. The page script
// writes the same numbers.
type Flags int32

// The flags.
const (
	Inline         Flags = 1 << iota // its text runs on with its neighbours'
	Spaced                           // likewise, but set off by a space
	Verbatim                         // its white space matters
	Control                          // it takes input by its role or tag
	Pointer                          // it looks clickable, or takes focus or drags
	Listens                          // it has a pointer listener, perhaps for its descendants
	Scrolls                          // its content overflows and can be scrolled
	NamedByOwnText                   // its name already holds its text
	Term                             // it is a term of a description list, which what follows it describes
	Bold                             // its own text is bold
)

// The flags of messages.
const (
	Message      Flags = 1 << (10 + iota) // its class or colour says that it is an error, a confirmation or a banner
	OnlyColoured                          // with Message: nothing but its colour says so
)

// Struck says that a line is drawn through the element's own text.
const Struck Flags = 1 << 12

// Footer marks the section of a table that holds its totals.
const Footer Flags = 1 << 13

// Element is a rendered element. Captures share unchanged elements, so one
// never changes once the engine has given out the refs of its capture.
type Element struct {
	Key   Key
	Flags Flags
	// HoldsMessage tells of the descendants, and the others also of the element itself.
	HoldsMessage, HoldsHeading, HoldsField, HoldsUnnamedField bool
	actionable, wantsRef                                      bool

	Role, Name, Value string
	Attrs             []tree.Attr
	Kids              []Kid
	// RowSpan is how many rows a cell spans, or zero for one. It can exceed the rows that its section has left.
	RowSpan int
	// ColSpan is how many columns a cell spans or a table says that it has, or zero for one.
	ColSpan int
	// Index is the place from 1 that the markup gives a row or an item in its list, or a cell in its row, or zero.
	Index int
	// SetSize is how many rows a table says that it has, or how many items an item says that its list has.
	// It is -1 for a table or a scrolling box that draws only some, and does not say of how many.
	SetSize int
	// Purpose is what a press on the element does, where its markup says so.
	Purpose Purpose

	// Ref is zero until the RefStore gives one.
	Ref int
	// Chars is the length of the text within; Controls and Refs count the
	// descendants that can be acted on and that get a ref.
	Chars, Controls, Refs int
	// Digest holds the words of the texts, names, values, hints and placeholders
	// of the element and its descendants, and the KindHash of each that wants a ref.
	Digest          words.Digest
	lowRef, highRef uint32
	// HoldsStruck says that some text within is struck.
	HoldsStruck bool
	// boldRuns counts the bold runs of text within, and may wrap around to one. ownDot and dot are
	// indexes into dotColours: of the dot that the element is, and of the first one within it.
	boldRuns, ownDot, dot uint8
	marks                 rowMarks
	tag                   *Tag
	// Shape, List, Card, Lines and Brief cache what package parts, the outline and the brief view make of the element.
	Shape Shape
	List  any
	Card  any
	Lines []*tree.Node
	Brief any
}

// Shape counts what an element is made of. The zero value is not yet known.
type Shape struct {
	// Controls counts the Fields too, and Blocks only the element's own kids.
	Texts, Links, Controls, Fields, Blocks uint8
	First, Traits                          uint8
}

// Kid is a child element or, if El is nil, a run of text.
type Kid struct {
	El   *Element
	Text string
}

// A listener on anything that holds more than this serves its descendants.
const (
	maxListeningChars    = 200
	maxListeningControls = 3
)

// A box that holds more than this is a part of the page, whatever its colour.
const (
	maxMessageChars    = 1000
	maxMessageControls = 4
)

// Has says whether any of the flags is set.
func (e *Element) Has(f Flags) bool { return e.Flags&f != 0 }

// IsMessage says whether the element is an error, a confirmation or a banner, by its role or its flag.
func (e *Element) IsMessage() bool {
	marked := e.Has(Message) || e.Role == "alert" || e.Role == "status"
	return marked && e.Chars > 0 && e.Chars <= maxMessageChars && e.Controls <= maxMessageControls
}

// IsMarkedMessage says whether more than its colour makes the element a message.
func (e *Element) IsMarkedMessage() bool { return e.IsMessage() && !e.Has(OnlyColoured) }

// Actionable says whether an agent can click or fill the element.
func (e *Element) Actionable() bool { return e.actionable }

func (e *Element) takesInput() bool {
	switch {
	case e.Has(Control):
		return true
	case e.Role == "row" || e.Role == "listitem":
		return e.Has(Pointer|Listens) && (e.Controls == 0 || e.hasOwnText())
	case e.Controls > 0:
		return e.Role == "" && e.hasOwnText() && (e.Has(Pointer) || e.Has(Listens) && e.Chars <= maxListeningChars && e.Controls <= maxListeningControls)
	}
	return e.Has(Pointer) || e.Has(Listens) && e.Chars <= maxListeningChars
}

// WantsRef says whether the element gets a ref: it can be acted on, scrolls,
// or is a named container.
func (e *Element) WantsRef() bool { return e.wantsRef }

func (e *Element) isNamedContainer() bool {
	switch e.Role {
	case "", "img", "heading", "row", "listitem", "progressbar", "meter":
		return false
	}
	return e.Name != "" && len(e.Kids) > 0 && !e.Has(NamedByOwnText) && !e.Is(Cell)
}

// hasOwnText says whether some text within belongs to no control.
func (e *Element) hasOwnText() bool {
	for _, k := range e.Kids {
		if k.El == nil && strings.TrimSpace(k.Text) != "" || k.El != nil && k.El.Chars > 0 && !k.El.Has(Control|Pointer|Listens) && k.El.hasOwnText() {
			return true
		}
	}
	return false
}

// Holds says whether some descendant matches.
func (e *Element) Holds(match func(*Element) bool) bool {
	for _, k := range e.Kids {
		if k.El != nil && (match(k.El) || k.El.Holds(match)) {
			return true
		}
	}
	return false
}

// Text returns the text and the values within on one line, stopping soon after limit bytes.
// It leaves out the elements for which skip, if not nil, is true.
func (e *Element) Text(limit int, skip func(*Element) bool) string {
	var b strings.Builder
	b.Grow(min(limit, 2*e.Chars))
	e.writeText(&b, limit, skip)
	return singleSpaced(b.String())
}

// singleSpaced puts one space between each two words, and none around them.
func singleSpaced(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		if b.Len() > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(word)
	}
	return b.String()
}

func (e *Element) writeText(b *strings.Builder, limit int, skip func(*Element) bool) {
	for _, k := range e.Kids {
		switch {
		case b.Len() > limit:
			return
		case k.El == nil:
			b.WriteString(k.Text)
		case skip != nil && skip(k.El):
			b.WriteByte(' ')
		case k.El.Value != "":
			b.WriteString(" " + k.El.Value + " ")
		case k.El.Role == "img":
			b.WriteString(" " + k.El.Name + " ")
		case k.El.Has(Inline):
			k.El.writeText(b, limit, skip)
		default:
			b.WriteByte(' ')
			k.El.writeText(b, limit, skip)
			b.WriteByte(' ')
		}
	}
}

// Label is what an agent knows the element by: its name, or else the short
// text of an element that is clickable without a role of its own.
func (e *Element) Label() string {
	if e.Name == "" && e.Controls == 0 && e.Chars <= maxListeningChars && e.Actionable() && !e.Has(Control) && e.Role != "row" {
		return e.Text(2*maxListeningChars, nil)
	}
	return e.Name
}

// ShownRole is the role as printed. Elements without one get a plain word for
// why they have a line.
func (e *Element) ShownRole() string {
	switch {
	case e.Role != "":
		return e.Role
	case e.Actionable():
		return "clickable"
	}
	return "group"
}

// Attr returns the value of a state and whether the element has it.
func (e *Element) Attr(key string) (string, bool) {
	for _, a := range e.Attrs {
		if a.Key == key {
			return a.Value, true
		}
	}
	return "", false
}

// IndexOf returns the index of a child among the Kids, or -1.
func (e *Element) IndexOf(child *Element) int {
	for i := range e.Kids {
		if e.Kids[i].El == child {
			return i
		}
	}
	return -1
}
