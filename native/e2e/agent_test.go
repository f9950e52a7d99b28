package e2e

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/client"
)

type (
	args  = map[string]any
	pages = map[string]string
)

// site serves pages. In them, tell(x) records what really happened, $ finds an
// element by id, and ELSEWHERE is the same server as another site. The
// packages of testdata/package.json are under /npm/.
type site struct {
	*httptest.Server
	mu          sync.Mutex
	told, asked []string
	// gate holds requests for /gate until it is closed.
	gate chan struct{}
}

const pageStart = `<!doctype html><meta charset=utf-8><title>Test</title><link rel=icon href=data:,><script>
const $ = (id) => document.getElementById(id), tell = (x) => void navigator.sendBeacon('/tell', String(x))</script><body>`

// padding makes a page much longer than any diff of it.
var padding = "<ol>" + strings.Repeat(`<li><a href="/help">An unrelated line of help</a>`, 30) + "</ol>"

func serve(t testing.TB, p pages) *site {
	s := &site{gate: make(chan struct{})}
	// A tab that outlives the test sends a broken request again, and closing the server would wait for that.
	ended := make(chan struct{})
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		if s.asked = append(s.asked, r.Host+r.URL.Path); r.URL.Path == "/tell" {
			s.told = append(s.told, string(body))
		}
		s.mu.Unlock()
		delay, _ := time.ParseDuration(r.URL.Query().Get("after"))
		select {
		case <-time.After(delay):
		case <-ended:
		case <-r.Context().Done():
		}
		switch page, found := p[r.URL.Path]; {
		case r.URL.Path == "/gate":
			select {
			case <-s.gate:
			case <-ended:
			case <-r.Context().Done():
			}
		case strings.HasPrefix(r.URL.Path, "/npm/"):
			http.StripPrefix("/npm/", http.FileServer(http.Dir("testdata/node_modules"))).ServeHTTP(w, r)
		case found && strings.HasSuffix(r.URL.Path, ".csv"):
			w.Header().Set("Content-Type", "text/csv")
			w.Header().Set("Content-Disposition", "attachment")
			_, _ = io.WriteString(w, page)
		case found:
			_, _ = io.WriteString(w, pageStart+strings.ReplaceAll(page, "ELSEWHERE", s.elsewhere()))
		case r.URL.Path != "/tell" && r.URL.Path != "/api":
			http.NotFound(w, r)
		}
	}))
	s.Start()
	t.Cleanup(func() {
		close(ended)
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

func (s *site) elsewhere() string { return strings.Replace(s.URL, "127.0.0.1", "localhost", 1) }

func (s *site) tellings() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.told)
}

// agent knows of its main tab only what replies told it.
type agent struct {
	testing.TB
	*site
	client      *client.Client
	replies     []core.File
	interactive bool
	// brief, if not nil, follows the same tab in the brief view.
	brief *briefReader
}

func (d *daemon) agent(t testing.TB, p pages, configure ...func(*client.Options)) *agent {
	o := d.options()
	for _, change := range configure {
		change(&o)
	}
	a := &agent{TB: t, site: serve(t, p), client: client.New(o)}
	t.Cleanup(a.client.Close)
	return a
}

func (a *agent) try(tool string, given args) client.Result {
	a.Helper()
	result, err := a.client.Call(a.Context(), tool, given)
	require.NoError(a, err)
	if given["page_name"] == nil && given["selector"] == nil && tool != "read" && tool != "execute" {
		a.record(tool, result.Text)
	}
	if a.brief != nil {
		a.brief.follow()
	}
	return result
}

func (a *agent) record(tool, reply string) {
	a.replies = append(a.replies, core.File{Name: fmt.Sprint(tool, len(a.replies)), Data: []byte(reply)})
}

func (a *agent) do(tool string, given args) string {
	a.Helper()
	result := a.try(tool, given)
	require.False(a, result.IsError, "%s %v: %s", tool, given, result.Text)
	return result.Text
}

func (a *agent) refused(tool string, given args, facts ...string) {
	a.Helper()
	result := a.try(tool, given)
	require.True(a, result.IsError, "%s %v: %s", tool, given, result.Text)
	a.says(result.Text, facts...)
}

func (a *agent) view(more args) args {
	more["interactive_only"], more["max_chars"] = a.interactive, 5_000_000
	return more
}

func (a *agent) open(path string) string {
	a.Helper()
	a.replies = nil
	return a.do("navigate", a.view(args{"url": a.URL + path}))
}

func (a *agent) look() string {
	a.Helper()
	return a.do("snapshot", a.view(args{}))
}

func (a *agent) tree() string {
	a.Helper()
	tree, err := core.Apply(a.replies...)
	require.NoError(a, err)
	return tree
}

// refs returns those of the lines that hold a text.
func (a *agent) refs(text string) (refs []string) {
	a.Helper()
	for _, m := range regexp.MustCompile(`(?m)^.*`+regexp.QuoteMeta(text)+`.*\[ref=(e\d+)\]`).FindAllStringSubmatch(a.tree(), -1) {
		refs = append(refs, m[1])
	}
	require.NotEmpty(a, refs, "no %s in:\n%s", text, a.tree())
	return refs
}

func (a *agent) ref(text string) string { a.Helper(); return a.refs(text)[0] }

func (a *agent) click(text string) string { a.Helper(); return a.do("click", args{"ref": a.ref(text)}) }

func (a *agent) write(field, text string) string {
	a.Helper()
	return a.do("type", args{"ref": a.ref(field), "text": text})
}

// says checks that a text holds each fact, and none of those that start with "!".
func (a *agent) says(text string, facts ...string) string {
	a.Helper()
	for _, fact := range facts {
		if absent, ok := strings.CutPrefix(fact, "!"); ok {
			require.NotContains(a, text, absent)
		} else {
			require.Contains(a, text, fact)
		}
	}
	return text
}

func (a *agent) heard(what string) {
	a.Helper()
	for deadline := time.Now().Add(patience); !slices.Contains(a.tellings(), what); time.Sleep(10 * time.Millisecond) {
		require.True(a, time.Now().Before(deadline), "the page told %q, not %q", a.tellings(), what)
	}
}

// behindItsBack runs the page's function later(), which no reply reports.
func (a *agent) behindItsBack() {
	a.Helper()
	close(a.gate)
	a.heard("later")
}

// later is a script whose code runs at behindItsBack.
func later(code string) string {
	return `<script>const beacon = new Image(); onload = () => beacon.src = '/gate'; beacon.onerror = () => { ` + code + `; tell('later') }</script>`
}

// lossless checks that the replies so far give the page that a full snapshot shows.
func (a *agent) lossless() {
	a.Helper()
	brief := a.brief
	a.brief = nil // It need not look after each of the looks below.
	defer func() { a.brief = brief }()
	a.look()
	rebuilt := a.tree()
	a.replies = nil
	a.do("snapshot", a.view(args{"full_snapshot": true}))
	require.Empty(a, cmp.Diff(a.tree(), rebuilt))
	if brief != nil {
		brief.lossless()
	}
}

// scene is a test on a page of its own, which ends with the check of lossless, in its own view and in the brief one.
type scene struct {
	name, html  string
	more        pages
	interactive bool
	// ownTab gives it a new client too. That is for a scene that counts on the first refs or
	// on an empty history or log, or that leaves tabs, downloads or a question on leaving behind.
	ownTab bool
	// tick is what a clock on the page shows at first and in the end, which the brief view does not tell.
	tick [2]string
	run  func(*agent)
}

func play(t *testing.T, scenes []scene) {
	onBoth(t, func(t *testing.T, d *daemon) { d.play(t, scenes) })
}

// play on one daemon is for what the page scripts and the core decide alone, whatever carries them.
// A new tab costs as much as a whole scene, so the scenes take turns in one unless they ask for their own.
func (d *daemon) play(t *testing.T, scenes []scene) {
	shared := client.New(d.options())
	defer shared.Close()
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			c := shared
			if s.ownTab {
				t.Parallel()
				c = client.New(d.options())
				t.Cleanup(c.Close)
			}
			all := pages{"/": s.html + padding}
			maps.Copy(all, s.more)
			a := &agent{TB: t, site: serve(t, all), client: c, interactive: s.interactive}
			a.open("/")
			a.followInBrief(d, s.tick)
			s.run(a)
			a.lossless()
		})
	}
}
