package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/launch"
)

const exportedShop = `<p id=setting></p><h2>Sign in</h2>
<label>User <input id=user></label><label>Password <input type=password></label><label><input type=checkbox> Agree</label>
<label for=size>Size</label><select id=size><option>Small<option>Large</select>
<button onclick="say('Hello ' + user.value + ' ' + size.value)">Sign in</button>
<table><tr><td>Order 120<td><button onclick="this.replaceWith('Refunded')">Refund</button>
<tr><td>Order 12<td>5<td><button onclick="this.replaceWith('Refunded')">Refund</button><tr><td>Order 13<td>Paid</table>
<div><div><b>Spelt flour</b> <button onclick="say('Flour')">Add</button></div><div><b>Oat</b> <i>Sold out</i></div>
<div><b>Spelt</b> <button onclick="say('In the basket: Spelt')">Add</button></div></div>
<input aria-label=Note><select id=extras aria-label=Extras multiple><option>Salt<option>Nuts<option>Seeds</select>
<button id=crust role=combobox aria-label=Crust aria-expanded=false onclick="crusts.hidden = false; this.ariaExpanded = true">Choose</button>
<div id=crusts role=listbox hidden onclick="this.hidden = true; crust.ariaExpanded = false; say([...extras.selectedOptions].map((o) => o.text) + ' ' + event.target.textContent)">
<div role=option>Softer</div><div role=option>Soft</div></div>
<button onclick="say(prompt('The new name?') + ' ' + confirm('Sure?'))">Rename</button><a href=/orders.csv>Orders</a> <a href=/help target=_blank>Help</a>
<input type=file multiple aria-label=Receipt onchange="say([...this.files].map((f) => f.name))">
<p draggable=true>Crumb</p><p ondragover="event.preventDefault()" ondrop="say('Dropped')">Bin</p>
<iframe src=ELSEWHERE/frame></iframe><p id=said></p>
<script>const say = (text) => said.textContent = text;
fetch('/api/stock?v=1').then((r) => r.json()).then((stock) => setting.textContent =
  [navigator.language, matchMedia('(prefers-color-scheme: dark)').matches && 'dark', stock.left].join(' '))</script>`

// playwrightResult is what Playwright's JSON report says of one test.
type playwrightResult struct {
	Status   string
	Duration int
	Errors   []struct{ Message string }
}

// runExported exports flows, and runs them under Playwright's test runner. It returns the results by the flows' names.
func runExported(t testing.TB, env []string, flows map[string][]string) map[string]playwrightResult {
	dir := t.TempDir()
	modules, err := filepath.Abs("testdata/node_modules")
	require.NoError(t, err)
	require.NoError(t, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	browser, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
	require.NoError(t, err)
	files := map[string]string{"playwright.config.js": fmt.Sprintf(
		"export default { workers: 1, reporter: 'json', timeout: 60000, use: { actionTimeout: 20000, launchOptions: { executablePath: %q } } };", browser)}
	for name, arguments := range flows {
		files[name+".spec.js"] = launched.ok(t, append([]string{"export"}, arguments...)...)
	}
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	cmd := exec.CommandContext(t.Context(), "node", filepath.Join(modules, "@playwright/test/cli.js"), "test", "--config", dir, "--output", filepath.Join(dir, "out"))
	cmd.Env = append(os.Environ(), env...)
	out, _ := cmd.Output() // The report says which tests failed.
	var report struct {
		Suites []struct {
			File  string
			Specs []struct {
				Tests []struct{ Results []playwrightResult }
			}
		}
	}
	require.NoError(t, json.Unmarshal(out, &report), "%s", out)
	require.Len(t, report.Suites, len(flows), "%s", out)
	results := map[string]playwrightResult{}
	for _, suite := range report.Suites {
		results[strings.TrimSuffix(suite.File, ".spec.js")] = suite.Specs[0].Tests[0].Results[0]
	}
	return results
}

func TestExportedFlowRunsUnderPlaywright(t *testing.T) {
	t.Parallel()
	shop := func(page string) []string {
		s := serve(t, pages{"/": page, "/orders.csv": "12", "/help": "Advice <script>document.write(navigator.language)</script>",
			"/frame": `<button onclick="this.replaceWith('Frame clicked')">In frame</button>`})
		return []string{"../internal/export/testdata/shop.flow", "--var", "SITE=" + s.URL}
	}
	// The failing flow sorts last, since Playwright starts another browser after a failure.
	results := runExported(t, []string{"PASSWORD=dummy"}, map[string][]string{
		"sound": shop(exportedShop), "wrong": shop(strings.Replace(exportedShop, "In the basket: Spelt", "In the basket: Spelts", 1)),
	})
	require.Equal(t, "passed", results["sound"].Status, results["sound"].Errors)
	require.Equal(t, "failed", results["wrong"].Status)
	require.Contains(t, results["wrong"].Errors[0].Message, "basket")
}

// BenchmarkReplay holds a replay beside the same steps through do, and beside its exported test. The targets are 1.2 and 1.
func BenchmarkReplay(b *testing.B) {
	s := serve(b, pages{"/": `<input aria-label=Item id=item><button onclick="said.textContent = 'Added ' + item.value">Add</button><p id=said></p>` + padding})
	steps := "navigate " + s.URL + "\n"
	for i := range 10 {
		steps += fmt.Sprintf("type textbox:Item rye%d --exact\nclick button:Add --exact\nexpect 'Added rye%[1]d'\n", i)
	}
	file := filepath.Join(b.TempDir(), "add.flow")
	require.NoError(b, os.WriteFile(file, []byte(steps), 0o600))
	d := ownDaemon(b, headless)
	d.ok(b, "do", steps, "--isolated", "--headless")
	var do, replay, test, runner []time.Duration
	for b.Loop() {
		do = append(do, timed(func() { d.ok(b, "do", steps, "--isolated") }))
		replay = append(replay, timed(func() { d.ok(b, "replay", file) }))
		runner = append(runner, timed(func() {
			result := runExported(b, nil, map[string][]string{"add": {file}})["add"]
			require.Equal(b, "passed", result.Status, result.Errors)
			test = append(test, time.Duration(result.Duration)*time.Millisecond)
		}))
	}
	b.ReportMetric(median(replay)/1e6, "replay-ms")
	b.ReportMetric(median(replay)/median(do), "x-do")
	b.ReportMetric(median(replay)/median(test), "x-playwright-test")
	b.ReportMetric(median(replay)/median(runner), "x-playwright-run")
}

func TestAnExportedHeaderStaysWithItsHost(t *testing.T) {
	t.Parallel()
	// The server is two hosts, 127.0.0.1 and localhost. It shows every header that starts with X.
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if to := r.URL.Query().Get("to"); to != "" {
			http.Redirect(w, r, to, http.StatusTemporaryRedirect)
			return
		}
		seen := "Seen"
		for _, name := range slices.Sorted(maps.Keys(r.Header)) {
			if strings.HasPrefix(name, "X-") {
				seen += " " + name + " " + r.Header.Get(name)
			}
		}
		body, _ := io.ReadAll(r.Body)
		_, _ = fmt.Fprintf(w, "%s end%s", seen, body)
	}))
	defer s.Close()
	fetches := func(address, want string) string {
		return fmt.Sprintf(`evaluate "fetch('%s', {method: 'POST', body: ' posted'}).then((r) => r.text(), () => 'Failed').then((text) => { if (text !== '%s') throw Error('%[1]s: ' + text) })"`, address, want)
	}
	const with, without = "Seen X-Team blue end", "Seen end"
	steps := []string{
		`network mock "**/early" --body Early`, "navigate HERE/", `emulate --header "X-Team: blue"`, `network block "**/late"`,
		fetches("/", with+" posted"), fetches("/?to=/next", with+" posted"), fetches("/?to=THERE/", without+" posted"),
		fetches("/early", "Early"), fetches("/late", "Failed"),
		"network clear", fetches("/early", with+" posted"),
		"navigate HERE/?to=THERE/", "expect '" + without + "'", "navigate THERE/?to=HERE/", "expect '" + with + "'",
		`emulate --header "X-Team: green"`, fetches("/", "Seen X-Team green end posted"),
		"emulate --reset", fetches("/", without+" posted"),
		`emulate --header "X-Team: red" --header-host localhost`, fetches("THERE/", "Seen X-Team red end posted"),
		"navigate THERE/ --in-session guest", "expect '" + without + "' --page-name guest",
	}
	hosts := strings.NewReplacer("HERE", s.URL, "THERE", strings.Replace(s.URL, "127.0.0.1", "localhost", 1))
	file := writeFlow(t, t.TempDir(), "header.flow", hosts.Replace(strings.Join(steps, "\n")))
	launched.ok(t, "replay", file)
	result := runExported(t, nil, map[string][]string{"header": {file}})["header"]
	require.Equal(t, "passed", result.Status, result.Errors)
}
