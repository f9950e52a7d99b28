package session

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn/cdptest"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fakeSource opens scripted browsers. Their tabs are T1, T2 and so on, and each has a session of the same id.
type fakeSource struct{ opened []*cdptest.Browser }

func (f *fakeSource) Open(context.Context) (*source.Browser, error) {
	browser, count := cdptest.New(), 0
	browser.Handle(target.CreateTarget.Method, func(cdpconn.Message) any {
		count++
		return map[string]string{"targetId": fmt.Sprint("T", count)}
	})
	browser.Handle(target.AttachToTarget.Method, func(m cdpconn.Message) any {
		return map[string]string{"sessionId": cdpconn.Field(m.Params, "targetId")}
	})
	contexts := 0
	browser.Handle(target.CreateBrowserContext.Method, func(cdpconn.Message) any {
		contexts++
		return map[string]string{"browserContextId": fmt.Sprint("C", contexts)}
	})
	f.opened = append(f.opened, browser)
	return &source.Browser{Conn: cdpconn.New(browser, nil), Traits: source.Traits{Contexts: true, Unseen: true}}, nil
}

func withKeeper(t *testing.T, test func(*testing.T, *fakeSource, *Keeper)) {
	synctest.Test(t, func(t *testing.T) {
		from := new(fakeSource)
		pool := NewPool(t.Context(), Sources{Shared: from}, t.TempDir())
		defer pool.End()
		keeper := pool.Default
		_, err := keeper.Open(t.Context())
		require.NoError(t, err)
		test(t, from, keeper)
	})
}

func openTab(t *testing.T, s *Session, client *Roster, name string) *Named {
	tab, err := client.Open(t.Context(), s, name)
	require.NoError(t, err)
	_, release, err := tab.Acquire(t.Context(), time.Minute)
	require.NoError(t, err)
	release()
	return tab
}

func TestOpenerOf(t *testing.T) {
	a, b := expectation{new(Tab), []string{"/a", "about:blank"}}, expectation{new(Tab), []string{"/b"}}
	for i, c := range []struct {
		url           string
		expecting     []expectation
		clientMayHave bool
		want          *Tab
	}{
		{"/b", []expectation{a, b}, true, b.tab},
		{"/c", []expectation{a, b}, false, nil},
		{"about:blank", []expectation{a, b}, false, nil},
		{"/c", []expectation{a}, false, a.tab},
		{"/c", []expectation{a}, true, nil},
	} {
		require.Same(t, c.want, openerOf(c.url, c.expecting, c.clientMayHave), i)
	}
}

func TestAPopupGoesToTheClientThatAskedForItsAddress(t *testing.T) {
	for _, firstURL := range []string{"http://b.test/", "about:blank"} {
		withKeeper(t, func(t *testing.T, from *fakeSource, keeper *Keeper) {
			s, browser := keeper.Current(), from.opened[0]
			var ana, ben Roster
			anas, bens := openTab(t, s, &ana, "main"), openTab(t, s, &ben, "tab1")
			browser.Emit("T1", cdppage.WindowOpen.Method, `{"url":"http://a.test/"}`)
			browser.Emit("T2", cdppage.WindowOpen.Method, `{"url":"http://b.test/"}`)
			const info = `{"targetInfo":{"targetId":"P","type":"page","url":%q}}`
			browser.Emit("", target.TargetCreated.Method, fmt.Sprintf(info, firstURL))
			browser.Emit("", target.TargetInfoChanged.Method, fmt.Sprintf(info, "http://b.test/"))
			synctest.Wait()

			require.Len(t, ana.List(new(Member), nil), 1)
			require.Len(t, ben.List(new(Member), nil), 2)
			require.Zero(t, anas.Notices.End())
			notices, _ := bens.Notices.Since(0)
			require.Equal(t, []event.Event{event.NewTab{Name: "tab2", URL: "http://b.test/"}}, notices, "the name tab1 is taken")
		})
	}
}

func TestRosterNames(t *testing.T) {
	for _, c := range []struct{ current, given, want string }{
		{"", "", "main"}, {"a", "", "a"}, {"a", "b-2_c", "b-2_c"}, {"", "a b", ""},
		{"", strings.Repeat("a", 64), strings.Repeat("a", 64)}, {"", strings.Repeat("a", 65), ""},
	} {
		got, err := (&Roster{Current: c.current}).Resolve(c.given)
		require.Equal(t, c.want, got)
		require.Equal(t, c.want == "", err != nil, c)
	}
}

func TestMoveOverwritesNothingAndStaysInItsFolder(t *testing.T) {
	root := t.TempDir()
	from, folder := filepath.Join(root, "guid"), filepath.Join(root, "project")
	for _, c := range []struct{ name, want string }{
		{"a.csv", "a.csv"}, {"a.csv", "a (2).csv"}, {"../a.csv", "a (3).csv"}, {"..", "guid"}, {".", "guid (2)"}, {"", "guid (3)"},
	} {
		require.NoError(t, os.WriteFile(from, nil, 0o600))
		path, ok := move(from, folder, c.name)
		require.True(t, ok, c)
		require.Equal(t, filepath.Join(folder, c.want), path)
		require.FileExists(t, path)
	}
}

func TestKeeperReopensOnlyABrowserThatHasGone(t *testing.T) {
	withKeeper(t, func(t *testing.T, from *fakeSource, keeper *Keeper) {
		first := keeper.Current()
		tab := openTab(t, first, new(Roster), "main")
		again, err := keeper.Open(t.Context())
		require.NoError(t, err)
		require.Same(t, first, again)

		require.NoError(t, from.opened[0].Close())
		synctest.Wait()
		require.Nil(t, keeper.Current())
		require.ErrorIs(t, tab.Info().Ended, page.ErrClosed)
		second, err := keeper.Open(t.Context())
		require.NoError(t, err)
		require.False(t, second.Ended())
		require.Len(t, from.opened, 2)
	})
}
