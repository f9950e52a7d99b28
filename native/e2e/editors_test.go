package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// sourceCode would come out changed if it were typed key by key.
const sourceCode = "function f(a) {\n\tif (a) {\n\n        return [\"é\", (1\n}\n\n\n  <b>end"

// In each page, start is the first text, and held() gives what the library itself holds.
func editorPages(t *testing.T) map[string]string {
	bundler := exec.CommandContext(t.Context(), "go", "tool", "esbuild", "--bundle", "--minify", "--global-name=CM")
	bundler.Dir, bundler.Stdin = "testdata", strings.NewReader(`export { EditorView, basicSetup } from 'codemirror'`)
	codeMirror6, err := bundler.Output()
	require.NoError(t, err)
	return map[string]string{
		"Monaco": `<script src=/npm/monaco-editor/min/vs/loader.js></script><script>require.config({ paths: { vs: '/npm/monaco-editor/min/vs' } });
			require(['vs/editor/editor.main'], () => {
				const editor = monaco.editor.create($('box'), { value: start, language: 'java', ariaLabel: 'Code', editContext: !location.search });
				window.held = () => editor.getValue(); delete window.monaco; tell('ready') })</script>`,
		"CodeMirror 5": `<link rel=stylesheet href=/npm/codemirror5/lib/codemirror.css><script src=/npm/codemirror5/lib/codemirror.js></script>
			<script src=/npm/codemirror5/mode/javascript/javascript.js></script><script src=/npm/codemirror5/addon/edit/closebrackets.js></script>
			<script>{ $('box').innerHTML = '<label for=area>Code</label><textarea id=area></textarea>'; $('area').value = start;
				const editor = CodeMirror.fromTextArea($('area'), { lineNumbers: true, autoCloseBrackets: true }); window.held = () => editor.getValue(); tell('ready') }</script>`,
		"CodeMirror 6": `<style>.cm-editor { height: 300px }</style><script>` + string(codeMirror6) + `</script><script>{
				const view = new CM.EditorView({ doc: start, parent: $('box'), extensions: [CM.basicSetup, CM.EditorView.contentAttributes.of({ 'aria-label': 'Code' })] });
				window.held = () => view.state.doc.toString(); tell('ready') }</script>`,
		"Ace": `<script src=/npm/ace-builds/src-min-noconflict/ace.js></script><script>{
				const editor = ace.edit($('box'), { value: start, mode: 'ace/mode/java' }); window.held = () => editor.getValue(); tell('ready') }</script>`,
	}
}

func numberedLines(count int) string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprintf("\tentry(%d);", i+1)
	}
	return strings.Join(lines, "\n")
}

// holds checks the text that the page's function held() returns.
func (a *agent) holds(text string) {
	a.Helper()
	a.says(a.do("evaluate", args{"code": fmt.Sprintf("held() === %q || held().slice(0, 300)", text)}), "result: true")
}

func TestCodeEditors(t *testing.T) {
	t.Parallel()
	all := editorPages(t)
	for name := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // Most of the time goes to the editors' own timers.
			a := openEditor(t, launched, all[name], "/")
			readAndReplace(a)
			writeExactly(a)
			fillAndEmpty(a)
		})
	}
	t.Run("Monaco with a textarea", func(t *testing.T) { writeExactly(openEditor(t, launched, all["Monaco"], "/?textarea")) })
	t.Run("extension", func(t *testing.T) { readAndReplace(openEditor(t, throughExtension, all["CodeMirror 5"], "/")) })
}

func TestAnEditorIsReachedWithoutThePagesBuiltIns(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "replaced globals and methods",
		html: `<div id=box class=CodeMirror style="height:90px"><div><textarea aria-label=Code></textarea></div></div><script>let got = '';
			$('box').CodeMirror = { getValue: () => 'one\ntwo', getOption() {}, firstLine: () => 0, lineSeparator: () => '\r\n',
				setSelection(a, b) { got += a.line + ':' + a.ch + '-' + b.line + ':' + b.ch }, replaceSelections(texts) { tell(got + '/' + texts[0].length) } };
			Boolean = performance.dispatchEvent = String.prototype.replaceAll = String.prototype.split = Array.prototype.map = () => { throw new Error('broken') }</script>`,
		run: func(a *agent) {
			a.says(a.tree(), `one\ntwo`)
			a.try("type", args{"ref": a.ref("textbox"), "text": "a\nb", "replace": "wo"})
			a.heard("1:1-1:3/4")
		},
	}})
}

// openEditor loads an editor that holds 500 lines, beside an article.
func openEditor(t *testing.T, d *daemon, html, path string) *agent {
	long := numberedLines(500)
	start := fmt.Sprintf(`<main><h1>Edit</h1><p>%s</main><div id=box style="height:330px"></div><script>const start = %q</script>`, strings.Repeat("Some words, of an article. ", 40), long)
	a := d.agent(t, pages{"/": start + html})
	a.open(path)
	a.heard("ready")
	eventually(t, "the editor's lines", func() bool { a.look(); return strings.Contains(a.tree(), "entry(2)") })
	a.says(a.tree(), "[partial]", "!entry(400)", "!text: 1")
	require.Equal(t, 1, strings.Count(a.tree(), "entry(2)"))
	return a
}

func readAndReplace(a *agent) {
	ref, long := a.ref("textbox"), numberedLines(500)
	a.says(a.do("read", args{"max_chars": 100_000}), long)

	a.refused("type", args{"ref": ref, "text": "x", "replace": "entry(25"}, "refused:", "11 times")
	a.refused("type", args{"ref": ref, "text": "x", "replace": "absent"}, "refused:", "does not hold")
	a.refused("type", args{"ref": ref, "text": numberedLines(12)}, "refused:", "would drop the rest")
	a.holds(long)
	a.says(a.do("type", args{"ref": ref, "text": "if (x) {\n\n", "replace": "entry(250);"}), "has 502 lines", "if (x) {", "!toast:")
	a.holds(strings.Replace(long, "entry(250);", "if (x) {\n\n", 1))
}

func writeExactly(a *agent) {
	a.says(a.write("textbox", sourceCode), "!note:", "!toast:")
	a.holds(sourceCode)
	a.says(a.tree(), `function f(a) {\n\tif (a) {\n\n        return ["é", (1\n}\n\n\n  <b>end`, "![partial]")
	a.says(a.do("read", args{"selector": "#box"}), sourceCode)
	a.do("keyboard", args{"action": "paste", "text": "(\n\t{"})
	a.holds(sourceCode + "(\n\t{")
	a.says(a.tree(), `{\n\tif (a)`)
}

func fillAndEmpty(a *agent) {
	a.says(a.write("textbox", numberedLines(5000)), "has 5000 lines")
	a.holds(numberedLines(5000))
	a.says(a.write("textbox", ""), "!note:")
	a.holds("")
	a.click("textbox")
	a.do("keyboard", args{"action": "type", "text": "42"})
	a.holds("42")
	a.lossless()
}

// No other test may use the value, since the shared daemon goes on masking it.
func TestASecretIsTypedIntoAnEditor(t *testing.T) {
	t.Parallel()
	const value = `qz-editor("[key`
	path := filepath.Join(t.TempDir(), "secrets.env")
	require.NoError(t, os.WriteFile(path, []byte("KEY='"+value+"'\nKEY_HOSTS=127.0.0.1\n"), 0o600))
	all := editorPages(t)
	for _, name := range []string{"Monaco", "CodeMirror 5", "CodeMirror 6"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := launched.agent(t, pages{"/": `<div id=box style="height:330px"></div><script>const start = 'old'</script>` + all[name]},
				func(o *client.Options) { o.Settings.Secrets = path })
			a.open("/")
			a.heard("ready")
			eventually(t, "the editor's line", func() bool { a.look(); return strings.Contains(a.tree(), "old") })
			a.says(a.write("textbox", "key = {{KEY}}")+a.look()+a.do("read", args{"selector": "#box"}), "{{KEY}}", "!qz-editor")
			a.holds("key = " + value)
		})
	}
}
