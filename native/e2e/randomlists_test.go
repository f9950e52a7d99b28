package e2e

import (
	_ "embed"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/stretchr/testify/require"
)

//go:embed testdata/randomlist.js
var randomListScript string

// A seed gives the same list on every run. To repeat one, raise TABDELTA_SEEDS
// above it and run 'TestRandomLists/launch/^seed_17$'.
func TestRandomListsAreExactOrIncomplete(t *testing.T) {
	t.Parallel()
	seeds := 16
	if os.Getenv("TABDELTA_TEST_QUICK") != "" {
		seeds = 3
	}
	onBoth(t, func(t *testing.T, d *daemon) {
		for seed := range volume("TABDELTA_SEEDS", seeds) {
			if d == throughExtension {
				seed += 100_000
			}
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				t.Parallel()
				collectRandomList(t, d, seed)
			})
		}
	})
}

func collectRandomList(t *testing.T, d *daemon, seed int) {
	list := newRandomList(seed)
	t.Logf("seed %d: %+v", seed, list.recipe)
	server := httptest.NewServer(list)
	defer server.Close()
	a := d.agent(t, nil)
	a.do("navigate", args{"url": fmt.Sprint(server.URL, "/?page=", list.recipe.Entry)})
	list.armed.Store(true)
	file := filepath.Join(t.TempDir(), "list.csv")
	result := a.try("do", args{"steps": fmt.Sprintf("collect --to '%s'", file)})
	t.Log(result.Text)

	require.False(t, list.strayClick.Load(), "something other than a paging control was pressed")
	if result.IsError {
		require.NotEmpty(t, list.recipe.Failure, "a sound list was not collected")
		require.Contains(t, result.Text, "incomplete:")
		require.NoFileExists(t, file)
		return
	}
	headers, rows := readCollected(t, file)
	if list.recipe.hasHeader() {
		require.Equal(t, listHeaders[list.recipe.Language], headers)
	}
	// A list that changed on the way may be given as it was or as it is, but never as a mixture.
	if !cmp.Equal(list.after, rows) {
		require.Empty(t, cmp.Diff(list.before, rows, cmpopts.EquateEmpty()), "a wrong list was called complete")
	}
	require.Regexp(t, fmt.Sprintf(`collected: %d rows?\b`, len(rows)), result.Text)
}

func readCollected(t *testing.T, file string) (headers []string, rows [][]string) {
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	require.NoError(t, err)
	require.NotEmpty(t, records)
	return records[0], records[1:]
}

// randomList serves a list's page at / and its parts at /part.
type randomList struct {
	recipe listRecipe
	// These are its rows before and after the planted failure.
	before, after [][]string
	// The failure waits until armed is set, so that the first page always opens.
	armed, struck, strayClick atomic.Bool
}

// randomListPart is a part as the page gets it. A row that is nil never arrives.
type randomListPart struct {
	Page, Total int
	Rows        [][]string
}

func newRandomList(seed int) *randomList {
	dice := rand.New(rand.NewPCG(25, uint64(seed)))
	list := &randomList{recipe: newListRecipe(dice)}
	list.before = list.recipe.records(dice)
	list.after = list.recipe.recordsAfterFailure(dice, list.before)
	return list
}

func (l *randomList) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch r.URL.Path {
	case "/", "/part":
		l.servePart(w, r)
	case "/list.js":
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, randomListScript)
	case "/favicon.ico": // An error page has no icon of its own.
		http.NotFound(w, r)
	default: // The page reports a stray click at /stray, and its other links lead here too.
		l.strayClick.Store(true)
		http.NotFound(w, r)
	}
}

func (l *randomList) servePart(w http.ResponseWriter, r *http.Request) {
	time.Sleep(time.Duration(l.recipe.DelayMS) * time.Millisecond)
	page, _ := strconv.Atoi(r.URL.Query().Get("page"))
	failure := ""
	if l.armed.Load() && page == l.recipe.FailsAt {
		failure = l.recipe.Failure
		l.struck.Store(true)
	}
	switch failure {
	case "status 500":
		http.Error(w, "Internal Server Error", http.StatusInternalServerError)
		return
	case "dropped":
		panic(http.ErrAbortHandler)
	case "loops":
		page = 1
	case "sticks":
		page--
	}
	part := l.part(page)
	if failure == "placeholders" {
		clear(part.Rows)
	}
	if r.URL.Path == "/part" {
		_ = json.NewEncoder(w).Encode(part)
		return
	}
	given, _ := json.Marshal(args{"recipe": l.recipe, "headers": listHeaders[l.recipe.Language], "first": part})
	_, _ = fmt.Fprintf(w, `<!doctype html><html lang=%s><meta charset=utf-8><title>Shop</title><link rel=icon href=data:,>
<script id=given type=application/json>%s</script><script type=module src=/list.js></script>`, l.recipe.Language, given)
}

// part gives the last page for any number beyond it, as many servers do.
func (l *randomList) part(page int) randomListPart {
	rows := l.before
	if l.struck.Load() {
		rows = l.after
	}
	size := l.recipe.PartSize
	page = max(1, min(page, (len(rows)+size-1)/size))
	shown := rows[(page-1)*size : min(page*size, len(rows))]
	return randomListPart{Page: page, Total: len(rows), Rows: slices.Clone(shown)}
}
