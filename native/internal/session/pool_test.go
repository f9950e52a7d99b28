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

	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

func withPool(t *testing.T, test func(*testing.T, *fakeSource, *Pool)) {
	synctest.Test(t, func(t *testing.T) {
		from := new(fakeSource)
		pool := NewPool(t.Context(), Sources{Shared: from}, t.TempDir())
		defer pool.End()
		test(t, from, pool)
	})
}

func enter(t *testing.T, pool *Pool, choice Choice) (*Member, *Session) {
	m, err := pool.Join(choice)
	require.NoError(t, err)
	s, err := m.Keeper().Open(t.Context())
	require.NoError(t, err)
	return m, s
}

func TestCheckName(t *testing.T) {
	for given, want := range map[string]string{
		"Shop-2_b": "shop-2_b", strings.Repeat("a", 40): strings.Repeat("a", 40),
		strings.Repeat("a", 41): "", "": "", "..": "", "a/b": "", "-a": "", "a b": "", "isolated.1": "",
	} {
		got, err := CheckName(given)
		require.Equal(t, want, got)
		require.Equal(t, want == "", err != nil, given)
	}
}

func TestAContextOutlivesItsHiddenPage(t *testing.T) {
	withPool(t, func(t *testing.T, from *fakeSource, pool *Pool) {
		_, s := enter(t, pool, Choice{Isolated: true})
		browser, gone := from.opened[0], time.Now().Add(time.Second)
		browser.Handle(target.GetTargets.Method, func(cdpconn.Message) any {
			listed := []*target.Info{{TargetID: "foreign", BrowserContextID: "another"}}
			if time.Now().Before(gone) {
				listed = append(listed, &target.Info{TargetID: "hidden", BrowserContextID: s.ContextID})
			}
			return target.GetTargetsResult{TargetInfos: listed}
		})
		disposed := make(chan time.Time, 10)
		browser.Handle(target.DisposeBrowserContext.Method, func(cdpconn.Message) any {
			disposed <- time.Now()
			return nil
		})
		s.Close()
		require.WithinRange(t, <-disposed, gone, gone.Add(hiddenPollEvery))
		closed := browser.Commands(target.CloseTarget.Method)
		require.NotEmpty(t, closed)
		for _, command := range closed {
			require.Equal(t, "hidden", cdpconn.Field(command.Params, "targetId"))
		}
	})
}

func TestANamedSessionIsOpenWhileAClientHasIt(t *testing.T) {
	withPool(t, func(t *testing.T, from *fakeSource, pool *Pool) {
		ana, first := enter(t, pool, Choice{Name: "Shop"})
		ben, same := enter(t, pool, Choice{Name: "shop"})
		require.Same(t, first, same)
		require.Equal(t, []string{"a.test"}, ana.Hosts([]string{"a.test"}))
		require.Equal(t, []string{"a.test"}, ben.Hosts(nil))
		require.Equal(t, []string{"b.test"}, ben.Hosts([]string{"b.test"}))
		require.Equal(t, []string{"a.test"}, ana.Hosts(nil))
		_, err := pool.Join(Choice{Name: "shop", Proxy: "http://127.0.0.1:1"})
		require.ErrorContains(t, err, "sessions close shop")

		ana.Leave(t.Context())
		require.Equal(t, []Summary{{Name: "shop", Open: true, Clients: 1}}, pool.List())
		ben.Leave(t.Context())
		require.Len(t, from.opened[0].Commands(target.DisposeBrowserContext.Method), 1)
		require.Equal(t, []Summary{{Name: "shop"}}, pool.List())

		require.NoError(t, pool.Delete("SHOP"))
		require.Empty(t, pool.List())
		require.ErrorContains(t, pool.Delete("../sessions"), "there is no session")
	})
}

func TestAnIsolatedSessionLeavesNothing(t *testing.T) {
	withPool(t, func(t *testing.T, _ *fakeSource, pool *Pool) {
		m, s := enter(t, pool, Choice{Isolated: true})
		tab := openTab(t, s, new(Roster), "main")
		require.NoError(t, os.MkdirAll(s.Keeper.downloadFolder(), 0o700))
		guest, err := m.Further("guest")
		require.NoError(t, err)
		further, err := guest.Open(t.Context())
		require.NoError(t, err)
		require.NotEqual(t, s.ContextID, further.ContextID)
		require.Empty(t, further.Tabs())
		require.False(t, s.Targets.Owns(&target.Info{Type: "page", BrowserContextID: s.ContextID}), "a CDP client would see it")

		m.Leave(t.Context())
		require.ErrorIs(t, tab.Info().Ended, page.ErrClosed)
		require.Empty(t, pool.List())
		require.NoDirExists(t, filepath.Dir(s.Keeper.downloadFolder()))
	})
}

func TestAnIsolatedSessionsDownloadsStayForAWeek(t *testing.T) {
	withPool(t, func(t *testing.T, _ *fakeSource, pool *Pool) {
		m, s := enter(t, pool, Choice{Isolated: true})
		folder := s.Keeper.downloadFolder()
		file := filepath.Join(folder, "orders.csv")
		require.NoError(t, os.MkdirAll(folder, 0o700))
		require.NoError(t, os.WriteFile(file, nil, 0o600))
		require.NoError(t, pool.Close(m.Label()))
		m.Leave(t.Context())
		restartAt := func(age time.Duration) {
			require.NoError(t, os.Chtimes(folder, time.Time{}, time.Now().Add(-age)))
			NewPool(t.Context(), pool.sources, pool.home).End()
		}
		restartAt(leftoverLife - time.Hour)
		require.FileExists(t, file)
		restartAt(leftoverLife + time.Hour)
		require.NoDirExists(t, s.Keeper.Folder)
	})
}

func TestASpareSessionIsGivenOnceAndExpires(t *testing.T) {
	withPool(t, func(t *testing.T, from *fakeSource, pool *Pool) {
		sent := func(method string) int { return len(from.opened[0].Commands(method)) }
		enter(t, pool, Choice{Isolated: true})
		time.Sleep(time.Second)
		require.Len(t, pool.List(), 1)
		require.Equal(t, 1, sent(target.CreateTarget.Method))

		_, proxied := enter(t, pool, Choice{Isolated: true, Proxy: "http://127.0.0.1:1"})
		require.Empty(t, proxied.Tabs())
		_, prepared := enter(t, pool, Choice{Isolated: true})
		openTab(t, prepared, new(Roster), "main")
		require.Equal(t, 1, sent(target.CreateTarget.Method))
		_, next := enter(t, pool, Choice{Isolated: true})
		require.NotSame(t, prepared, next)

		time.Sleep(2 * spareLife)
		require.Equal(t, 1, sent(target.DisposeBrowserContext.Method))
		require.False(t, prepared.Ended())
	})
}

func TestSessionsAreLimited(t *testing.T) {
	withPool(t, func(t *testing.T, _ *fakeSource, pool *Pool) {
		var err error
		m := pool.JoinDefault()
		for i := 0; err == nil; i++ {
			_, err = m.Further(fmt.Sprint("user", i))
		}
		require.ErrorContains(t, err, "16 names")
		for range maxSessions - maxFurtherSessions {
			_, err = pool.Join(Choice{Isolated: true})
			require.NoError(t, err)
		}
		_, err = pool.Join(Choice{Name: "one-more"})
		require.ErrorContains(t, err, "256 sessions")
		m.Leave(t.Context())
		_, err = pool.Join(Choice{Name: "one-more"})
		require.NoError(t, err)
	})
}

func TestAProxyAndRulesEndWithTheLastClient(t *testing.T) {
	withPool(t, func(t *testing.T, from *fakeSource, pool *Pool) {
		ana, first := enter(t, pool, Choice{Name: "shop", Proxy: "http://127.0.0.1:1"})
		ben, _ := enter(t, pool, Choice{Name: "shop"})
		require.NoError(t, ana.Rules(first.Keeper).Set([]*traffic.Rule{{}}))
		require.Empty(t, ana.Rules(pool.Default).List())
		ana.Leave(t.Context())
		require.Len(t, ben.Rules(first.Keeper).List(), 1)
		ben.Leave(t.Context())

		cleo, second := enter(t, pool, Choice{Name: "shop"})
		contexts := from.opened[0].Commands(target.CreateBrowserContext.Method)
		require.Contains(t, string(contexts[0].Params), "proxyServer")
		require.NotContains(t, string(contexts[1].Params), "proxyServer")
		require.Empty(t, cleo.Rules(second.Keeper).List())

		require.NoError(t, cleo.Rules(second.Keeper).Set([]*traffic.Rule{{}}))
		require.NoError(t, pool.Close("shop"))
		require.Empty(t, cleo.Rules(second.Keeper).List())
	})
}

func TestAProxyIsJudgedWhileItsSessionOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(t.Context(), Sources{Own: func(string) source.Source { return fullGrid{} }}, t.TempDir())
		defer pool.End()
		shop := Choice{Name: "shop", Proxy: "http://127.0.0.1:1"}
		first, err := pool.Join(shop)
		require.NoError(t, err)
		go func() { _, _ = first.Keeper().Open(t.Context()) }()
		synctest.Wait()

		// The daemon admits one client at a time, so a wait here would stop them all.
		_, err = pool.Join(shop)
		require.NoError(t, err)
		_, err = pool.Join(Choice{Name: "shop", Proxy: "http://127.0.0.1:2"})
		require.ErrorContains(t, err, "another proxy")
	})
}

// fullGrid never has a browser to give.
type fullGrid struct{}

func (fullGrid) Open(ctx context.Context) (*source.Browser, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestOnlyANamedSessionSharesItsDownloads(t *testing.T) {
	withPool(t, func(t *testing.T, _ *fakeSource, pool *Pool) {
		for name, shared := range map[string]bool{"": false, "shop": true} {
			_, s := enter(t, pool, Choice{Name: name})
			var ana, ben Roster
			openTab(t, s, &ana, "main")
			openTab(t, s, &ben, "main")
			s.Downloads.saved("id", "orders.csv", "orders.csv", &ana)
			for roster, want := range map[*Roster]bool{&ana: true, &ben: shared} {
				_, found := roster.LatestDownload(func(SavedFile) bool { return true })
				require.Equal(t, want, found, name)
			}
		}
	})
}
