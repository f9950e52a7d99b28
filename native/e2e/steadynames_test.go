package e2e

import "testing"

func TestAControlKeepsItsNameUnderATooltip(t *testing.T) {
	t.Parallel()
	const boxes = `<input type=checkbox id=c title="Check all" onclick="tell('pressed')">`
	var scenes []scene
	for name, c := range map[string]struct{ html, line, hover string }{
		"kept in a script":      {boxes, `checkbox "Check all"`, `c.removeAttribute('title')`},
		"moved to an attribute": {boxes, `checkbox "Check all"`, `c.dataset.originalTitle ??= c.title; c.title = ''`},
		"moved to the label":    {`<button id=c title="Edit the order" onclick="tell('pressed')">Edit</button>`, `button "Edit"`, `c.ariaLabel ??= c.title; c.title = ''`},
		"of an icon within":     {`<button onclick="tell('pressed')"><i id=c title=Archive style="padding:9px"></i></button>`, `button "Archive"`, `c.removeAttribute('title')`},
	} {
		scenes = append(scenes, scene{name: name, html: c.html + `<script>const c = $('c'); c.onmouseover = () => { ` + c.hover + ` }</script>`, run: func(a *agent) {
			a.click(c.line)
			a.heard("pressed")
			a.says(a.tree(), c.line)
		}})
	}
	launched.play(t, append(scenes, scene{
		name: "a title that the press removes is gone",
		html: `<button title=Mute style="padding:9px" onclick="this.removeAttribute('title')"></button>`,
		run: func(a *agent) {
			a.click(`button "Mute"`)
			a.says(a.tree(), "!Mute")
		},
	}, scene{
		name: "a title that the page changes where it was moved",
		html: `<button title=Star style="padding:9px" onmouseover="this.dataset.tip ??= this.title; this.title = ''" onclick="this.dataset.tip = 'Unstar'"></button>`,
		run:  func(a *agent) { a.says(a.click(`button "Star"`), `button "Unstar"`) },
	}))
}

func TestASearchBoxIsNotNamedAfterItsQuery(t *testing.T) {
	t.Parallel()
	var scenes []scene
	for name, html := range map[string]string{
		"placeholder": `<input id=q placeholder="Search term" onkeydown="if (event.key === 'Enter') { this.placeholder = this.value; tell(this.value) }">`,
		"label":       `<label for=q id=l>Search term</label><input id=q oninput="$('l').textContent = 'Results for ' + this.value; tell(this.value)">`,
	} {
		scenes = append(scenes, scene{name: name, html: html, run: func(a *agent) {
			ref := a.ref(`textbox "Search term"`)
			a.do("do", args{"steps": "type " + ref + " Ana --press-enter; type " + ref + ` Ben --press-enter; type "Search term" Cy --press-enter`})
			a.heard("Cy")
			a.replies = nil
			a.says(a.do("snapshot", a.view(args{"full_snapshot": true})), `textbox "Search term"`)
		}})
	}
	launched.play(t, scenes)
}
