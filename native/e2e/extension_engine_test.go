package e2e

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// endlessLoader wraps the real one. A request with the word Endless pauses until
// it is cancelled, and the worker's storage says how far it has got.
const endlessLoader = `import { loadCore as loadReal } from './real.js';
export async function loadCore() {
  const core = await loadReal();
  let endless = false;
  const set = (value, work) => ((endless = value), chrome.storage.session.set({ work }));
  return {
    ...core,
    start: (input) => (input.includes('Endless') && set(true, 'running'), core.start(input)),
    run: (milliseconds) => (endless ? '' : core.run(milliseconds)),
    cancel: () => (set(false, 'cancelled'), core.cancel()),
  };
}`

func TestACancelledCallEndsInTheWorker(t *testing.T) {
	t.Parallel()
	u := newUser(t, func(folder string) {
		loader := filepath.Join(folder, "wasm/loader.js")
		require.NoError(t, os.Rename(loader, filepath.Join(folder, "wasm/real.js")))
		require.NoError(t, os.WriteFile(loader, []byte(endlessLoader), 0o600))
	})
	workIs := func(want string) {
		t.Helper()
		eventually(t, "the work to be "+want, func() bool {
			return run(t, u.panel, `chrome.storage.session.get('work').then(({ work }) => work)`) == want
		})
	}
	a := u.agent(t, pages{"/": counter + padding})
	failure := make(chan error, 1)
	clickEndless := func(ctx context.Context) {
		go func() {
			_, err := a.client.Call(ctx, "click", args{"ref": "Endless"})
			failure <- err
		}()
		workIs("running")
	}
	a.open("/")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	clickEndless(ctx)
	cancel()
	require.ErrorIs(t, <-failure, context.Canceled)
	workIs("cancelled")
	a.says(a.click("Add"), "Count 1")
	require.Equal(t, "wasm", u.status(t).Differ)

	clickEndless(t.Context())
	u.stop()
	require.Error(t, <-failure)
	workIs("cancelled")
}

func TestAnExtensionOfAnotherVersionIsTurnedAway(t *testing.T) {
	t.Parallel()
	u := newUser(t, func(folder string) {
		path := filepath.Join(folder, "manifest.json")
		manifest, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(manifest), protocol.Version, "0.0.1", 1)), 0o600))
	})
	u.sees("Versions do not match")
	a := u.agent(t, nil)
	a.refused("navigate", args{"url": a.URL}, "not of this daemon's version", "`tabdelta extension`")
}

func TestTypingEndsWithItsCall(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<input aria-label=Code onkeydown="if (event.key === 'c') alert('Stop')">`})
		a.open("/")
		a.says(a.do("type", args{"ref": "Code", "text": "abcdefgh"}), "Stop")
		a.do("dialog", args{"accept": true})
		a.says(a.do("evaluate", args{"code": "'<' + document.querySelector('input').value + '>'"}), "<ab", "!d>", "!cd", "!h>")
	})
}
