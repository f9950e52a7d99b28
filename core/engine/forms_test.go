package engine

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// fieldFlags spells the flags of the fields that markup has no tag for.
var fieldFlags = strings.NewReplacer(
	"DROPDOWN", flagsOf(ax.Dropdown|ax.Pointer),
	"SELECTBUTTON", flagsOf(ax.Dropdown|ax.Control|ax.NamedByOwnText),
	"NAMEDBOX", flagsOf(ax.Dropdown|ax.Control),
	"FRAME", flagsOf(ax.Dropdown),
	"OPENER", flagsOf(ax.Opener|ax.Control|ax.NamedByOwnText),
	"HIDDENBUTTON", flagsOf(ax.Opener|ax.Control),
	"PROMPTED", flagsOf(ax.NamedByPlaceholder|ax.Control),
	"LISTENS", flagsOf(ax.Listens),
)

func flagsOf(flags ax.Flags) string { return `flags="` + strconv.Itoa(int(flags)) + `"` }

func TestAFormIsALineAField(t *testing.T) {
	for markup, want := range map[string]string{
		`<p>Town:</p><input/><p>Street</p><input/>`:                                                    `textbox "Town" [ref=e1]; textbox "Street" [ref=e2]`,
		`<div><p>Born</p><input name="DD.MM." PROMPTED/></div>`:                                        `textbox "Born" [placeholder=DD.MM.] [ref=e1]`,
		`<div><input/><p>Town</p></div>`:                                                               `textbox "Town" [ref=e1]`,
		`<checkbox/><p>Agree</p><input/>`:                                                              `checkbox "Agree" [ref=e1]; textbox [ref=e2]`,
		`<h1>Notes</h1><input/>`:                                                                       `heading "Notes"; textbox [ref=e1]`,
		`<p>Tell us what you think.</p><input/>`:                                                       `text: Tell us what you think.; textbox [ref=e1]`,
		`<p>Welcome</p><input name="User" PROMPTED/><input name="Code" PROMPTED/>`:                     `text: Welcome; textbox "User" [ref=e1]; textbox "Code" [ref=e2]`,
		`<div><p>Size</p><div DROPDOWN>Small ▾</div></div>`:                                            `combobox "Size" [ref=e1]: Small`,
		`<h1>Shirt</h1><div DROPDOWN>Small ▾</div>`:                                                    `heading "Shirt"; combobox [ref=e1]: Small`,
		`<a>Shirts</a><button SELECTBUTTON>Small</button>`:                                             `links: Shirts; button "Small" [ref=e2]`,
		`<p>Order 7</p><button OPENER>Actions</button>`:                                                `text: Order 7; button "Actions" [ref=e1]`,
		`<p>Age</p><combobox name="Age Ten" NAMEDBOX>Ten</combobox>`:                                   `combobox "Age" [ref=e1]: Ten`,
		`<p>State</p><combobox name="Ohio" NAMEDBOX>Ohio</combobox>`:                                   `combobox "State" [ref=e1]: Ohio`,
		`<p>Days</p><div FRAME><p>Mon<button>×</button></p><p>Tue</p><select/></div>`:                  `combobox "Days" [ref=e2]: Mon | Tue; button "×" [ref=e1]`,
		`<div><p>A<input/></p><p>B<input/></p></div><div><p>C<input/></p><p>D<input/></p></div>`:       `textbox "A" [ref=e1]; textbox "B" [ref=e2]; textbox "C" [ref=e3]; textbox "D" [ref=e4]`,
		`<div><p>Rye<input/></p><p>kg<input/></p></div><div><p>Oat<input/></p><p>kg<input/></p></div>`: `row: Rye textbox [ref=e1] kg textbox [ref=e2]; row: Oat textbox [ref=e3] kg textbox [ref=e4]`,
		`<div><combobox NAMEDBOX>Labels</combobox><p>No label</p></div>`:                               `combobox [ref=e1]: Labels; text: No label`,
		`<div LISTENS><p>Town</p><input name="Town"/></div>`:                                           `textbox "Town" [ref=e2]`,
		`<div DROPDOWN><p>Size</p><p>Small</p><button name="Size, Small" HIDDENBUTTON/></div>`:         `combobox "Size" [ref=e1]: Small`,
		strings.Repeat(`<div><p LISTENS>Size</p><button SELECTBUTTON>Small</button></div>`, 2):         `combobox "Size" [ref=e2]: Small; combobox "Size" [ref=e4]: Small`,
	} {
		client := &briefClient{TB: t}
		client.show(fieldFlags.Replace(markup))
		var lines []string
		for line := range strings.Lines(client.look().Text) {
			if !strings.HasPrefix(line, "Page") {
				lines = append(lines, strings.TrimPrefix(strings.TrimSpace(line), "- "))
			}
		}
		assert.Equal(t, want, strings.Join(lines, "; "), markup)
	}
}
