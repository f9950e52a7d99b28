package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// berths is a list of 14 rows that fetches each page of 5. Its pager moves before its rows do. Setting
// trouble to a function runs that in place of the fetch of the third page.
const berths = `<h1>Berths</h1><table><thead><tr><th>Berth<th>Ship<th>Fee<th></tr></thead><tbody id=rows></table>
<p id=span></p><button id=back>Previous</button> <button id=on>Next</button>
<script>const ships = Array.from({length: 14}, (_, i) => 'Tern ' + i); let at = 0; var trouble;
function draw() {
	$('rows').innerHTML = ships.slice(at, at + 5).map((ship, i) =>
		'<tr><td>B-' + (at + i + 10) + '<td>' + ship + '<td>$1,' + (100 + at + i) + '.50<td><button onclick="tell(' + (at + i + 10) + ')">Release</button>').join('') }
function mark() { $('span').textContent = (at + 1) + '–' + Math.min(at + 5, 14) + ' of 14'; $('back').disabled = !at; $('on').disabled = at === 10 }
async function turn(by) { at += by; mark(); if (at === 10 && trouble) return trouble(); await fetch('/api?after=20ms'); draw() }
$('back').onclick = () => turn(-5); $('on').onclick = () => turn(5); mark(); draw()</script>`

func TestCollect(t *testing.T) {
	t.Parallel()
	const token = "qz-dummy-token-83"
	site := pages{"/": berths + padding, "/framed": `<h1>Harbour</h1><iframe src=ELSEWHERE/served/2 width=700 height=400></iframe>`}
	site["/chosen"] = berths + `<label>Page <select onchange="turn(this.selectedIndex * 5 - at)"><option>1<option selected>2<option>3</select></label>
		<script>for (const id of ['span', 'back', 'on']) $(id).hidden = true; at = 5; draw()</script>`
	site["/circle"] = berths + `<script>$('span').hidden = true; $('on').onclick = () => { at = at ? 5 + at % 10 : 5; draw() }</script>`
	servedPages(site, "served", 3)
	alwaysOnBoth(t, func(t *testing.T, d *daemon) {
		dir := t.TempDir()
		file := filepath.Join(dir, "berths.csv")
		content := func() string {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			return string(data)
		}
		secrets := writeFlow(t, dir, "secrets.env", "TOKEN="+token+"\nTOKEN_HOSTS=127.0.0.1\n")
		a := d.agent(t, site, func(o *client.Options) { o.Settings.Secrets = secrets })

		a.open("/")
		firstRelease := a.ref(`button "Release"`)
		a.says(a.do("collect", args{"to": file}), "collected: 14 rows as t (the page's total)", "left on page 3", "berth, ship, fee (numeric)", "row: B-10 | Tern 0 | $1,100.50", "!B-13")
		require.Equal(t, 15, strings.Count(content(), "\n"))
		a.refused("click", args{"ref": firstRelease})
		a.look()
		a.lossless()

		// It goes back to the first page by itself.
		reply := a.steps(`evaluate "void (ships[6] = '` + token + `')"; collect --to ` + file)
		a.says(reply, "1 row changed", "B-16", "{{TOKEN}}", "!"+token, "!B-10", "!Release")
		saved := a.says(content(), "{{TOKEN}}", "!"+token)
		a.steps("click Release --in B-23")
		a.heard("23")
		require.Equal(t, []string{"23"}, a.tellings())

		a.refused("collect", args{"ref": "Moorings"}, "refused: ")
		a.says(a.steps(`query "select count(*) from t"`), "14")

		a.steps(`evaluate "void (trouble = () => location.assign('/absent?note=` + strings.Repeat(`x`, 58) + token + `'))"`)
		a.refused("collect", args{"to": file}, "incomplete: ", "GET /absent", "failed (404)", "!qz-", "kept: 10 rows", "no file was written")
		require.Equal(t, saved, content())

		a.steps("navigate " + a.URL + `; evaluate "void (trouble = () => confirm('Go on?'))"`)
		a.refused("collect", args{}, "incomplete: a dialog is open", "kept: 10 rows", "Go on?")
		a.steps("dialog --accept")

		a.says(a.steps("navigate "+a.URL+"/chosen; collect --as chosen"), "collected: 14 rows", "row: B-10 | Tern 0", "left on page 3")
		a.steps("navigate " + a.URL + "/circle")
		a.refused("do", args{"steps": "collect"}, "incomplete: ", "left on page 2", "!Tern")

		a.says(a.steps("navigate "+a.URL+"/framed; collect"), "collected: 60 rows", "row: SH-5001 | Port 1", "!changes")
	})
}
