package export

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dop251/goja"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/flow"
)

var update = flag.Bool("update", false, "rewrite the golden tests")

func TestGolden(t *testing.T) {
	dir, err := filepath.Abs("testdata")
	require.NoError(t, err)
	for _, name := range []string{"buy", "shop"} {
		got, err := Playwright(dir, name+".flow", nil)
		require.NoError(t, err)
		if name == "shop" { // The browser tests run its helpers.
			got, _, _ = strings.Cut(got, "\n/**")
		}
		path := filepath.Join(dir, name+".golden")
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(got), 0o600))
		}
		want, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, string(want), got)
	}
}

func exported(t *testing.T, text string) (string, error) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.flow"), []byte("navigate a.test\n"+text), 0o600))
	return Playwright(dir, "a.flow", flow.Vars{"FIXED": "{{x}}'"})
}

func TestSteps(t *testing.T) {
	for text, want := range map[string]string{
		"keyboard type '{{FIXED}} {{{{a}}'":                `type('{{x}}\' {{a}}')`,
		"keyboard type 'a\u2028\n`${b}\\{{NAME}}'":         "type(`a\\u{2028}\\n\\`\\${b}\\\\${env.NAME}`)",
		"click button:Add --in '=Ana | Oat' --exact":       "within('=Oat', within('=Ana', ui.getByRole(",
		"click button:Add --in css:#menu --exact":          "within('css:#menu', ui.getByRole(",
		"click Erase --hold-ms 900":                        ".click({ delay: 900 })",
		"drag Crumb Bin --hold-ms 400":                     ".waitForTimeout(400)",
		"drag Crumb Bin --target-in Left --target-nth 2":   "within('Left', all) })).nth(1)",
		"hover --x 1 --y 2 # a\u2028b":                     `// a\u{2028}b`,
		"expect --url /orders":                             "toHaveURL((url) => addressMeets(url.href, '/orders'))",
		"screenshot --full-page --to a.png":                "screenshot({ fullPage: true, path: 'a.png', type: 'png' })",
		"expect --url orders":                              "toHaveURL((url) => url.href.includes('orders'))",
		"wait --text-gone Saving":                          "getByText(words('Saving')).visible()).toHaveCount(0, { timeout: 10000 })",
		"storage save s.json; storage load s.json":         "setStorageState('s.json')",
		"network block ads.test":                           `route('**/ads.test{,/**}{,?**}', (route) => route.abort())`,
		"expect --target dialog:; click button:OK --exact": "find(ui, 'OK', { role: 'button', exact: true })",
	} {
		got, err := exported(t, text)
		require.NoError(t, err, text)
		require.Contains(t, got, want)
	}
}

func TestRefusalsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"clck Add": "no verb", "click e5": "is a ref", "click": "click takes one of", "click clickable:": "without a name",
		"emulate --locale de": "before the first navigate", "network har a.har": "recordHar", "network block {{A}}": "--var",
		"file_upload A none.txt": "no file", "flow run a.flow": "circle", "expect A --state partial": "no check",
		"evaluate --file a.js": "addScriptTag", "evaluate 1 --to a.json": "leave out --to", "read --to a.md": "no counterpart",
		"collect": "tabdelta replay", "query 'select 1'": "tabdelta replay", "each a.csv 'click {{a}}'": "tabdelta replay",
		"handoff Hello": "no counterpart", "expect A --state ticked": "is unknown",
		"click A --page-name other": "no tab named", "expect --dialog Sure; click A": "a dialog is open",
	} {
		_, err := exported(t, text)
		require.ErrorContains(t, err, "a.flow:2: ", text)
		require.ErrorContains(t, err, want, text)
	}
}

func TestAnExportedTestMatchesAddressesAsExpectDoes(t *testing.T) {
	data, err := os.ReadFile("../verb/testdata/addresses.json")
	require.NoError(t, err)
	var cases map[string]map[string]bool
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	vm := goja.New()
	_, err = vm.RunString(helpersFor(map[string]bool{"addressMeets": true}))
	require.NoError(t, err)
	var addressMeets func(address, url string) bool
	require.NoError(t, vm.ExportTo(vm.Get("addressMeets"), &addressMeets))
	for url, addresses := range cases {
		for address, meets := range addresses {
			assert.Equal(t, meets, addressMeets(address, url), "%s at %s", url, address)
		}
	}
}
