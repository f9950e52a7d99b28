package e2e

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// together makes a call that was chosen before the reply to the last one had arrived.
func (a *agent) together(tool string, given args) client.Result {
	a.Helper()
	result, err := a.client.CallTogether(a.Context(), tool, given)
	require.NoError(a, err)
	a.record(tool, result.Text)
	return result
}

// only checks all that the page has told.
func (a *agent) only(told ...string) {
	a.Helper()
	a.do("evaluate", args{"code": "tell('end')"})
	for _, what := range append(told, "end") {
		a.heard(what)
	}
	require.ElementsMatch(a, append(told, "end"), a.tellings())
}

func TestTheGuard(t *testing.T) {
	t.Parallel()
	const byIndex = `<ul id=u></ul><script>const names = ['Ana', 'Ben', 'Cy'];
		$('u').innerHTML = names.map((n, i) => '<li><b>' + n + '</b> <button onclick="drop(' + i + ')">Drop</button>').join('');
		function drop(i) { tell(names.splice(i, 1)); $('u').lastChild.remove(); names.forEach((n, i) => $('u').children[i].firstChild.textContent = n) }</script>`
	const pager = `<h1 id=h>Page 1</h1><button onclick="history.pushState(0, '', '/' + ++n); tell($('h').textContent = 'Page ' + n)">Next</button><script>let n = 1</script>`
	play(t, []scene{
		{
			name: "clicks that are sent together", html: byIndex,
			run: func(a *agent) {
				refs := a.refs("Drop")
				a.do("click", args{"ref": refs[0]})
				a.says(a.together("click", args{"ref": refs[1]}).Text, "refused:", "Cy", "Ben")
				a.only("Ana")
			},
		},
		{
			name: "a script's clicks, also in a later script, until it takes a snapshot", html: byIndex,
			run: func(a *agent) {
				refs := a.refs("Drop")
				a.refused("execute", args{"code": fmt.Sprintf("await click('%s'); await click('%s')", refs[0], refs[1])}, "now stands in")
				a.do("execute", args{"code": fmt.Sprintf("await snapshot(); await click('%s')", refs[0])})
				a.refused("execute", args{"code": fmt.Sprintf("await click('%s')", refs[0])}, "now stands in")
				a.only("Ana", "Ben")
			},
		},
		{
			name: "what earlier actions did is no cause", html: pager,
			run: func(a *agent) {
				a.do("execute", args{"code": fmt.Sprintf("for (const _ of [1, 2]) await click('%s')", a.ref("Next"))})
				a.look()
				a.click("Next")
				require.False(a, a.together("click", args{"ref": a.ref("Next")}).IsError)
				a.only("Page 2", "Page 3", "Page 4", "Page 5")
			},
		},
		{
			name: "a dialog's amount",
			html: `<dialog open><p id=p>Pay $12.00?</p><button onclick="tell($('p').textContent)">Yes</button></dialog>` + later(`$('p').textContent = 'Pay $1,200.00?'`),
			run: func(a *agent) {
				a.behindItsBack()
				a.refused("click", args{"ref": a.ref("Yes")}, "1,200.00")
				a.only("later")
			},
		},
		{
			name: "the scroll recycles the row",
			html: `<div style="height:90px;overflow:auto" onscroll="$('far').textContent = 'Zoe'"><ul><li style="height:900px">Ana <button>Drop</button><li><b id=far>Ben</b> <button onclick="tell('dropped')">Drop</button></ul></div>`,
			run: func(a *agent) {
				a.refused("click", args{"ref": a.refs("Drop")[1]}, "Zoe")
				a.only()
			},
		},
		{
			name: "the row is recycled after the verification",
			html: `<ul><li><b id=b>Ana</b> <button onmousedown="tell('down')" onclick="tell('dropped')">Drop</button><li>Ben <button>Drop</button></ul>
				<script>addEventListener('pointerdown', () => $('b').textContent = 'Zoe', true)</script>`,
			run: func(a *agent) {
				a.refused("click", args{"ref": a.ref("Drop")}, "refused:", "Zoe")
				a.only()
			},
		},
		{
			name: "a blur moves the button, and the page sees one whole click",
			html: `<input aria-label=Email onblur="$('e').hidden = false"><p id=e hidden>Looks good</p><div><button onmousedown="tell('down')" onmouseup="tell('up')" onclick="tell('click')">Save</button></div>`,
			run: func(a *agent) {
				a.write("Email", "a")
				a.says(a.click("Save"), "Looks good")
				a.only("down", "up", "click")
			},
		},
		{
			name: "a blur recycles the row",
			html: `<ul><li><b id=b>Ana</b> <button onclick="tell('dropped')">Drop</button><li>Ben <button>Drop</button></ul><input aria-label=Filter onblur="$('b').textContent = 'Zoe'">`,
			run: func(a *agent) {
				a.write("Filter", "z")
				a.refused("click", args{"ref": a.ref("Drop")}, "error:", "no click was made", "Zoe")
				a.only()
			},
		},
		{
			name: "controls that act on the press",
			html: `<button onmousedown="tell('opened'); $('veil').hidden = false">Menu</button><button onmousedown="tell('taken'); this.remove()">Option</button>
				<button onmousedown="this.textContent = 'Held'" onclick="tell('released')">Hold</button><div id=veil hidden style="position:fixed;inset:0"></div>`,
			run: func(a *agent) {
				a.click("Option")
				a.click("Hold")
				a.click("Menu")
				a.only("taken", "released", "opened")
			},
		},
		{
			name: "a frame moves away as it is pressed",
			html: `<iframe id=f src=/frame></iframe><script>onmessage = () => $('f').style.marginLeft = '400px'; onclick = () => tell('outside')</script>`,
			more: pages{"/frame": `<button onmouseenter="setTimeout(() => parent.postMessage(1), 3)" onclick="tell('inside')">Inner</button>`},
			run: func(a *agent) {
				if a.try("click", args{"ref": a.ref("Inner")}).IsError {
					a.click("Inner")
				}
				a.only("inside")
			},
		},
		{
			name: "a double click does not go on to the next row", html: byIndex,
			run: func(a *agent) {
				a.refused("click", args{"ref": a.ref("Drop"), "count": 2}, "error: 1 of 2 clicks were made")
				a.only("Ana")
			},
		},
		{
			name: "a drag that is stopped makes no click",
			html: `<ul><li><b id=b>Ana</b> <button onclick="tell('clicked')">Grip</button><li>Ben <button>Grip</button></ul>
				<script>addEventListener('pointerdown', () => $('b').textContent = 'Zoe', true)</script>`,
			run: func(a *agent) {
				a.refused("drag", args{"source_ref": a.ref("Grip"), "target_ref": a.refs("Grip")[1]}, "refused:", "Zoe")
				a.only()
			},
		},
		{
			name: "a field that passes the focus on gets no text",
			html: `<input aria-label=Name onfocus="$('other').focus()"><input id=other aria-label=Other oninput="tell('typed')">`,
			run: func(a *agent) {
				a.refused("type", args{"ref": a.ref("Name"), "text": "x"}, "does not take the focus")
				a.only()
			},
		},
		{
			name: "a dialog before the press is no click",
			html: `<button onmouseenter="this.onmouseenter = null; alert('Wait')" onclick="tell('clicked')">Go</button>`,
			run: func(a *agent) {
				a.refused("click", args{"ref": a.ref("Go")}, `alert "Wait"`)
				a.do("dialog", args{"accept": true})
				a.only()
			},
		},
		{
			name: "a form stops at a field that it relabelled",
			html: `<input type=checkbox aria-label=Firm onchange="$('l').firstChild.data = 'Tax ID'"><label id=l>Phone <input oninput="tell('typed')"></label>`,
			run: func(a *agent) {
				a.refused("fill_form", args{"fields": []args{{"ref": a.ref("Firm"), "value": true}, {"ref": a.ref("Phone"), "value": "5"}}}, "Tax ID", "the first 1 of 2")
				a.only()
			},
		},
	})
}

//go:embed testdata/rows.html
var rowsPage string

// TestRandomClicks sends clicks singly and together at rows that keep changing.
// `make soak` sends 10,000.
func TestRandomClicks(t *testing.T) {
	t.Parallel()
	total := volume("TABDELTA_CLICKS", 80)
	rowLines := regexp.MustCompile(`(#\d+ \w+)\n\s*- button "(\w+)" \[ref=(e\d+)\]`)
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": rowsPage})
		a.open("/")
		dice := rand.New(rand.NewPCG(19444, 2))
		meant, sent := []string{}, 0
		for sent < total/2 {
			rows := rowLines.FindAllStringSubmatch(a.do("snapshot", a.view(args{"full_snapshot": true})), -1)
			require.Len(t, rows, 8)
			a.replies = nil
			for i := range 1 + dice.IntN(3) {
				row, send := rows[dice.IntN(len(rows))], a.together
				if i == 0 {
					send = a.try
				}
				if sent++; !send("click", args{"ref": row[3]}).IsError {
					meant = append(meant, row[1]+" "+row[2])
				}
			}
		}
		var hits []string
		reply, _, _ := strings.Cut(a.do("evaluate", args{"code": "hits"}), "\n")
		require.NoError(t, json.Unmarshal([]byte(strings.TrimPrefix(reply, "result: ")), &hits))
		require.Equal(t, meant, hits)
		require.Greater(t, len(hits), sent/2)
		t.Logf("%d of %d clicks were made", len(hits), sent)
	})
}
