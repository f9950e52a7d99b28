package input

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	// Longer text is inserted at once, not key by key.
	maxTypedChars = 200
	// The browser's own insertion takes time by the square of the lines.
	maxInsertedLines = 100
)

// Keyboard sends keys to whatever has the focus in a tab.
type Keyboard struct{ Tab *page.Tab }

// Modifiers is a set of modifier keys, as CDP numbers them.
type Modifiers int64

const (
	alt Modifiers = 1 << iota
	control
	meta
	shift
)

var keyAliases = map[string]string{
	"ctrl": "control", "cmd": "meta", "command": "meta", "option": "alt", "esc": "escape", "return": "enter", "del": "delete",
	"space": " ", "up": "arrowup", "down": "arrowdown", "left": "arrowleft", "right": "arrowright",
}

var namedKeys = sync.OnceValue(func() map[string]*kb.Key {
	keys := map[string]*kb.Key{" ": kb.Keys[' ']}
	for _, key := range kb.Keys {
		if len(key.Key) > 1 {
			keys[strings.ToLower(key.Key)] = key
		} else if key.Code != "" && !key.Shift {
			keys[strings.ToLower(key.Code)] = key
		}
	}
	return keys
})

// shiftedKeys are what the keys of a US keyboard give with Shift, by their codes.
var shiftedKeys = sync.OnceValue(func() map[string]*kb.Key {
	keys := map[string]*kb.Key{}
	for _, key := range kb.Keys {
		if key.Shift && key.Print && key.Code != "" {
			keys[key.Code] = key
		}
	}
	return keys
})

// canonical gives a key's name in lower case, with no alias.
func (k Keyboard) canonical(name string) string {
	name = strings.ToLower(name)
	if name == "controlormeta" || name == "mod" {
		if k.Tab.OS() == "darwin" {
			return "meta"
		}
		return "control"
	}
	if alias, ok := keyAliases[name]; ok {
		return alias
	}
	return name
}

// ParseModifiers reads names such as Shift and Control.
func (k Keyboard) ParseModifiers(names []string) (Modifiers, error) {
	var set Modifiers
	for _, name := range names {
		i := slices.Index([]string{"alt", "control", "meta", "shift"}, k.canonical(name))
		if i < 0 {
			return 0, fmt.Errorf("%s is not a modifier; use Alt, Control, Meta, Shift or ControlOrMeta", core.Quote(name, 40))
		}
		set |= 1 << i
	}
	return set, nil
}

// Chord is a key and the modifiers held with it.
type Chord struct {
	key  *kb.Key
	held []string
	Modifiers
}

// ParseChord reads a key such as Enter, a or Control+Shift+K.
func (k Keyboard) ParseChord(text string) (Chord, error) {
	cut := strings.LastIndexByte(strings.TrimSuffix(text, "+"), '+')
	c, name := Chord{}, text[cut+1:]
	var err error
	if cut > 0 {
		c.held = strings.Split(text[:cut], "+")
		c.Modifiers, err = k.ParseModifiers(c.held)
	}
	if r, size := utf8.DecodeRuneInString(name); size == len(name) && size > 0 {
		if c.Modifiers&shift != 0 {
			r = unicode.ToUpper(r)
		} else if c.Modifiers != 0 {
			r = unicode.ToLower(r)
		}
		c.key = keyOf(r)
	} else {
		c.key = namedKeys()[k.canonical(name)]
	}
	if c.key != nil && c.Modifiers&shift != 0 {
		c.key = cmp.Or(shiftedKeys()[c.key.Code], c.key)
	}
	if c.key == nil && err == nil {
		err = fmt.Errorf("%s is not a key; use one such as Enter, Tab, Escape, ArrowDown, a or Control+a", core.Quote(name, 40))
	}
	return c, err
}

// Text returns the character that the chord enters, if it enters one.
func (c Chord) Text() string {
	switch r, _ := utf8.DecodeRuneInString(c.key.Text); {
	case c.Modifiers&^shift != 0, c.key.Text == "", unicode.IsControl(r):
		return ""
	default:
		return c.key.Text
	}
}

func keyOf(r rune) *kb.Key {
	if r == '\n' {
		r = '\r'
	}
	if key := kb.Keys[r]; key != nil && r < utf8.RuneSelf { // the table keeps named keys at higher runes
		return key
	}
	return &kb.Key{Key: string(r), Text: string(r), Unmodified: string(r), Print: true}
}

// On macOS the system, not the page, turns these into editing commands.
var commands = map[string]string{"a": "selectAll", "c": "copy", "v": "paste", "x": "cut", "z": "undo", "Z": "redo"}

// Press presses and releases a chord.
func (k Keyboard) Press(ctx context.Context, c Chord) error {
	return k.Tab.PressKeys(ctx, k.eventsOf(c))
}

func (k Keyboard) eventsOf(c Chord) (press page.KeyPress) {
	add := func(kind cdpinput.DispatchKeyEventType, key *kb.Key, p cdpinput.DispatchKeyEventParams) {
		p.Type, p.Key, p.Code, p.WindowsVirtualKeyCode = kind, key.Key, key.Code, key.Windows
		press = append(press, p)
	}
	plain := cdpinput.DispatchKeyEventParams{Modifiers: int64(c.Modifiers)}
	if c.key.Shift {
		plain.Modifiers |= int64(shift)
	}
	for _, name := range c.held {
		add("rawKeyDown", namedKeys()[k.canonical(name)], plain)
	}
	down, kind := plain, cdpinput.DispatchKeyEventType("rawKeyDown")
	if c.key.Print && c.Modifiers&^shift == 0 {
		kind, down.Text, down.UnmodifiedText = "keyDown", c.key.Text, c.key.Unmodified
	}
	if command := commands[c.key.Key]; command != "" && c.Modifiers&meta != 0 {
		down.Commands = []string{command}
	}
	add(kind, c.key, down)
	add("keyUp", c.key, plain)
	for _, name := range slices.Backward(c.held) {
		add("keyUp", namedKeys()[k.canonical(name)], cdpinput.DispatchKeyEventParams{})
	}
	return press
}

func (k Keyboard) pressNamed(ctx context.Context, name string) error {
	c, err := k.ParseChord(name)
	if err != nil {
		return err
	}
	return k.Press(ctx, c)
}

// Type types at the focus, key by key if the text is short.
func (k Keyboard) Type(ctx context.Context, text string) error {
	if utf8.RuneCountInString(text) > maxTypedChars {
		return k.insert(ctx, text)
	}
	var presses []page.KeyPress
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		presses = append(presses, k.eventsOf(Chord{key: keyOf(r)}))
	}
	return k.Tab.PressKeys(ctx, presses...)
}

// Paste offers text to the focus as a paste, and inserts it if the page leaves
// that to the browser. The clipboard stays as it is.
func (k Keyboard) Paste(ctx context.Context, text string) error {
	if taken, err := k.offer(ctx, "paste", text); taken || err != nil {
		return err
	}
	return k.insert(ctx, text)
}

// offer hands text to a page script in the document that has the focus, and says whether it was taken.
func (k Keyboard) offer(ctx context.Context, method, text string) (taken bool, err error) {
	documents := k.Tab.Documents.All()
	if len(documents) == 0 {
		return false, nil
	}
	err = focusedOf(ctx, documents).Call(ctx, &taken, method, text)
	return taken, err
}

// focusedOf returns the frame that has the focus, or else the main document.
func focusedOf(ctx context.Context, documents []*page.Document) *page.Document {
	target := documents[0]
	for _, frame := range documents[1:] {
		var focused bool
		limited, cancel := context.WithTimeout(ctx, page.FrameLimit)
		if frame.Call(limited, &focused, "holdsFocus") == nil && focused {
			target = frame
		}
		cancel()
	}
	return activeFrameBelow(ctx, target, documents)
}

// activeFrameBelow follows the active elements down from a document. While another tab is in front,
// a frame in another process says that it has no focus, though keys still go to it.
func activeFrameBelow(ctx context.Context, doc *page.Document, documents []*page.Document) *page.Document {
	if !slices.ContainsFunc(documents, func(d *page.Document) bool { return d.Parent == doc }) {
		return doc
	}
	limited, cancel := context.WithTimeout(ctx, page.FrameLimit)
	defer cancel()
	var number int
	if doc.Call(limited, &number, "activeFrame") != nil {
		return doc
	}
	for _, frame := range documents {
		if frame.Parent == doc && frame.Number == number {
			return activeFrameBelow(ctx, frame, documents)
		}
	}
	return doc
}

func (k Keyboard) insert(ctx context.Context, text string) error {
	if strings.Count(text, "\n") > maxInsertedLines {
		if taken, err := k.offer(ctx, "insertLines", text); taken || err != nil {
			return err
		}
	}
	return cdpconn.Start(k.Tab.Session(), cdpinput.InsertText, cdpinput.InsertTextParams{Text: text}).Err(ctx)
}
