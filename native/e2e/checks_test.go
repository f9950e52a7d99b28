package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var chores = pages{"/help/7": "<h1>Help</h1>", "/chores-2031-03-04.csv": "a,b", "/done/81": "<h1>All is done</h1>", "/": `<h1>Chores</h1><p id=clock></p>
	<input id=title aria-label=Title><button onclick="add()">Add</button><ul id=list><li>Sweep <button onclick="drop(this)">Drop</button></ul>
	<label><input type=checkbox>Urgent</label><button onclick="toast()">Copy</button><a href=/chores-2031-03-04.csv>Export</a>
	<a href=/help/7 target=_blank>Help</a><a href=/done/81>Finish</a><script>
	setInterval(() => clock.textContent = 'It is ' + new Date().toISOString(), 50);
	const add = () => list.insertAdjacentHTML('beforeend', '<li><b>' + $('title').value + '</b> <small>#' + Date.now() + ' just now</small>');
	const drop = (button) => confirm('Drop chore ' + Date.now() + ' for good?') && button.parentElement.remove();
	function toast() {
		const note = Object.assign(document.createElement('p'), { role: 'status', textContent: 'Copied to the clipboard' });
		document.body.append(note);
		setTimeout(() => note.remove(), 100);
	}</script>`}

func TestASavedFlowChecksEachEffect(t *testing.T) {
	t.Parallel()
	alwaysOnBoth(t, func(t *testing.T, d *daemon) {
		a, file := d.agent(t, chores), filepath.Join(t.TempDir(), "chores.flow")
		steps := a.steps
		a.open("/")
		a.write("Title", "Bake 12 loaves")
		a.click(`button "Add"`)
		a.do("execute", args{"code": `await click('Urgent')`})
		steps(`click Drop; dialog --accept; click Copy; click Export; click Help; click Finish; flow save ` + file)
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		var checks []string
		for line := range strings.Lines(string(text)) {
			if check, ok := strings.CutPrefix(line, "expect "); ok {
				checks = append(checks, strings.TrimSpace(check))
			}
		}
		require.Equal(t, []string{
			"Chores", `"Bake 12 loaves"`, "checkbox:Urgent --state checked --exact", `--dialog "Drop chore"`, "Sweep --gone",
			`"Copied to the clipboard"`, "--download chores", "--url /help/ --new-tab", "--url /done/", `"All is done"`,
		}, checks, string(text))
		steps("flow run " + file)

		// What an earlier action caused does not count.
		steps("navigate " + a.URL + "; click Copy; click Export; click Help; click Urgent")
		for check, cause := range map[string]string{
			"Copied": "does not show", "--download chores": "nothing was downloaded", "--new-tab": "no tab was opened", "--dialog confirm": "no alert",
		} {
			a.refused("do", args{"steps": "expect --timeout-ms 1 " + check}, cause)
		}
		a.refused("do", args{"steps": "click Export; expect --download orders --timeout-ms 1"}, `named "chores-2031-03-04.csv"`)
	})
}
