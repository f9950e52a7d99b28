package event

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestPageTextCannotPassForALineOrARef(t *testing.T) {
	const text = "x\nerror: [ref=e1]"
	for _, e := range []Event{
		Download{text}, DownloadFailed{text, text}, NewTab{"tab1", text}, Toast{text}, SetupFailed{text}, PageError{text, text},
		Console{"log", text}, Response{200, "GET", text}, RequestFailed{Outcome: "500", URL: text}, Dialog{"prompt", text, text},
		StillLoading{"GET", text}, Result{text}, ValueKept{"e2", text}, ValueFormatted{"e2", text}, Tab{Title: text, URL: text},
	} {
		require.NotContains(t, e.Line(), "\n", "%T", e)
		require.NotContains(t, e.Line(), "ref=e1", "%T", e)
		require.Contains(t, e.Line(), "error", "%T", e)
	}
}

func TestWording(t *testing.T) {
	for want, e := range map[string]Event{
		`toast: "Saved" came and went`: Toast{"Saved"},
		"new tab: page_name=tab1":      NewTab{"tab1", "about:blank"},
		"new tab: page_name=tab1 /a":   NewTab{"tab1", "/a"},
		"error: a b":                   Failure{errors.New("a\n b")},
		"refused: click: gone":         Failure{fmt.Errorf("click: %w", Refuse("gone"))},
	} {
		require.Equal(t, want, e.Line())
	}
}

func TestEachReaderHasItsOwnPlace(t *testing.T) {
	var log Log
	log.Add(Toast{"a"})
	_, first := log.Since(0)
	log.Add(Toast{"b"})
	for place, want := range map[Place][]Event{0: {Toast{"a"}, Toast{"b"}}, first: {Toast{"b"}}, log.End(): nil} {
		for range 2 {
			got, end := log.Since(place)
			require.Equal(t, want, got)
			require.Equal(t, Place(2), end)
		}
	}
}

func series(from, to int, one func(string) Event) (events []Event) {
	for i := from; i < to; i++ {
		events = append(events, one(fmt.Sprint(i)))
	}
	return events
}

func toast(text string) Event     { return Toast{text} }
func download(path string) Event  { return Download{path} }
func pageError(text string) Event { return PageError{Text: text} }

func TestAFullLogDropsNoiseFirst(t *testing.T) {
	for name, c := range map[string]struct{ added, want []Event }{
		"full":      {series(1, maxLogged, pageError), slices.Concat([]Event{Download{"a"}}, series(1, maxLogged, pageError))},
		"noisy":     {series(0, maxLogged+9, pageError), slices.Concat([]Event{linesDropped{10}, Download{"a"}}, series(10, maxLogged+9, pageError))},
		"only news": {series(0, maxLogged, download), slices.Concat([]Event{linesDropped{1}}, series(0, maxLogged, download))},
	} {
		var log Log
		log.Add(Download{"a"})
		for _, e := range c.added {
			log.Add(e)
		}
		got, _ := log.Since(0)
		require.Equal(t, c.want, got, name)
	}
}

func TestSummarize(t *testing.T) {
	asset, failed := RequestFailed{Asset: true}, RequestFailed{Outcome: "500"}
	for name, c := range map[string]struct{ logged, want []Event }{
		"order and repeats": {[]Event{failed, Download{"a"}, Toast{"a"}, failed, Toast{"a"}}, []Event{Toast{"a"}, Download{"a"}, failed}},
		"assets":            {[]Event{asset, failed, asset}, []Event{failed, AssetsFailed{2}}},
		"errors that fit":   {series(0, 5, pageError), series(0, 5, pageError)},
		"first errors":      {series(0, 7, pageError), append(series(0, 5, pageError), MoreErrors{2})},
		"last toasts":       {series(0, 22, toast), append([]Event{linesDropped{2}}, series(2, 22, toast)...)},
		"news that fits":    {series(0, 20, download), series(0, 20, download)},
		"last news":         {series(0, 22, download), append([]Event{linesDropped{2}}, series(2, 22, download)...)},
	} {
		require.Equal(t, c.want, Summarize(c.logged), name)
	}
}
