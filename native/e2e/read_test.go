package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var essay = strings.Repeat("<p>Rivers carry silt from the hills, and leave it where the current slows, year after year, until the bed has risen above the plain.</p>", 12)

func TestReading(t *testing.T) {
	t.Parallel()
	play(t, []scene{
		{
			name: "the live article",
			html: `<nav><a href=/>Home</a></nav><article><h2>Deltas</h2>` + essay + `<p id=p>Old claim. <a href="more?a=1">More</a></p><p hidden>Unseen</p><div id=host></div><iframe src="ELSEWHERE/frame"></iframe>
				<pre><code class=language-go>if a &lt; b {<br>	c()<br>}</code></pre><table><tr><th>River<th>Uses<tr><td>Nile<td><ul><li>crops<li>boats</ul></table></article>
				<button onclick="$('p').firstChild.data='New claim. '">Edit</button><script>$('host').attachShadow({mode: 'closed'}).innerHTML = '<h3>In shadow</h3>'</script>`,
			more: pages{"/frame": "<p>In a frame</p>"},
			run: func(a *agent) {
				a.says(a.do("read", nil), "# Test\n", "## Deltas", "[More]("+a.URL+"/more?a=1)", "### In shadow", "In a frame", "```go\nif a < b {\n\tc()\n}\n```", "| Nile | crops", "!Unseen", "!Home", "!unrelated")
				a.says(a.do("read", nil), "No changes", "full_snapshot")
				a.says(a.do("read", args{"format": "html", "selector": "#p"}), `<p id="p">Old claim. <a href="`)
				a.click("Edit")
				a.says(a.do("read", args{"search": "CLAIM"}), "found: 1 match", "New claim")
				a.says(a.do("read", nil), "@@ -", "\n-Old claim", "\n+New claim", "!Deltas")
				a.refused("read", args{"selector": "aside"}, "matches nothing")
				first := a.try("read", args{"full_snapshot": true, "max_chars": 1500})
				a.says(a.do("read", args{"cursor": first.NextCursor}), "Nile")
			},
		},
		{
			name: "a script's looks are its own",
			html: `<p id=n>Count 0</p><button onclick="$('n').textContent='Count ' + ++window.n">Add</button><input aria-label=Note><script>window.n = 0</script>`,
			run: func(a *agent) {
				code := `await snapshot({interactiveOnly: false}); console.log(await click('` + a.ref("Add") + `'));
					await new Promise((done) => setTimeout(done, 5)); await type('` + a.ref("Note") + `', 'hi', {pressEnter: true});
					state.seen = new Set([await evaluate((k) => window.n * k, 7)]); return snapshot({interactiveOnly: false})`
				a.says(a.do("execute", args{"code": code}), "~ text: Count 1", "showDiffSinceLastCall: false")
				a.says(a.look(), "~ text: Count 1", "]: hi")
				require.Equal(a, "[7]", a.do("execute", args{"code": "return state.seen"}))
				a.says(a.do("execute", args{"code": "return cleanHTML('#n', {maxContentLen: 3})"}), ">Cou…<")
			},
		},
	})
}

func TestScriptFaults(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": "<h1>Alive</h1>"})
	a.open("/")
	a.do("execute", args{"code": "state.kept = 5"})
	for code, facts := range map[string][]string{
		"console.log('so far')\nlet = = 1":                        {"line 2: SyntaxError"},
		"console.log('so far')\n\nnull.x":                         {"line 3: TypeError", "so far"},
		"\nawait click('e99999')":                                 {"line 2: ", "e99999 is unknown"},
		"throw 'plain'":                                           {"threw plain"},
		"await new Promise(() => {})":                             {"nothing can settle"},
		"const f = () => f(); f()":                                {"deeper than"},
		"const all = []; for (;;) all.push(new ArrayBuffer(1e7))": {"memory limit"},
		"for (;;) console.log('x'.repeat(1e5))":                   {"output limit"},
		"return require('fs')":                                    {"require is not defined"},
		"return fetch('/')":                                       {"fetch is not defined"},
	} {
		a.refused("execute", args{"code": code}, facts...)
	}
	for _, code := range []string{"for (;;);", "setInterval(() => {}, 10); await new Promise(() => {})", "await wait({timeoutMs: 9000})"} {
		a.refused("execute", args{"code": "console.log('begun');" + code, "timeout_ms": 1000}, "time limit", "begun")
	}
	require.Equal(t, "5", a.do("execute", args{"code": "return state.kept"}))
	require.Equal(t, "No changes", a.look())

	file := filepath.Join(t.TempDir(), "job.js")
	require.NoError(t, os.WriteFile(file, []byte("\ufeffawait navigate('"+a.URL+"')\r\nreturn pageMarkdown()"), 0o600))
	require.Contains(t, launched.ok(t, "run", file, "--client", "scripted"), "# Alive")
}

func TestTitlesAndChoicesAreToldAsShown(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<select multiple><option selected>bug<option>idea<option selected>urgent</select><script>document.title = 'Labels'</script>`})
		a.open("/")
		a.says(a.do("read", nil), "bug, urgent")
		eventually(t, "the title", func() bool { return strings.Contains(a.do("tabs", nil), `"Labels"`) })
	})
}
