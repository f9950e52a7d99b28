package targets

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

func flagged(f ax.Flags) string { return ` flags="` + strconv.Itoa(int(f)) + `"` }

func submitButton(id, name string) string {
	return `<button id="` + id + `"` + flagged(ax.Control|ax.NamedByOwnText|ax.Submits) + `>` + name + `</button>`
}

func TestATooltipIsNoRival(t *testing.T) {
	for _, tip := range []string{
		`<tooltip` + flagged(ax.Listens) + `>Add page</tooltip>`,
		`<div` + flagged(ax.Listens) + `><tooltip><div>Add page</div></tooltip></div>`,
		`<div` + flagged(ax.Echo) + `><div` + flagged(ax.Pointer) + `>Add page</div></div>`,
	} {
		check(t, `<a id="link" name="Add page"/>`+tip, guess("Add page", "link"))
		check(t, `<p id="text">Add page</p>`+tip, guess("Add page", "text"))
		check(t, `<a id="link">Add page below</a>`+tip, shown("Add page", "link"))
	}
	check(t, `<a id="link">Copy</a><tooltip><button id="item">Copy</button></tooltip>`, guess("Copy", "link item"))
	check(t, `<a>Copy</a><tooltip id="tip">Copy</tooltip>`, asked{Query{Name: "Copy", Role: "tooltip"}, "tip"})
}

func TestWhatCameLaterIsNoRivalOfAHeldElement(t *testing.T) {
	for markup, want := range map[string]string{
		`<a id="held">Ana</a><div><p>Baker</p><a id="other">Ana</a></div>`:            "held",
		`<p><a id="held">Ana</a></p><div><p>Baker</p><a id="other">Ana</a></div>`:     "held",
		`<p>Rye <a id="held">Ana</a></p><p>Oat <a id="other">Ana</a></p>`:             "held other",
		`<a id="held">Ana</a><menu><a id="other">Ana</a></menu>`:                      "held",
		`<a id="held">Ana Maria</a><div><a id="other">Ana</a></div>`:                  "other",
		`<li>Rye <a id="held">Ana</a></li><li>Spelt <a id="other">Ana</a></li>`:       "held other",
		`<a id="held">Ben</a><a id="one">Ana</a><div><a id="other">Ana</a><p/></div>`: "one other",
	} {
		root := pageOf(markup)
		assert.Equal(t, want, idsOf(Find(t.Context(), root, Query{Name: "Ana", Held: placeOf(root, "held").Key})), markup)
	}
}

func TestControlsThatDoTheSameAreOneMatch(t *testing.T) {
	save := func(id, purpose string) string {
		return `<button id="` + id + `" purpose="` + purpose + `">Save</button>`
	}
	check(t, save("a", "1")+`<input name="Title"/>`+save("b", "1"), guess("Save", "a"), asked{Query{Name: "Save", Nth: 2}, "b"})
	check(t, `<div>Post `+save("a", "1")+`</div><input name="Title"/><div>`+save("b", "1")+`</div>`, guess("Save", "a"))
	check(t, save("a", "1")+save("b", "2"), guess("Save", "a b"))
	check(t, save("a", "1")+save("b", "1")+save("c", "2"), guess("Save", "a b c"))
	check(t, save("a", "1")+`<button id="b" disabled="" purpose="1">Save</button>`, guess("Save", "a b"))
	check(t, table("Ana;"+save("a", "1"), "Ben;"+save("b", "1")), guess("Save", "a b"))
	check(t, `<div>Ana `+save("a", "1")+`</div><div>Ben `+save("b", "1")+`</div>`, guess("Save", "a b"))
	check(t, `Ana <a id="a" purpose="#drawer">Open</a> Ben <a id="b" purpose="#drawer">Open</a>`, guess("Open", "a b"))
	tab := `<tab id="tab" purpose="#roles"` + flagged(ax.Control|ax.NamedByOwnText) + `>Roles</tab>`
	check(t, tab+`<p>Next: <a id="link" url="#roles">Roles</a></p>`, guess("Roles", "tab"))
	check(t, tab+`<p>See <a id="link" url="/roles">Roles</a></p>`, guess("Roles", "tab link"))

	root := pageOf(save("a", "1") + save("b", "1"))
	durable, ok := Name(t.Context(), placeOf(root, "b"), Query{}, nil)
	assert.True(t, ok)
	assert.Equal(t, "Save", durable.Name)
}

func TestAClickMeansTheButtonOfAFilledField(t *testing.T) {
	check(t, `<form><input id="field" name="Login" value="ana"/>`+submitButton("go", "Login")+`</form>`, guess("Login", "go"), asked{Query{Name: "Login", Nth: 1}, "field"})
	check(t, `<form><input id="field" name="Login"/>`+submitButton("go", "Login")+`</form>`, guess("Login", "field go"))
	check(t, `<form><input id="field" name="Login" value="ana"/></form><form>`+submitButton("go", "Login")+`</form>`, guess("Login", "field go"))
}

func TestAnArticleMayBeLeftOut(t *testing.T) {
	check(t, `<a id="long">Add a user</a><a>Plan A costs</a>`, guess("Add user", "long"), guess("Plan costs", ""), guess("Add", ""), asked{Query{Name: "Add user", Exact: true}, ""})
	check(t, `<a>Add a user</a><a id="short">Add user</a>`, guess("Add user", "short"))
	check(t, `<a>Add a user group</a>`, guess("Add user", ""))
}

func TestATitleReachesItsOnlyField(t *testing.T) {
	const bar = `<toolbar><button>Bold</button><select name="Font" options="A | B"/></toolbar>`
	deep := func(markup string) string { return strings.Repeat("<div>", 8) + markup + strings.Repeat("</div>", 8) }
	for markup, want := range map[string]string{
		`<group name="Notes"><a>Edit</a><a>Preview</a>` + bar + `<input id="it"/><checkbox name="Private notes"/></group>`: "it",
		`<div><button name="Fold"/><h2>Notes</h2></div>` + deep(`<input id="it"/>`):                                        "it",
		`<section name="Notes"><div><button name="Fold"/><h2>Notes</h2></div>` + deep(`<input id="it"/>`) + `</section>`:   "it",
		`<h2>Notes</h2><p>Who reads them?</p><input id="it" name="Text"/><h2>Tags</h2><input name="Tag"/>`:                 "it",
		`<group name="Notes"><input id="it" name="Text"/><input name="Trap" offscreen=""/></group>`:                        "it",
		`<group name="Notes"><input name="Text"/></group><input id="it" name="Notes"/>`:                                    "it",
		`<group name="Notes"><input name="Text"/><input name="Author"/></group>`:                                           "",
		`<group name="Notes"><checkbox name="Hide them"/></group>`:                                                         "",
		`<h2>Notes</h2><p>None yet</p><h2>Tags</h2><input name="Tag"/>`:                                                    "",
		`<group name="Notes"><group name="Sharing"><input name="Email"/></group></group>`:                                  "",
		`<h2>Notes</h2><searchbox name="Filter"` + flagged(ax.Control) + `/>`:                                              "",
		`<h1 level="1">Notes</h1><input name="Email"/>`:                                                                    "",
		`<h2>Notes</h2><p>` + strings.Repeat("Long text. ", 50) + `</p><input name="Email"/>`:                              "",
	} {
		for _, use := range []Use{Write, Fill} {
			m, _ := Find(t.Context(), pageOf(markup), Query{Name: "Notes", Use: use}).One()
			assert.Equal(t, want, idOfField(m), markup)
		}
	}
	check(t, `<group id="group" name="Size"><radio name="Large"`+flagged(ax.Control)+`/><input id="other" name="Other"/></group>`,
		asked{Query{Name: "Size", Use: Fill}, "group"}, asked{Query{Name: "Size", Use: Write}, "other"}, guess("Size", "group"))
}

func TestSeveralNamesakesThatAreNoFieldsAreNoMatch(t *testing.T) {
	root, q := pageOf(`<a url="#author">Author</a><h2>Author</h2><button id="pick">Choose author</button>`), Query{Name: "Author", Use: Fill}
	r := Find(t.Context(), root, q)
	assert.True(t, r.NoField)
	assert.Empty(t, r.Matches)
	assert.Equal(t, "pick", idOf(Nearest(t.Context(), root, q, r, 4)[0].Match))
}

func idOfField(m Match) string {
	if m.Place == nil || !m.IsField() {
		return ""
	}
	return idOf(m)
}

func TestATickBoxNamesTheListsOfItsRow(t *testing.T) {
	choose := func(choice, want string) asked { return asked{Query{Name: "Owner", Use: Choose, Choice: choice}, want} }
	check(t, table(`<checkbox id="box" name="Owner"/>;<select id="test" options="is | none"/>;<select id="who" options="Ana | none"/>`),
		choose("Ana", "who"), choose("is", "test"), choose("none", "test who"), choose("Cy", "box"))
	check(t, table(`Owner;<select id="test" hint="Owner" options="is | none"/>;<select id="who" hint="Owner" options="Ana | none"/>`), choose("Ana", "who"), choose("Cy", "test who"))
	check(t, table(`Rye;<select id="a" hint="Owner" options="Ana | Ben"/>`, `Oat;<select id="b" hint="Owner" options="Cy | Ben"/>`), choose("Ana", "a b"))
}

func TestARefusalOffersTheWaysToSendAForm(t *testing.T) {
	nearest := func(markup string, q Query) (ids []string) {
		root := pageOf(markup)
		if strings.Contains(markup, `"focus"`) {
			q.Focus = placeOf(root, "focus")
		}
		for _, near := range Nearest(t.Context(), root, q, Result{}, 4) {
			ids = append(ids, idOf(near.Match))
		}
		return ids
	}
	bar := `<div>` + submitButton("create", "Create") + `<button id="more" collapsed="">More</button></div>`
	filled := `<form><button collapsed="">Help</button><input name="Mail" value="a"/>` + bar + `</form>`
	assert.Equal(t, []string{"create", "more"}, nearest(filled, Query{Name: "Publish"}))
	assert.Equal(t, []string{"create", "more"}, nearest(filled, Query{Name: "Crate"}))
	assert.Equal(t, []string{"own"}, nearest(filled+`<form><checkbox id="focus"/>`+submitButton("own", "Send")+`</form>`, Query{Name: "Publish"}))
	like := `<a id="1">Add user 1x</a><a id="2">Add user 2x</a><a>Add user 3x</a><a>Add user 4x</a>`
	assert.Equal(t, []string{"1", "2", "create", "more"}, nearest(like+filled, Query{Name: "Add user"}))
	assert.Empty(t, nearest(filled, Query{Name: "Publish", Use: Write}))
	assert.Empty(t, nearest(`<form><input name="Mail"/>`+bar+`</form>`, Query{Name: "Publish"}))
}
