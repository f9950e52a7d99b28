package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// Past a size, a capture looks only where it expects a change. These changes leave no mutation where they show.
func TestALargePageMissesNoChange(t *testing.T) {
	t.Parallel()
	foreignSheet := serveWith(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css")
		_, _ = io.WriteString(w, `:checked ~ #x { display: none }`)
	})
	const hidden = `<p id=x>shy</p>`
	const icon = `<style>i { display: block; width: 20px; height: 20px; background: url(/shy.svg) } `
	var scenes []scene
	for name, c := range map[string]struct{ html, change string }{
		"a sheet of another origin": {`<link rel=stylesheet href="` + foreignSheet + `"><input type=checkbox id=box>` + hidden, `$('box').checked = true`},
		"a sheet that is enabled":   {`<style id=s>#x { display: none }</style><script>$('s').sheet.disabled = true</script>` + hidden, `$('s').sheet.disabled = false`},
		"a medium":                  {`<style id=s media=print>#x { display: none }</style>` + hidden, `$('s').sheet.media.mediaText = 'screen'`},
		"a scope":                   {`<style>@scope (:checked + div) { p { display: none } }</style><input type=checkbox id=box><div>` + hidden + `</div>`, `$('box').checked = true`},
		"a hint":                    {`<style>#b { width: 20px; height: 20px; background: url(/shy.svg) } .on #b { background: url(/pause.svg) }</style><div id=d><button id=b></button></div>`, `$('d').className = 'on'`},
		"an ancestor's class":       {icon + `.on i { background: url(/pause.svg) }</style><div id=d><button><i></i></button></div>`, `$('d').className = 'on'`},
		"an icon's own rule":        {icon + `:checked + * i { background: url(/pause.svg) }</style><input type=checkbox id=box><button><b aria-hidden=true><i></i></b></button>`, `$('box').checked = true`},
		"an icon that takes another's place": {
			`<style>.fa-pause, .on .fa-shy { display: none } .on .fa-pause { display: inline }</style><div id=d><button><b aria-hidden=true><i class=fa-shy></i><i class=fa-pause></i></b></button></div>`,
			`$('d').className = 'on'`,
		},
		"a registered property": {`<style>#x { display: var(--shown, block) }</style>` + hidden, `CSS.registerProperty({ name: '--shown', syntax: 'none|block', inherits: false, initialValue: 'none' })`},
		"a fragment":            {`<style>:target + p { display: none }</style><i id=t></i>` + hidden, `location.hash = 't'`},
		"a neighbour's size":    {`<div style="display:flex;width:90px"><i id=n style="flex:none"></i><div style="overflow:hidden;flex:1">` + hidden + `</div></div>`, `$('n').style.width = '90px'`},
		"a host's state": {
			`<div id=h></div><script>$('h').attachShadow({ mode: 'open' }).innerHTML = '<style>:host(:focus) p { display: none }</style><p>shy</p>'; $('h').tabIndex = -1</script>`,
			`$('h').focus()`,
		},
	} {
		scenes = append(scenes, scene{name: name, html: c.html + "<div>" + strings.Repeat("<u></u>", 2500) + "</div>" + later(c.change), run: func(a *agent) {
			a.says(a.look(), "No changes")
			a.says(a.tree(), "shy")
			a.behindItsBack()
			a.says(a.look(), "shy")
			a.says(a.tree(), "!shy")
		}})
	}
	launched.play(t, scenes)
}

// BenchmarkTenTimesTheRows reports how many times as long a look with no change, and a step that
// changes one word, take on 100,000 elements as on 10,000.
func BenchmarkTenTimesTheRows(b *testing.B) {
	const head = `<style>tr:hover button { cursor: pointer }</style><div style="height:60px;contain:strict">
		<button onclick="$('word').textContent = 'Edition ' + (window.n = (window.n ?? 0) + 1)">Revise</button> <span id=word></span></div><table>`
	rows := func(count int) string {
		var table strings.Builder
		for i := range count {
			fmt.Fprintf(&table, "<tr><td>Order %d%s<td><button>Delete</button>", i, strings.Repeat("<td>cell", 7))
		}
		return head + table.String()
	}
	a := launched.agent(b, pages{"/1": rows(1000), "/10": rows(10_000)})
	for _, mode := range []string{"actionables", "brief"} {
		b.Run(mode, func(b *testing.B) {
			times := map[string][]time.Duration{}
			for _, path := range []string{"/1", "/10"} {
				a.do("navigate", args{"url": a.URL + path})
				a.do("snapshot", args{"mode": mode})
				for range 15 {
					times["step"+path] = append(times["step"+path], timed(func() { a.says(a.do("click", args{"ref": "Revise"}), "Edition") }))
					times["look"+path] = append(times["look"+path], timed(func() { a.says(a.do("snapshot", args{"mode": mode}), "No changes") }))
				}
			}
			for _, kind := range []string{"look", "step"} {
				b.ReportMetric(median(times[kind+"/10"])/1e6, kind+"-ms")
				b.ReportMetric(median(times[kind+"/10"])/median(times[kind+"/1"]), kind+"-x-for-10x")
			}
		})
	}
}
