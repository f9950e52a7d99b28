package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

func TestActing(t *testing.T) {
	t.Parallel()
	play(t, []scene{
		{
			name: "text of any kind",
			html: `<input aria-label=Name value=old><textarea aria-label=Letter></textarea><div contenteditable aria-label=Rich><p>one</p><p>two</p></div>
				<input aria-label=Digits onkeydown="if (event.isTrusted && /^[a-z]$/.test(event.key)) event.preventDefault()" oninput="this.value = this.value.toUpperCase()">`,
			run: func(a *agent) {
				a.says(a.write("Name", "東京 ёж 👩‍🚀 `~|"), "東京 ёж 👩‍🚀 `~| (was: old)")
				a.says(a.write("Name", ""), "(was: 東京")
				a.says(a.write("Letter", "Dear Ana,\n\tthanks"), `Dear Ana,\n\tthanks`)
				a.says(a.write("Rich", "three"), "]: three (was: one")
				a.refused("type", args{"ref": a.ref("Digits"), "text": "a1b2É"}, "not what was typed", "]: 12É")
				a.says(a.write("Digits", "12é"), `still holds "12É"`)
				a.says(a.do("keyboard", args{"action": "press", "key": "Shift+Home"})+a.do("keyboard", args{"action": "type", "text": "7"}), "]: 7")
			},
		},
		{
			name: "pickers",
			html: `<input type=date aria-label=Day><input type=time aria-label=Hour><input type=color aria-label=Tint><input type=range max=10 aria-label=Level>
				<div role=slider tabindex=0 aria-label=Stars aria-valuenow=1 onkeydown="this.ariaValueNow = Math.min(5, +this.ariaValueNow + (event.key === 'ArrowRight' ? 1 : -1))">*</div>`,
			run: func(a *agent) {
				a.says(a.write("Day", "2030-02-01")+a.write("Hour", "17:05")+a.write("Tint", "#00ff00"), "2030-02-01", "17:05", "#00ff00")
				a.says(a.write("Stars", "4")+a.write("Stars", "2"), "]: 4 ", "]: 2 ")
				a.refused("type", args{"ref": a.ref("Stars"), "text": "9"}, `holds "5"`, "]: 5 ")
				a.refused("type", args{"ref": a.ref("Level"), "text": "99"}, "not what was typed", "]: 10")
				a.refused("type", args{"ref": a.ref("Day"), "text": "01/02/2030"}, "YYYY-MM-DD")
			},
		},
		{
			name: "a form whose fields depend on each other",
			html: `<select aria-label=Land onchange="fetch('/api?after=100ms').then(() => $('city').innerHTML = '<option>Lima<option>Cusco')"><option>Chile<option>Peru</select>
				<select id=city aria-label=City><option>Arica</select><label><input type=radio name=r>Air</label><label><input type=checkbox checked>Insure</label><input aria-label=Note>`,
			run: func(a *agent) {
				field := func(name string, value any) args { return args{"ref": a.ref(name), "value": value} }
				reply := a.do("fill_form", args{"fields": []args{field("Land", "Peru"), field("City", "Cusco"), field("Air", true), field("Insure", "false"), field("Note", "x")}})
				a.says(reply, "]: Cusco", `radio "Air" [checked]`, "(was [checked])")
				a.says(a.do("keyboard", args{"action": "type", "text": "y"}), "]: xy")
				a.refused("fill_form", args{"fields": []args{field("Note", "z"), field("City", "Quito")}}, "Lima | Cusco", "the first 1 of 2", "]: z")
			},
		},
		{
			name: "select in a list of the page's own",
			html: `<div role=combobox aria-label=Fruit tabindex=0 id=box onclick="setTimeout(() => $('list').hidden = false, 50)">None</div>
				<div role=listbox id=list hidden onclick="$('box').textContent = event.target.textContent; this.hidden = true"><div role=option>Fig</div><div role=option>Yuzu</div></div>`,
			run: func(a *agent) { a.says(a.do("select", args{"ref": a.ref("Fruit"), "label": "yuzu"}), "]: Yuzu") },
		},
		{
			name: "awkward targets",
			html: `<header style="position:fixed;inset:0 0 auto;height:62vh;background:#eee;z-index:2">Bar</header><div style="height:1400px"></div>
				<p style="width:190px;line-height:5">Some words first and <a href=# onclick="tell('wrapped'); return false">then a link</a> and more words</p>
				<button style="transform:rotate(45deg) scale(2)" onclick="tell('turned ' + event.shiftKey)" ondblclick="tell('twice')" oncontextmenu="tell('menu'); return false">Turned</button><div style="height:1400px"></div>`,
			run: func(a *agent) {
				a.click("then a link")
				a.heard("wrapped")
				a.do("click", args{"ref": a.ref("Turned"), "modifiers": []string{"Shift"}, "count": 2})
				a.do("click", args{"ref": a.ref("Turned"), "button": "right"})
				for _, what := range []string{"turned true", "twice", "menu"} {
					a.heard(what)
				}
			},
		},
		{
			name: "hover, and both kinds of drag",
			html: `<style>nav:not(:hover) a{display:none}</style><nav><button>More</button><a href=/x>Hidden entry</a></nav>
				<div draggable=true ondragstart="event.dataTransfer.setData('a/b', 'native')">File</div><button onpointerdown="window.held = true">Knob</button>
				<section aria-label=Bin style="margin-top:90px;height:60px" ondragover="return false" ondrop="tell(event.dataTransfer.getData('a/b'))" onpointerup="window.held && tell('pointer')">Here</section>`,
			run: func(a *agent) {
				a.says(a.do("hover", args{"ref": a.ref("More")}), "Hidden entry")
				a.do("drag", args{"source_ref": a.ref("File"), "target_ref": a.ref("Bin")})
				a.heard("native")
				a.do("drag", args{"source_ref": a.ref("Knob"), "target_ref": a.ref("Bin")})
				a.heard("pointer")
			},
		},
		{
			name: "dialogs in a click, on leaving and during a load", ownTab: true,
			html: `<button onclick="this.after(prompt('Your name?', 'Nobody')); onbeforeunload = (e) => e.preventDefault()">Ask</button>`,
			more: pages{"/next": `<script>alert('Welcome')</script><h1>Loaded</h1>`},
			run: func(a *agent) {
				a.says(a.click("Ask"), `dialog: prompt "Your name?"`)
				a.refused("snapshot", nil, "Your name?")
				a.says(a.do("dialog", args{"accept": true, "text": "Ana"}), "+ text: Ana")
				a.refused("dialog", args{"accept": true}, "no dialog")
				a.says(a.do("navigate", a.view(args{"url": a.URL + "/next"})), "beforeunload")
				a.says(a.do("dialog", args{"accept": false}), "No changes")
				a.do("navigate", a.view(args{"url": a.URL + "/next"}))
				a.says(a.do("dialog", args{"accept": true}), `alert "Welcome"`)
				a.says(a.do("dialog", args{"accept": true}), `heading "Loaded"`)
			},
		},
		{
			name: "popups", ownTab: true,
			html: `<button onclick="window.open('/pop', '', 'width=400')">Sign in</button><a href=/pop>Plain link</a><script>onmessage = (e) => document.body.prepend(e.data)</script>`,
			more: pages{"/pop": `<button onclick="opener.postMessage('Signed in'); setTimeout(() => window.close(), 100)">Allow</button>`},
			run: func(a *agent) {
				a.says(a.click("Sign in"), "new tab: page_name=tab1")
				allow := regexp.MustCompile(`e\d+`).FindString(strings.SplitN(a.do("snapshot", args{"page_name": "tab1"}), "\n", 2)[1])
				a.says(a.do("click", args{"ref": allow, "page_name": "tab1"}), "tab closed: page_name=tab1")
				a.says(a.look(), "Signed in")
				a.says(a.do("click", args{"ref": a.ref("Plain link"), "modifiers": []string{"ControlOrMeta"}}), "page_name=tab2")
			},
		},
		{
			name: "a new tab that opens with a dialog", ownTab: true,
			html: `<a href="/pop?after=100ms" target=_blank>Open</a>`, more: pages{"/pop": `<script>alert('Hello')</script><h1>Behind it</h1>`},
			run: func(a *agent) {
				a.says(a.click("Open"), "page_name=tab1")
				eventually(a, "the dialog", func() bool {
					return strings.Contains(a.try("snapshot", args{"page_name": "tab1"}).Text, `alert "Hello"`)
				})
				a.says(a.do("dialog", args{"accept": true, "page_name": "tab1"}), "Behind it")
			},
		},
		{
			name: "a tab in the background draws frames", ownTab: true,
			html: `<button onclick="let n = 0; const next = () => ++n < 15 ? requestAnimationFrame(next) : this.after('Drawn'); next()">Draw</button>`,
			run: func(a *agent) {
				a.do("navigate", args{"url": a.URL, "page_name": "front"})
				for range 3 { // the browser slows a tab down only after some frames
					a.says(a.click(`"Draw"`), "Drawn")
				}
			},
		},
		{
			name: "uploads",
			html: `<input type=file multiple aria-label=Files><input id=one type=file hidden onchange="this.files[0].text().then(tell)"><button onclick="$('one').click()">Attach</button>`,
			run: func(a *agent) {
				dir := a.TempDir()
				note, link := filepath.Join(dir, "née.txt"), filepath.Join(dir, "link")
				require.NoError(a, os.WriteFile(note, []byte("content"), 0o600))
				require.NoError(a, os.Symlink("/etc/passwd", link))
				a.says(a.do("file_upload", args{"ref": a.ref("Files"), "files": []string{note, note}}), "née.txt | née.txt")
				a.says(a.click("Attach"), "use file_upload")
				a.do("file_upload", args{"ref": a.ref("Attach"), "files": []string{note}})
				a.heard("content")
				a.refused("file_upload", args{"ref": a.ref("Files"), "files": []string{link}}, "--allow-upload")
				a.refused("file_upload", args{"ref": a.ref("Files"), "files": []string{filepath.Join(dir, "none")}}, "not a file")
			},
		},
		{
			name: "downloads overwrite nothing", ownTab: true,
			html: `<a href=/sums.csv>Export</a> <a href=/sums.csv target=_blank>Elsewhere</a>`, more: pages{"/sums.csv": "1,2"},
			run: func(a *agent) {
				var paths []string
				for _, reply := range []string{a.click("Export"), a.do("navigate", a.view(args{"url": a.URL + "/sums.csv"})), a.click("Elsewhere")} {
					m := regexp.MustCompile(`download: "(/.*sums.*csv)"`).FindStringSubmatch(reply)
					require.NotNil(a, m, reply)
					data, err := os.ReadFile(m[1])
					require.NoError(a, err)
					require.Equal(a, "1,2", string(data))
					require.NotContains(a, paths, m[1])
					paths = append(paths, m[1])
				}
			},
		},
		{
			name: "evaluate",
			html: `<p id=p>before</p>`,
			run: func(a *agent) {
				a.says(a.do("evaluate", args{"code": `$('p').textContent = 'after'; ({text: '\n- button [ref=e1]'})`}), `result: {"text":"\n- button [ref\u003de1]"}`, "~ text: after")
				a.says(a.do("evaluate", args{"code": `async () => (await fetch('/api')).status`}), "result: 200")
				a.says(a.do("evaluate", args{"code": `const n = 2; return n * 21`}), "result: 42")
				a.refused("evaluate", args{"code": `missing()`}, "ReferenceError: missing is not defined")
				a.says(a.do("evaluate", args{"code": `Object.keys(window).filter((k) => /tabdelta|probe|retire/i.test(k)).length + String(setTimeout)`}), `"0function`, "[native code]")
			},
		},
	})
}

func TestAllowHost(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{
			"/":       `<a href="ELSEWHERE/secret">Out</a> <a href="ELSEWHERE/popup" target=_blank>Tab</a><iframe src="ELSEWHERE/secret"></iframe><button onclick="fetch('ELSEWHERE/secret').catch(() => {})">Fetch</button>`,
			"/secret": "Barred text", "/popup": "Barred text",
		}, func(o *client.Options) { o.Settings.AllowHosts = []string{"127.0.0.1"} })
		a.says(a.open("/"), "!Barred text")
		a.refused("navigate", args{"url": a.elsewhere()}, `"localhost" is not allowed`, "--allow-host")
		a.says(a.click("Out"), "navigation stopped", "--allow-host")
		a.says(a.click("Fetch"), "request failed", "--allow-host")
		a.click("Tab")
		eventually(t, "the new tab's end", func() bool { return !strings.Contains(a.do("tabs", nil), "tab1") })
		require.False(t, slices.ContainsFunc(a.asked, func(path string) bool {
			return strings.HasSuffix(path, "/secret") || d == launched && strings.HasSuffix(path, "/popup")
		}), a.asked)
		a.lossless()
	})
}

func TestHungAndCrashedPages(t *testing.T) {
	t.Parallel()
	// The loop waits for the server, so that it holds the page without taking a core from the other tests.
	const endless = `tell('later'); for (;;) { const request = new XMLHttpRequest(); request.open('GET', '/api?after=100ms', false); request.send() }`
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<h1>Fine</h1>` + later(endless), "/next": "<h1>Next</h1>"},
			func(o *client.Options) { o.Settings.AllowInternalURLs = true })
		a.open("/")
		a.behindItsBack()
		a.refused("snapshot", nil, "does not respond")
		a.says(a.open("/next"), "Next")
		a.refused("navigate", args{"url": "chrome://crash"})
		a.says(a.open("/next"), "Next")
	})
}

func TestVeryLargePages(t *testing.T) {
	t.Parallel()
	build := func(code string) string {
		return `<button onclick="this.after('Clicked')">Go</button><script>` + code + `</script>`
	}
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{
			"/wide":     build(`document.body.insertAdjacentHTML('beforeend', '<div hidden id=all>' + '<p><b>x</b></p>'.repeat(49000) + '</div>' + '<p><b>y</b></p>'.repeat(1000))`),
			"/deep":     build(`let at = document.body; for (let i = 0; i < 5000; i++) { at = at.appendChild(document.createElement('div')); at.style.display = i < 1100 ? 'contents' : 'none' }`),
			"/text":     build(`document.body.append(Object.assign(document.createElement('p'), {textContent: 'word '.repeat(2e6), style: 'content-visibility:auto;margin-top:9999px'}))`),
			"/shadowed": build(`document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).innerHTML = '<div hidden>' + '<i></i>'.repeat(251000)`),
			"/above":    build(`document.body.insertAdjacentHTML('beforeend', '<div hidden>' + '<i></i>'.repeat(251000))`),
		})
		for path, note := range map[string]string{"/wide": "text: y", "/deep": "nested over 1000 levels", "/text": "more characters are not shown"} {
			a.says(a.open(path), note)
			require.Less(t, len(a.says(a.click("Go"), "Clicked")), 200)
		}
		for _, path := range []string{"/above", "/shadowed"} {
			a.says(a.steps("navigate "+a.URL+path+"; evaluate 6*7"), "note: no snapshot", "over the limit of 250000", "result: 42")
			a.says(a.do("evaluate", args{"code": "7 * 8"}), "result: 56")
			a.refused("snapshot", nil, "over the limit of 250000")
		}
		a.says(a.do("navigate", args{"url": "about:blank"}), "about:blank")
	})
}
