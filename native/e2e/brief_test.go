package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// briefReader follows an agent's tab in the brief view. It comes through the relay,
// so it has baselines of its own and takes none of the agent's notices.
type briefReader struct {
	*peer
	session string
	replies []core.File
	// tick is that of the scene.
	tick [2]string
}

// followInBrief has a briefReader look at the page after each of the agent's calls.
func (a *agent) followInBrief(d *daemon, tick [2]string) {
	p := dial(a.TB, d.status(a).CDPURL)
	a.brief = &briefReader{peer: p, session: p.attach(a.URL + "/"), tick: tick}
	a.brief.follow()
}

// follow takes in the changes so far. A look that fails, as it does under a dialog, leaves them to the next.
func (r *briefReader) follow() {
	if reply := r.try(r.session, "Tabdelta.snapshot", args{"mode": "brief"}); reply.Err() == nil {
		r.record(cdpconn.Field(reply.Result, "text"))
	}
}

func (r *briefReader) record(reply string) {
	r.replies = append(r.replies, core.File{Name: fmt.Sprint("brief", len(r.replies)), Data: []byte(reply)})
}

func (r *briefReader) snapshot(given args) string {
	r.Helper()
	given["mode"] = "brief"
	return cdpconn.Field(r.call(r.session, "Tabdelta.snapshot", given), "text")
}

var foldLine = regexp.MustCompile(`^- fold ".*" \[fold=(f\d+)\]$`)

var refMark = regexp.MustCompile(` \[ref=e\d+\]`)

// unfolded returns the lines of a tree, with what each fold holds in its place.
func (r *briefReader) unfolded(tree string) (lines []string) {
	for line := range strings.Lines(tree) {
		line = strings.TrimSpace(line)
		if fold := foldLine.FindStringSubmatch(line); fold != nil {
			lines = append(lines, r.unfolded(r.snapshot(args{"ref": fold[1]}))...)
		} else if strings.HasPrefix(line, "- ") {
			lines = append(lines, line)
		}
	}
	return lines
}

// lossless checks that the replies so far, with their folds, hold the lines of a fresh look.
// Which lines are folded depends on what came before, and one fold may hold lines from several
// places, so the order of the lines counts only where both have folded the same.
func (r *briefReader) lossless() {
	r.Helper()
	r.record(r.snapshot(args{}))
	rebuilt, err := core.Apply(r.replies...)
	require.NoError(r, err)
	told := r.unfolded(strings.Replace(rebuilt, r.tick[0], r.tick[1], 1))
	history := r.replies
	r.replies = nil
	whole := r.snapshot(args{"full_snapshot": true})
	r.record(whole)
	fresh := r.unfolded(whole)
	if slices.ContainsFunc(history, func(f core.File) bool { return strings.HasPrefix(string(f.Data), "reloaded (") }) {
		// After a reload, a line has been told with its new refs only if it has changed.
		for i, line := range fresh {
			if !slices.Contains(told, line) {
				fresh[i] = refMark.ReplaceAllString(line, "")
			}
		}
	}
	if strings.Count(rebuilt, "\n") != strings.Count(treeOf(r, whole), "\n") {
		slices.Sort(told)
		slices.Sort(fresh)
	}
	require.Empty(r, cmp.Diff(fresh, told), "the brief replies were:\n%s", history)
}
