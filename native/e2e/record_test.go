package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// savedFlow saves an agent's recording, and returns the file's path and its lines without the checks that were added.
func (a *agent) savedFlow(facts ...string) (path, text string) {
	a.Helper()
	path = filepath.Join(a.TempDir(), "job.flow")
	a.says(a.do("flow", args{"action": "save", "file": path}), facts...)
	data, err := os.ReadFile(path)
	require.NoError(a, err)
	require.NotRegexp(a, `\be\d+\b`, string(data))
	text = regexp.MustCompile(`(?m)^expect (.*)\n`).ReplaceAllStringFunc(string(data), func(line string) string {
		if strings.Contains(line, "--timeout-ms") {
			return line
		}
		return ""
	})
	return path, strings.ReplaceAll(text, a.URL, "SITE")
}

// rebuiltShop has other ids, wrappers, order and counts on the second day.
const rebuiltShop = `<nav><a href=#in>Inbox (<span id=count>12</span>)</a></nav>
<form><p><label>User <input id=user></label><p><label>Password <input id=pw type=password></label><p><label>Note <input id=note></label>
<p><label>New password <input id=fresh type=password></label></form>
<div id=goods></div><p><button class=gear data-qa=main style="width:30px;height:20px" onclick="tell('gear')"></button>
<button class=gear style="width:30px;height:20px" onclick="tell('other')"></button><p><button class=gear onclick="tell('other')" style="width:30px;height:20px"></button>
<iframe srcdoc="<button onclick='parent.finish()'>Finish</button>"></iframe><script>
const later = location.search !== '' || sessionStorage.later, names = later ? ['Oat', 'Spelt', 'Rye'] : ['Spelt'];
if (later) count.textContent = 7;
goods.innerHTML = (later ? '<section>' : '') + '<ul>' + names.map((n) => '<li id=i' + Math.random() + '>' + n + ' <button onclick="tell(\'add ' + n + '\')">Add</button>').join('');
function finish() { if (prompt('Your PIN')) tell([user.value, pw.value, note.value, fresh.value].join()) }</script>`

func TestRecordingReplaysOnARebuiltPage(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": rebuiltShop})
		a.refused("flow", args{"action": "save", "file": filepath.Join(t.TempDir(), "none.flow")}, "no step is recorded")
		a.open("/")
		a.write(`"User"`, "forgotten")
		a.do("flow", args{"action": "start"})
		a.click("Inbox")
		a.refused("fill_form", args{"fields": []args{
			{"ref": a.ref(`"User"`), "value": "ana"}, {"ref": a.ref(`"Password"`), "value": "dummy-pw-4"}, {"ref": a.ref(`"Add"`), "value": "no"},
		}})
		a.write(`"Note"`, "{{x}} is dummy-pw-4")
		a.do("keyboard", args{"action": "type", "text": "\tdummy-pw-5"})
		a.refused("click", args{"ref": "e9999"})
		a.do("execute", args{"code": "await click('" + a.ref(`"Add"`) + "')"})
		a.do("click", args{"ref": a.refs("button [")[0]})
		a.do("do", args{"steps": "expect " + a.ref(`"User"`) + " --value ana --timeout-ms 900; snapshot; click finish; dialog --accept 4711"})
		path, text := a.savedFlow("--var for PASSWORD, NEW_PASSWORD, PIN")
		require.Equal(t, `# A tabdelta flow. Run it with: tabdelta replay job.flow --var PASSWORD=... --var NEW_PASSWORD=... --var PIN=...

navigate SITE/
# A part of the name "Inbox (12)".
click link:Inbox
fill_form textbox:User=ana textbox:Password={{PASSWORD}} --exact
type textbox:Note "{{{{x}} is {{PASSWORD}}" --exact
keyboard type "	{{NEW_PASSWORD}}"
click button:Add --in =Spelt --exact
click 'css:button[data-qa="main"]'
expect textbox:User --value ana --timeout-ms 900 --exact
click button:Finish --exact
dialog {{PIN}} --accept
`, text)

		a.heard("ana,dummy-pw-4,{{x}} is dummy-pw-4,dummy-pw-5")
		a.do("evaluate", args{"code": "sessionStorage.later = 1"})
		a.do("flow", args{"action": "start"})
		a.do("flow", args{"action": "run", "file": path, "var": []string{"PASSWORD=other-1", "NEW_PASSWORD=other-2", "PIN=8150"}})
		a.heard("ana,other-1,{{x}} is other-1,other-2")
		eventually(t, "both runs' clicks", func() bool { return len(a.tellings()) == 6 })
		clicks := slices.DeleteFunc(a.tellings(), func(told string) bool { return strings.HasPrefix(told, "ana") })
		require.ElementsMatch(t, []string{"add Spelt", "gear", "add Spelt", "gear"}, clicks)
		_, text = a.savedFlow("1 step")
		require.Regexp(t, `\n\nflow run \.\./\d+/job.flow --var PASSWORD={{PASSWORD}} --var NEW_PASSWORD={{NEW_PASSWORD}} --var PIN={{PIN}}\n$`, text)
	})
}

func TestRecordingFollowsTabsAndFiles(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{
		"/":                   `<a href=/pop target=_blank>Open</a> <a href=/stock-20261225.csv>Export</a>`,
		"/stock-20261225.csv": "rye,3",
		"/pop": `<input type=file aria-label=Import onchange="files[0].text().then((text) => tell('got ' + text))">
			<ul><li>Rye <button draggable=true>Move</button></ul>
			<table><tr><td>Done<td><button ondragover="event.preventDefault()" ondrop="tell('done')">Drop</button><tr><td>Later<td><button>Drop</button></table>`,
	})
	a.open("/")
	a.says(a.click(`"Open"`), "tab1")
	a.do("flow", args{"action": "start"})
	a.do("emulate", args{"header": []string{"Authorization: Bearer dummy-token", "X-Team: blue"}})
	file := regexp.MustCompile(`/\S+\.csv`).FindString(a.click(`"Export"`))
	a.says(a.click(`"Open"`), "tab2")
	drop := regexp.MustCompile(`"Drop" \[ref=(e\d+)`).FindStringSubmatch(a.do("snapshot", args{"page_name": "tab2"}))[1]
	a.do("do", args{"steps": "file_upload Import " + file + "; drag Move " + drop, "page_name": "tab2"})
	a.do("do", args{"steps": "tabs switch --page-name tab2; scroll down; tabs close; hover Import --page-name tab1; navigate " + a.URL + "/?api_key=dummy-key&q=1 --in-session ben"})
	path, text := a.savedFlow()
	require.Equal(t, `
emulate --header "Authorization: Bearer {{AUTHORIZATION}}" --header "X-Team: blue"
navigate SITE/
click link:Export --exact
click link:Open --exact
file_upload button:Import download:stock-*.csv --exact --page-name tab1
drag button:Move button:Drop --target-in =Done --in =Rye --exact --page-name tab1
tabs switch --page-name tab1
scroll down
tabs close --page-name tab1
navigate SITE/pop --page-name page2
hover button:Import --exact --page-name page2
navigate SITE/?api_key={{API_KEY}}&q=1 --in-session ben
`, text[strings.Index(text, "\n")+1:])
	launched.ok(t, "replay", path, "--var", "AUTHORIZATION=dummy-2", "--var", "API_KEY=dummy-3")
	eventually(t, "the replay's upload and drop", func() bool { return len(a.tellings()) == 4 })
	require.ElementsMatch(t, []string{"got rye,3", "done", "got rye,3", "done"}, a.tellings())

	other := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(other, []byte("read this later, please\n"), 0o600))
	a.refused("flow", args{"action": "save", "file": other}, "another kind")
	a.do("flow", args{"action": "save", "file": path})
}

// BenchmarkRecordedClick compares a click by ref with one in the same tab once the recording is full, which names nothing.
func BenchmarkRecordedClick(b *testing.B) {
	for _, rows := range []int{10, 5000} {
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			page := pages{"/": fmt.Sprintf(`<p id=out>0</p><table id=list></table><script>
				list.innerHTML = Array.from({length: %d}, (_, i) => '<tr><td>Order ' + i + '<td>Ana<td><button onclick="out.textContent++">Add</button>').join('')</script>`, rows)}
			a := launched.agent(b, page)
			ref := regexp.MustCompile(`"Add" \[ref=(e\d+)`).FindStringSubmatch(a.do("navigate", args{"url": a.URL}))[1]
			click := func() time.Duration {
				start := time.Now()
				a.do("click", args{"ref": ref})
				return time.Since(start)
			}
			click()
			var recorded, unrecorded time.Duration
			for b.Loop() {
				a.do("flow", args{"action": "start"})
				recorded += click()
				a.do("evaluate", args{"code": "1 // " + strings.Repeat("a", 1<<20)})
				unrecorded += click()
			}
			b.ReportMetric(unrecorded.Seconds()*1000/float64(b.N), "ms/unrecorded")
			b.ReportMetric(float64(recorded)/float64(unrecorded), "recorded/unrecorded")
		})
	}
}
