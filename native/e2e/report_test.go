package e2e

import (
	"bytes"
	"encoding/base64"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// flowFolder is a folder of files, in which commands run.
type flowFolder struct {
	*testing.T
	dir string
}

func newFlowFolder(t *testing.T, files map[string]string) flowFolder {
	f := flowFolder{t, t.TempDir()}
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600))
	}
	return f
}

func (f flowFolder) read(name string) string {
	data, err := os.ReadFile(filepath.Join(f.dir, name))
	require.NoError(f, err)
	return string(data)
}

// replay runs the command, and calls meanwhile with its process if that is not nil.
func (f flowFolder) replay(words string, meanwhile func(*os.Process)) (string, int) {
	var out bytes.Buffer
	cmd := launched.command(f.Context(), strings.Fields("replay --launch --headless "+words)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = f.dir, &out, &out
	require.NoError(f, cmd.Start())
	if meanwhile != nil {
		meanwhile(cmd.Process)
	}
	_ = cmd.Wait() // The status is the result.
	return out.String(), cmd.ProcessState.ExitCode()
}

// openReport shows a report to an agent in a session of its own.
func (f flowFolder) openReport(name string) *agent {
	a := launched.agent(f, nil, func(o *client.Options) { o.Isolated, o.Settings.AllowFileURLs = true, true })
	a.do("navigate", args{"url": "file://" + filepath.Join(f.dir, name)})
	return a
}

// TestReportOfAShop saves the report's picture where TABDELTA_PICTURES says.
func TestReportOfAShop(t *testing.T) {
	t.Parallel()
	shop, err := os.ReadFile("testdata/report-shop.html")
	require.NoError(t, err)
	s := serve(t, pages{"/": string(shop)})
	f := newFlowFolder(t, map[string]string{
		"open.flow":  "emulate --viewport 1000x560\nnavigate " + s.URL,
		"login.flow": "flow run open.flow\nfill_form Name={{USER}} Password={{PASSWORD}}\nclick 'button:Sign in' --exact",
		"buy.flow":   "flow run login.flow\nclick button:Add --in Brioche --exact\nexpect 'Total 4.80'\nclick 'button:Check out' --exact\nclick button:Pay --exact\nexpect 'Order placed'",
	})
	out, status := f.replay("open.flow buy.flow --var USER=margarethe --var PASSWORD=dummy-pw-4 --timeout 1s --report r.html --junit j.xml", nil)
	require.Equal(t, 1, status, out)
	require.Contains(t, f.read("j.xml"), `file="buy.flow" line="5"`)
	a := f.openReport("r.html")
	a.says(a.do("read", args{}), "1 of 2 flows failed", "buy.flow:5", "Nearest names", "request failed: 404 POST /api/checkout", "order.id is undefined", "Something went wrong", "not run")
	marks := `[...document.querySelectorAll('.failed .strip svg')].map((picture) => picture.querySelectorAll('.halo').length).join('')`
	a.says(a.do("evaluate", args{"code": marks}), `0211110"`)
	a.do("emulate", args{"viewport": "1180x1000"})
	if dir := os.Getenv("TABDELTA_PICTURES"); dir != "" {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "report.png"), a.try("screenshot", args{}).Image, 0o644))
	}
	a.says(a.do("do", args{"steps": `click 'css:.strip [href="#flow1-step3"]'; click "Enlarge the picture of step 3"; expect "Step 3. Click or press Esc to close"; keyboard press Escape; expect "Esc to close" --gone`}), "is gone")
	a.do("emulate", args{"viewport": "360x700"})
	a.says(a.do("evaluate", args{"code": "document.documentElement.scrollWidth <= innerWidth"}), "result: true")
}

func TestReportHidesValuesAndRunsNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, pages{"/": `<body style="font: bold 40px sans-serif"><p style=color:blue>In the open</p><p style=color:red>dummy-var-7 dummy-secret-8</p>
		<p id=markup></p><button onclick="alert('Saved')">Save</button>
		<script>document.title = markup.textContent = '<img src=' + location + 'leak><script>document.title = "ran"<\/script>'</script>`})
	f := newFlowFolder(t, map[string]string{
		"secrets.env": "KEY=dummy-secret-8\nKEY_HOSTS=*",
		"a.flow":      "emulate --viewport 700x300\nnavigate " + s.URL + "\nclick Save\ndialog --accept\nevaluate 'alert(1)'\ndialog --accept\ntabs close --page-name main",
	})
	out, status := f.replay("a.flow --var USER=dummy-var-7 --secrets secrets.env --report r.html", nil)
	require.Zero(t, status, out)
	report := f.read("r.html")
	require.NotContains(t, report, "dummy-")
	var red, blue int
	for _, found := range regexp.MustCompile(`data:image/jpeg;base64,([^)]+)`).FindAllStringSubmatch(report, -1) {
		picture, err := jpeg.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(found[1])))
		require.NoError(t, err)
		for y := range 250 {
			for x := range 700 {
				if r, g, b, _ := picture.At(x, y).RGBA(); r > g+0x6000 && r > b+0x6000 {
					red++
				} else if b > r+0x6000 {
					blue++
				}
			}
		}
	}
	require.Zero(t, red, "the values are drawn in red")
	require.Greater(t, blue, 1000, "other text is drawn in blue")

	a := f.openReport("r.html")
	a.says(a.do("read", args{}), "{{USER}} {{KEY}}", "leak", "a dialog of the browser blocks the page", "no tab is open")
	a.says(a.do("evaluate", args{"code": `[document.title, document.scripts.length, document.images.length, performance.getEntriesByType('resource').length].join()`}), "a.flow passed", "replay,0,0,0")
	s.mu.Lock()
	defer s.mu.Unlock()
	require.NotContains(t, strings.Join(s.asked, " "), "leak")
}

func TestReportFilesAreCheckedFirstAndWrittenAfterAnInterrupt(t *testing.T) {
	t.Parallel()
	s := serve(t, pages{"/": "<script>tell('ran')</script>"})
	steps := "navigate " + s.URL + "\nwait Never"
	f := newFlowFolder(t, map[string]string{"a.flow": "flow run part.txt", "part.txt": steps, "old.xml": "old"})
	for flags, cause := range map[string]string{
		"--junit old.xml --report no/r.html": "--report cannot write no/r.html",
		"--junit .":                          "--junit cannot write .",
		"--report ./part.txt":                "would overwrite part.txt",
		"--junit b.flow":                     "named as a flow",
		"--junit same --report ./same":       "the same file",
	} {
		out, status := f.replay("a.flow "+flags, nil)
		require.Equal(t, 2, status, out)
		require.Contains(t, out, cause)
	}
	require.Empty(t, s.tellings())
	require.Equal(t, []string{steps, "old"}, []string{f.read("part.txt"), f.read("old.xml")})
	require.NoFileExists(t, filepath.Join(f.dir, "same"))

	out, status := f.replay("a.flow --junit old.xml --report r.html", func(p *os.Process) {
		eventually(t, "the flow runs", func() bool { return len(s.tellings()) > 0 })
		require.NoError(t, p.Signal(os.Interrupt))
	})
	require.Equal(t, 2, status, out)
	require.Contains(t, f.read("old.xml"), `<error message="the run was interrupted"`)
	require.Contains(t, f.read("r.html"), "stopped at step")
}
