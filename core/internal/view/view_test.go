package view

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

func render(markup string) *ax.Element {
	change, next := new(axtest.Page).Patch(ax.NewMirror(), markup), 1
	refs.NewStore().Assign(nil, change, &next)
	return change.Root
}

type example struct{ about, markup, want string }

func TestOutline(t *testing.T) {
	for _, c := range []example{
		{"wrappers say nothing", `<div><div><button>Go</button></div></div>`, "- button \"Go\" [ref=e1]\n"},
		{"a region has a line", `<main><button>Go</button></main>`, "- main\n  - button \"Go\" [ref=e1]\n"},
		{"inline text runs on", `<p>un<b>done</b><span>now</span></p>`, "- text: undone now\n"},
		{"blocks do not", `<p>a</p><p>b</p>`, "- text: a\n- text: b\n"},
		{"a label is said once", `Email<input name="Email" value="a"/>`, "- textbox \"Email\" [ref=e1]: a\n"},
		{"a separator goes", `<a>One</a> | <a>Two</a>`, "- link \"One\" [ref=e1]\n- link \"Two\" [ref=e2]\n"},
		{"an item of one control has no line", `<li><a>One</a></li>`, "- link \"One\" [ref=e1]\n"},
		{"an item's text goes on its line", `<li>Ana<button>Go</button></li>`, "- listitem: Ana\n  - button \"Go\" [ref=e1]\n"},
		{"a clickable is named by its text", `<div flags="16">Open</div>`, "- clickable \"Open\" [ref=e1]\n"},
		{"a row is one line", `<tr><td>Ana</td><td/><td>3</td><td><button>Go</button></td></tr>`, "- row: Ana | | 3\n  - button \"Go\" [ref=e1]\n"},
		{"a cell's bar is no border", `<tr><td>a | b</td><td><b>c|d</b></td></tr>`, `- row: a \| b | c\|d` + "\n"},
		{"a link is a row's data", `<tr><td><a>Ana</a></td><td>3</td></tr>`, "- row: Ana | 3\n  - link \"Ana\" [ref=e1]\n"},
		{"a sort goes on its header's button", `<tr><columnheader sort="ascending"><button>Town</button></columnheader></tr>`, "- button \"Town\" [sort=ascending] [ref=e1]\n"},
		{"a layout row keeps its lines", `<tr><td><h1>Hi</h1></td><td>a</td><td><a>b</a></td></tr>`, "- row\n  - heading \"Hi\" [level=1]\n  - text: a\n  - link \"b\" [ref=e1]\n"},
	} {
		assert.Equal(t, c.want, Outline(render(c.markup)).Print(), c.about)
	}
}

func TestInteractive(t *testing.T) {
	const first, second = "- button \"Go\" [ref=e1]\n", "- button \"Go\" [ref=e2]\n"
	for _, c := range []example{
		{"text goes, headings and alerts stay", `<h1>Hi</h1><p>a</p><alert>No</alert>`, "- heading \"Hi\" [level=1]\n- alert: No\n"},
		{"an alert keeps its lines", `<alert><p>No name</p><p>No town</p><button>Go</button></alert>`, "- alert\n  - text: No name\n  - text: No town\n  " + first},
		{
			"a field with a caption needs no other field's value", `<tr><td><select hint="Type" value="INT"/></td><td><input hint="Size"/></td></tr>`,
			"- combobox [hint=Type] [ref=e1]: INT\n- textbox [hint=Size] [ref=e2]\n",
		},
		{"a control with a name needs no hint", `<div flags="16" hint="gear"><img name="Settings"/></div>`, "- clickable \"Settings\" [ref=e1]\n"},
		{"a lone control needs no row", `<li>Ana<button>Go</button></li>`, first},
		{"nor the text that leads up to it", `<div>Ana<button>Go</button></div><div>Ben<b>x</b></div>`, first},
		{"twins keep their rows", `<li>Ana<button>Go</button></li><li>Ben<button>Go</button></li>`, "- listitem: Ana\n  " + first + "- listitem: Ben\n  " + second},
		{"and their cards' text", `<div>Ana<button>Go</button></div><div>Ben<button>Go</button></div>`, "- text: Ana\n" + first + "- text: Ben\n" + second},
		{
			"a row's text comes once", `<tr><td><a>Ana</a><button>Go</button></td><td><a>Rome</a></td></tr><tr><td><button>Go</button></td><td><a>Rome</a></td></tr>`,
			"- text: Ana Rome\n- link \"Ana\" [ref=e1]\n- button \"Go\" [ref=e2]\n- link \"Rome\" [ref=e3]\n- text: Rome\n- button \"Go\" [ref=e4]\n- link \"Rome\" [ref=e5]\n",
		},
		{
			"and never under its neighbour", `<div><input name="Text" value="Rye"/></div><div><input name="Text" value="Oat"/></div>`,
			"- textbox \"Text\" [ref=e1]: Rye\n- textbox \"Text\" [ref=e2]: Oat\n",
		},
		{
			"an icon does not repeat the name before it", `<div><a>Save</a><button hint="caret"/></div><div><button hint="bars"/></div>`,
			"- link \"Save\" [ref=e1]\n- button [hint=caret] [ref=e2]\n- button [hint=bars] [ref=e3]\n",
		},
		{"a twin does not change a link's line", `<a url="/a">One</a><a url="/a">One</a>`, "- link \"One\" [ref=e1]\n- link \"One\" [ref=e2]\n"},
		{"a named link needs no address", `<a url="/a">One</a>`, "- link \"One\" [ref=e1]\n"},
	} {
		root := render(c.markup)
		assert.Equal(t, c.want, Interactive(root, Outline(root)).Print(), c.about)
	}
}

func TestContextIsTheRowsTextOnce(t *testing.T) {
	for _, c := range []example{
		{"an icon of a pane", `<div><button hint="cog"/></div><div><p>NAME</p>` + strings.Repeat("<p>Some words of a pane</p>", 6) + `</div>`, "NAME"},
		{"two icons after the text", `<div>NAME</div><div>12</div><button hint="pen"/><button hint="bin"/>`, "NAME 12"},
		{"and around it", `<button hint="pen"/><div>NAME</div><div>12</div><button hint="bin"/>`, "NAME 12"},
		{"twins within a row", `<div>NAME</div><div flags="16" hint="notes"/><a>Food</a><div flags="16">0</div><div flags="16">0</div><button hint="tick"/>`, "NAME Food 0 0"},
		{"twins after the row's name", `<div>NAME<button hint="pen"/></div><div flags="16">0</div><div flags="16">0</div><button>Go</button>`, "NAME 0 0"},
	} {
		var markup string
		var want, got []string
		for _, name := range []string{"Ana", "Ben"} {
			markup += "<div>" + strings.ReplaceAll(c.markup, "NAME", name) + "</div>"
			want = append(want, strings.ReplaceAll(c.want, "NAME", name))
		}
		root := render(markup)
		for n := range Interactive(root, Outline(root)).All() {
			if n.Ref == "" {
				got = append(got, n.Value)
			}
		}
		assert.Equal(t, want, got, c.about)
	}
}
