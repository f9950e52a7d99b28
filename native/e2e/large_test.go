package e2e

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

// Past a size, a capture looks only where it expects a change. These changes leave no mutation where they show.
func TestALargePageMissesNoChange(t *testing.T) {
	t.Parallel()
	foreignSheet := serveWith(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css")
		_, _ = io.WriteString(w, `:checked ~ #x { display: none }`)
	})
	const hidden = `<p id=x>Shy</p>`
	var scenes []scene
	for name, c := range map[string]struct{ html, change string }{
		"a sheet of another origin": {`<link rel=stylesheet href="` + foreignSheet + `"><input type=checkbox id=box>` + hidden, `$('box').checked = true`},
		"a sheet that is enabled":   {`<style id=s>#x { display: none }</style><script>$('s').sheet.disabled = true</script>` + hidden, `$('s').sheet.disabled = false`},
		"a medium":                  {`<style id=s media=print>#x { display: none }</style>` + hidden, `$('s').sheet.media.mediaText = 'screen'`},
		"a scope":                   {`<style>@scope (:checked + div) { p { display: none } }</style><input type=checkbox id=box><div>` + hidden + `</div>`, `$('box').checked = true`},
		"a fragment":                {`<style>:target + p { display: none }</style><i id=t></i>` + hidden, `location.hash = 't'`},
		"a neighbour's size":        {`<div style="display:flex;width:90px"><i id=n style="flex:none"></i><div style="overflow:hidden;flex:1">` + hidden + `</div></div>`, `$('n').style.width = '90px'`},
		"a host's state": {
			`<div id=h></div><script>$('h').attachShadow({ mode: 'open' }).innerHTML = '<style>:host(:focus) p { display: none }</style><p>Shy</p>'; $('h').tabIndex = -1</script>`,
			`$('h').focus()`,
		},
	} {
		scenes = append(scenes, scene{name: name, html: c.html + "<div>" + strings.Repeat("<u></u>", 2500) + "</div>" + later(c.change), run: func(a *agent) {
			a.says(a.look(), "No changes")
			a.says(a.tree(), "Shy")
			a.behindItsBack()
			a.says(a.look(), "Shy")
			a.says(a.tree(), "!Shy")
		}})
	}
	launched.play(t, scenes)
}
