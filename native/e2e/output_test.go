package e2e

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/tabdelta/tabdelta/native/client"
)

func TestAFileGetsAStepsWholeOutput(t *testing.T) {
	t.Parallel()
	const token = "qz-dummy-token-71"
	site := pages{"/": "<article><h1>Minutes</h1>" + strings.Repeat("<p>The motion was carried without a vote against it.</p>", 500) +
		"<p>Signed with " + token + ", see [ref=e1].</p></article><script>let runs = 0</script>"}
	onBoth(t, func(t *testing.T, d *daemon) {
		dir := t.TempDir()
		in := func(name string) string { return filepath.Join(dir, name) }
		content := func(name string) string {
			data, err := os.ReadFile(in(name))
			require.NoError(t, err)
			return string(data)
		}
		secrets := writeFlow(t, dir, "secrets.env", "TOKEN="+token+"\nTOKEN_HOSTS=127.0.0.1\n")
		a := d.agent(t, site, func(o *client.Options) { o.Settings.Secrets = secrets })
		a.steps("navigate " + a.URL + "; read")

		for range 2 { // Neither a baseline nor its own earlier file is in the way.
			require.Less(t, len(a.says(a.do("read", args{"to": in("page.md")}), "saved: ", "lines, ", "!motion")), len(dir)+60)
			require.Equal(t, 500, strings.Count(content("page.md"), "The motion"))
		}
		a.says(content("page.md"), "{{TOKEN}}", "ref=e1", "!"+token)
		a.says(a.steps("evaluate document.body.innerText --to "+in("page.txt")), "saved: ", "!motion")
		a.says(content("page.txt"), "Minutes\n\nThe motion", "{{TOKEN}}", "!"+token)
		a.says(a.do("execute", args{"code": "console.log('[ref=e1]'); return 'z'.repeat(50000)", "to": in("log.txt")}), "(2 lines, 50kB)", "!zz")
		require.Equal(t, "[ref=e1]\n"+strings.Repeat("z", 50000)+"\n", content("log.txt"))
		shot := a.try("screenshot", args{"to": in("page.png")})
		a.says(shot.Text, "saved: ", "screenshot: ")
		require.Nil(t, shot.Image)
		_, err := png.DecodeConfig(strings.NewReader(content("page.png")))
		require.NoError(t, err)

		writeFlow(t, dir, "notes.md", "Mine")
		writeFlow(t, dir, "notes.png", "Mine")
		a.refused("read", args{"to": in("notes.md")}, "no step wrote")
		a.refused("screenshot", args{"to": in("notes.png")}, "another kind")
		a.refused("screenshot", args{"to": in("page.jpg")}, ".png")
		a.refused("read", args{"to": in("found.md"), "search": "motion"}, "search")
		a.refused("evaluate", args{"code": "++runs", "to": in(".profile")}, "hidden")
		a.refused("execute", args{"code": "await evaluate('++runs')", "to": in("absent/log.txt")}, "does not exist")
		a.refused("evaluate", args{"code": "void 0", "to": in("page.txt")}, "nothing to save")
		a.refused("execute", args{"code": "console.log('So far'); throw Error('Halt')", "to": in("log.txt")}, "So far", "Halt")
		a.says(a.steps("evaluate runs"), "result: 0")
		require.Equal(t, "MineMine", content("notes.md")+content("notes.png"))
		a.says(content("page.txt")+content("log.txt"), "Minutes", "zz")
	})
}

func TestEvaluateRunsAFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	library, err := os.ReadFile("testdata/node_modules/moment/min/moment-with-locales.js")
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("#!/usr/bin/env node\r\nreturn `ä\r\nb`\r\n")
	require.NoError(t, err)
	for name, text := range map[string]string{
		"moment.js": string(library), "wide.js": wide, "tally.js": "let calls = 0; window.tally = () => ++calls // Its value is a function.",
		"broken.js": "missing()", ".hidden.js": "1", "binary.js": "\x00\xff",
	} {
		writeFlow(t, dir, name, text)
	}
	onBoth(t, func(t *testing.T, d *daemon) {
		a, out := d.agent(t, pages{"/": "<h1>Diary</h1>"}), t.TempDir()
		month := filepath.Join(out, "month.txt")
		a.steps("navigate " + a.URL + "; evaluate --file " + dir + `/moment.js "moment('2031-03-04').locale('de').format('MMMM')" --to ` + month)
		flow := filepath.Join(out, "month.flow")
		a.steps("screenshot Diary --to " + out + "/title.png; read --to " + out + "/page.md; flow save " + flow)
		require.NoError(t, os.Remove(month))
		require.NoError(t, os.Remove(out+"/title.png"))
		a.says(a.steps("flow run "+flow), "month.txt", "title.png", "page.md")
		require.FileExists(t, out+"/title.png")
		written, err := os.ReadFile(month)
		require.NoError(t, err)
		require.Equal(t, "März", string(written))

		a.says(a.steps("evaluate --file "+dir+"/wide.js"), `result: "ä\nb"`)
		a.says(a.steps("evaluate --file "+dir+"/tally.js calls"), "result: 0")
		a.refused("evaluate", args{"file": dir + "/broken.js", "code": "1"}, "broken.js", "missing is not defined")
		a.refused("evaluate", args{"file": dir + "/.hidden.js"}, "hidden")
		a.refused("evaluate", args{"file": dir + "/binary.js"}, "not UTF-8")
		a.refused("evaluate", args{}, "needs code")
	})
}

func TestTheCommandLineWarnsOfACutReply(t *testing.T) {
	t.Parallel()
	for code, isCut := range map[string]bool{"return 'z'.repeat(20000)": true, "return 'z'": false} {
		var out, warnings bytes.Buffer
		cmd := launched.command(t.Context(), "execute", "--headless", "--client", "cut", code)
		cmd.Stdout, cmd.Stderr = &out, &warnings
		require.NoError(t, cmd.Run(), warnings.String())
		_, cursor, _ := strings.Cut(strings.TrimSpace(out.String()), "nextCursor=")
		require.Equal(t, isCut, cursor != "")
		require.Equal(t, isCut, strings.Contains(warnings.String(), "was cut"), warnings.String())
		require.Contains(t, warnings.String(), cursor)
	}
}
