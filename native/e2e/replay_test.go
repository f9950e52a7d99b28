package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// grocer shows its goods only after the login, and enables them later still.
var grocer = pages{"/receipt": "Paid", "/": `<form onsubmit="event.preventDefault(); signIn()"><input id=user aria-label=User><input id=pw type=password aria-label=Password><button>Sign in</button></form>
	<p id=hello></p><input id=note aria-label=Note><label><input type=checkbox id=wrap>Wrap</label><select id=size aria-label=Size><option>Small<option>Large</select>
	<input type=file id=label aria-label=Label><ul id=goods></ul><p id=basket></p><a href=/receipt target=_blank>Receipt</a><script>
	function signIn() {
		hello.textContent = 'Welcome, ' + user.value;
		goods.innerHTML = ['Rye', 'Spelt'].map((good) => '<li>' + good + ' <button disabled onclick="add(this)">Add</button>').join('');
		label.onchange = () => setTimeout(() => goods.querySelectorAll('button').forEach((b) => b.disabled = false), 2500);
	}
	function add(button) {
		if (!confirm('Sure?')) return;
		basket.textContent = 'In the basket: ' + button.previousSibling.data;
		tell([basket.textContent.trim(), pw.value, note.value, wrap.checked, size.value, label.files[0].name].join('|'));
	}</script>`}

func writeFlow(t testing.TB, dir, name, text string) string {
	path := filepath.Join(dir, name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestAStoredFlowReplays(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, grocer)
	const sample = "testdata/flows-v1/order.flow"
	out := launched.ok(t, "replay", sample, sample, "--parallel", "2", "--base-url", a.URL, "--var", "PASSWORD=--dummy; {{x}}", "--var", "FRIEND=ben")
	a.says(out, "order.flow", "!dummy")
	a.heard("Test /receipt")
	const order = "In the basket: Spelt|--dummy; {{x}}|{{gift}} for ben|true|Large|label.txt"
	require.Equal(t, 2, strings.Count(strings.Join(a.tellings(), "\n"), order), a.tellings())
}

func TestReplayStopsAtItsFirstFault(t *testing.T) {
	t.Parallel()
	a, dir := launched.agent(t, grocer), t.TempDir()
	start := "navigate " + a.URL + "\nevaluate 'tell(\"ran\")'\n"
	for step, want := range map[string]string{
		"clik Add":                  `"clik" is no verb`,
		"click e5":                  "e5 is a ref",
		"expect --target e5":        "e5 is a ref",
		"type User {{WHO}}":         "{{WHO}} is not defined",
		"file_upload Label absent":  `"absent" is not a file`,
		"navigate file:///":         "--allow-file-urls",
		"click Add --allow-host a":  "unknown flag",
		"flow save other.flow":      "only run",
		"flow run bad.flow":         "in a circle",
		"file_upload Label /bin/sh": "--allow-upload",
	} {
		a.refused("flow", args{"action": "run", "file": writeFlow(t, dir, "bad.flow", start+step)}, "bad.flow:3: ", want, "None of the flow")
	}
	good := writeFlow(t, dir, "good.flow", start)
	out, status := launched.run(t, "replay", good, writeFlow(t, dir, "bad.flow", start+"type User {{WHO}}"))
	require.Equal(t, 2, status, out)
	a.says(out, "bad.flow:3: ")
	require.Empty(t, a.tellings())

	failing := writeFlow(t, dir, "fail.flow", start+"type User {{WHO}}\nclick 'button:Sign up {{WHO}}' --exact\nevaluate 'tell(\"went on\")'")
	out, status = launched.run(t, "replay", failing, good, "--timeout", "300ms", "--var", "WHO=dummy-name")
	require.Equal(t, 1, status, out)
	a.says(out, "fail.flow:4", `nearest: button "Sign in"`, "good.flow", "!dummy-name")
	require.NotContains(t, a.tellings(), "went on")
}

func TestReplayTakesNothingNear(t *testing.T) {
	t.Parallel()
	a, dir := launched.agent(t, pages{"/": `<ul><li>Order 120 <button onclick="tell('refunded')">Refund</button></ul>`}), t.TempDir()
	file := writeFlow(t, dir, "refund.flow", `navigate about:blank; network mock http://recorded.invalid/stock --body mocked
		navigate http://recorded.invalid/stock; expect mocked --url http://recorded.invalid/stock
		navigate http://recorded.invalid/; click Refund --in {{ORDER}}`)
	out, status := launched.run(t, "replay", file, "--base-url", a.URL, "--allow-host", "127.0.0.1", "--timeout", "300ms", "--var", "ORDER=Order 12")
	require.Equal(t, 1, status, out)
	a.says(out, "refund.flow:3: click")
	require.Empty(t, a.tellings())

	secrets := writeFlow(t, dir, "secrets.env", "KEY=dummy-flow-key\nKEY_HOSTS=*\n")
	for step, want := range map[string]string{"navigate " + a.URL + "?k={{KEY}}": "can only be typed", "flow run secrets.env": "this is not a flow"} {
		out, status = launched.run(t, "replay", writeFlow(t, dir, "bad.flow", step), "--secrets", secrets)
		require.Equal(t, 2, status, out)
		a.says(out, want, "!dummy-flow-key")
	}
}

func TestAWindowThatClosesItselfIsNoError(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{
			"/":        `<button onclick="window.open('ELSEWHERE/consent')">Sign in</button><p id=out></p><script>onmessage = (e) => out.textContent = 'Hello ' + e.data</script>`,
			"/consent": `<button onclick="opener.postMessage('Ana', '*'); window.close()">Allow</button>`,
		})
		file := writeFlow(t, t.TempDir(), "login.flow", "navigate "+a.URL+"\nclick 'Sign in'\ntabs switch --page-name tab1\nclick Allow\nexpect 'Hello Ana'")
		a.says(a.steps("flow run "+file), "tab closed: page_name=tab1", "Hello Ana")
	})
}

func TestAFlowRunsWithinDo(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, grocer)
		reply := a.steps("navigate " + a.URL + "; flow run testdata/flows-v1/parts/login.flow --var USER=ana --var PASSWORD=dummy")
		a.says(reply, "flow: ran all steps (3)", "Welcome, ana", "!expected:")
		failing := writeFlow(t, t.TempDir(), "fail.flow", "type Note rye\nexpect Never --timeout-ms 50")
		a.refused("do", args{"steps": "evaluate 1; flow run " + failing + "; click Receipt"}, "stopped at step 2: flow: ", "fail.flow:2: expect", "rye", "!new tab")
	})
}
