package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// loginPages keep a login in a session cookie, in localStorage and in a database
// that stays open. The last two hold values that plain JSON would spoil.
var loginPages = pages{
	"/": `<p id=who></p><input id=user aria-label=User><button onclick="signIn(user.value)">Sign in</button>
<button onclick="signOut()">Sign out</button><button onclick="location = 'ELSEWHERE/hop#' + location.origin">Hop</button>
<button onclick="localStorage.user = 'late'; alert('Welcome')">Greet</button><script>
const done = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
const opening = indexedDB.open('auth', 3), database = done(opening);
opening.onupgradeneeded = () => {
  opening.result.createObjectStore('users', {keyPath: 'id'}).createIndex('byName', ['name', 'id'], {unique: true});
  opening.result.createObjectStore('notes');
};
const change = async (how) => {
  const transaction = (await database).transaction(['users', 'notes'], 'readwrite');
  how(transaction.objectStore('users'), transaction.objectStore('notes'));
  transaction.oncomplete = draw;
};
function signIn(name) {
  document.cookie = 'user=' + name;
  localStorage.user = name;
  localStorage.setItem('key', '\ud800<');
  const shared = new Map([['bytes', new Uint8Array([1, 2, 3]).subarray(1)]]);
  change((users, notes) => {
    users.put({id: 1, name, since: new Date(5), first: shared, second: shared, rest: new Set([7n, null, undefined, NaN])});
    for (let n = 0; n < 20; n++) notes.put({n}, [n, new Date(n)]);
  });
}
function signOut() {
  document.cookie = 'user=; max-age=0';
  localStorage.clear();
  change((users) => users.clear());
}
async function draw() {
  const transaction = (await database).transaction(['users', 'notes']);
  const [[u], notes] = await Promise.all([done(transaction.objectStore('users').index('byName').getAll()), done(transaction.objectStore('notes').count())]);
  const whole = u && notes === 20 && +u.since === 5 && u.first === u.second && [u.first.get('bytes'), ...u.rest].map(String).join() === '2,3,7,null,undefined,NaN';
  who.textContent = 'Cookie ' + (document.cookie.match(/user=(\w+)/)?.[1] ?? 'none') +
    ', stored ' + (localStorage.getItem('key') === '\ud800<' ? localStorage.user : 'none') + ', database ' + (whole ? u.name : 'none');
}
draw()</script>`,
	"/hop":  `<script>localStorage.ticket = 'passed'; location.replace(location.hash.slice(1))</script>`,
	"/show": `<script>document.write('Ticket ' + localStorage.ticket)</script>`,
}

func signedIn(name string) string {
	return fmt.Sprintf("Cookie %s, stored %[1]s, database %[1]s", name)
}

func (a *agent) signInAs(name string) {
	a.Helper()
	a.steps(fmt.Sprintf(`navigate %s; type User %s; click "Sign in"; expect %q`, a.URL, name, signedIn(name)))
}

// isSignedIn loads the page anew.
func (a *agent) isSignedIn(name string) string {
	a.Helper()
	return a.steps(fmt.Sprintf("navigate %s; expect %q", a.URL, signedIn(name)))
}

// another is a further client on the same site.
func (a *agent) another(d *daemon, configure func(*client.Options)) *agent {
	o := d.options()
	configure(&o)
	other := &agent{TB: a.TB, site: a.site, client: client.New(o)}
	a.Cleanup(other.client.Close)
	return other
}

func withNoLogins(o *client.Options) { o.Isolated = true }

func withLoginsOf(session string) func(*client.Options) {
	return func(o *client.Options) { o.Session = session }
}

func fileWith(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "state.json")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func contentOf(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestStorageFiles(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, loginPages, withNoLogins)
	path := filepath.Join(t.TempDir(), "saved.json")
	a.signInAs("chloe77")
	a.steps("click Hop; expect Cookie")
	asked := len(a.requests())
	a.says(a.steps("storage save "+path+"; tabs"), "saved 1 cookie and the storage of 2 origins", "!chloe77", "!tab1")
	require.Len(t, a.requests(), asked, "saving sent a request to the site")
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.EqualValues(t, 0o600, info.Mode())

	t.Run("a load takes the place of a login, whatever hosts are allowed", func(t *testing.T) {
		b := (&agent{TB: t, site: a.site}).another(launched, func(o *client.Options) { o.Isolated, o.Settings.AllowHosts = true, []string{"127.0.0.1"} })
		b.signInAs("ben")
		asked := len(b.requests())
		b.says(b.do("storage", args{"action": "load", "file": path}), "loaded 1 cookie and the storage of 2 origins", "!chloe77")
		require.Len(t, b.requests(), asked, "loading sent a request to the site")
		b.isSignedIn("chloe77")
		b.steps("storage load " + fileWith(t, `{"cookies": [], "origins": []}`))
		b.isSignedIn("none")
	})

	t.Run("a broken file changes nothing", func(t *testing.T) {
		a := &agent{TB: t, site: a.site, client: a.client}
		cookie := `{"name": "user", "value": "eve", "domain": "127.0.0.1", "path": "/"}`
		origin := `{"cookies": [` + cookie + `], "origins": [{"origin": "` + a.URL + `", %s}]}`
		for content, cause := range map[string]string{
			`{"cookies": [`: "breaks off",
			`{"cookies": [` + cookie + `, {"name": "__Host-id", "value": "hush;", "domain": ".example.test"}]}`:                          `refuses the cookie "__Host-id"`,
			fmt.Sprintf(origin, `"opfs": [{"path": "../hush", "type": "file", "base64": ""}]`):                                           "opfs entry 1",
			fmt.Sprintf(origin, `"indexedDB": [{"name": "a", "version": 1, "stores": [{"name": "b", "records": [{"value": "hush"}]}]}]`): "IndexedDB database 1",
		} {
			a.refused("storage", args{"action": "load", "file": fileWith(t, content)}, "state.json", cause, "keeps what it had", "!hush")
		}
		a.refused("storage", args{"action": "save", "file": fileWith(t, "all: build")}, "another kind")
		a.isSignedIn("chloe77")
	})

	t.Run("Playwright reads the file and writes another", func(t *testing.T) {
		_, address, _ := debuggable(t)
		theirs := filepath.Join(t.TempDir(), "theirs.json")
		out, err := exec.CommandContext(t.Context(), "node", "testdata/playwright-login.cjs", address, a.URL, path, theirs).CombinedOutput()
		require.NoError(t, err, "%s", out)
		require.Contains(t, string(out), signedIn("chloe77"))

		b := (&agent{TB: t, site: a.site}).another(launched, func(o *client.Options) { o.Isolated, o.Settings.StorageState = true, theirs })
		b.isSignedIn("dev")
		b.steps(`click "Sign out"; expect "database none"; navigate ` + b.elsewhere() + `/show; expect "Ticket passed"`)
		b.isSignedIn("none") // The flag is not applied again.

		remote := ownDaemon(t, client.Browser{CDP: address})
		remote.agent(t, nil).refused("storage", args{"action": "save", "file": theirs}, "the person's own", "--isolated")
		c := b.another(remote, withNoLogins)
		c.steps("storage load " + path)
		c.isSignedIn("chloe77")
	})

	t.Run("the extension refuses", func(t *testing.T) {
		throughExtension.agent(t, nil).refused("storage", args{"action": "load", "file": path}, "the extension cannot")
	})
}

func (s *site) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]string{}, s.asked...)
}

func TestStorageKeepsEachKindOfCookie(t *testing.T) {
	t.Parallel()
	const cookies = `[
		{"name": "plain", "value": "hush1", "domain": ".example.test", "path": "/a", "expires": -1, "httpOnly": true, "secure": false, "sameSite": "Strict"},
		{"name": "__Host-part", "value": "hush2", "domain": "chat.test", "path": "/", "expires": %d, "httpOnly": false, "secure": true, "sameSite": "None",
		 "partitionKey": "https://shop.test", "_crHasCrossSiteAncestor": true}%s]`
	const origins = `[{"origin": "http://plain.example.com", "localStorage": [{"name": "token", "value": "hush3"}]},
		{"origin": "https://shop.test", "localStorage": [{"name": "token", "value": "hush4"}]}]`
	expires := time.Now().Add(time.Hour).Unix()
	given := fileWith(t, `{"cookies": `+fmt.Sprintf(cookies, expires, `, {"name": "old", "value": "", "url": "https://example.test/", "expires": 5}`)+`, "origins": `+origins+`}`)
	proxy := serve(t, nil)
	a := launched.agent(t, nil, func(o *client.Options) { o.Isolated, o.Proxy = true, proxy.URL })
	a.says(a.steps("storage load "+given+"; storage save "+given), "loaded 2 cookies", "1 more had expired", "!hush")
	require.JSONEq(t, `{"cookies": `+fmt.Sprintf(cookies, expires, "")+`, "origins": `+origins+`}`, contentOf(t, given))
	require.Empty(t, proxy.requests())

	log := filepath.Join(launched.home, "cdp.jsonl")
	a.steps("navigate data:,logged-after-the-cookies")
	eventually(t, "the log", func() bool { return strings.Contains(contentOf(t, log), "logged-after-the-cookies") })
	require.NotRegexp(t, `hush\d`, contentOf(t, log))
}

func TestOddCookiesDoNotStopALoad(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<script>document.write('Cookies ' + document.cookie)</script>`}, withNoLogins)
	given := fileWith(t, `{"credentials": [{}], "cookies": [
		{"name": "firefox", "value": "1", "domain": "127.0.0.1", "path": "/", "sameSite": "None"},
		{"name": "sid", "value": "2", "domain": "127.0.0.1", "path": "/a", "sameSite": "Lax"}]}`)
	a.says(a.steps("storage load "+given+"; navigate "+a.URL+`; expect "Cookies firefox=1"`), "loaded 2 cookies", "without the passkeys")
}

// hiddenLogins keep a login in sessionStorage, in a private file, and among the records of a cache.
var hiddenLogins = pages{"/": `<p id=who></p><button onclick="signIn()">Sign in</button><button onclick="sessionStorage.clear()">Leave</button><script>
const inTab = sessionStorage.user ?? 'none';
const done = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
const opening = indexedDB.open('app'), database = done(opening);
opening.onupgradeneeded = () => ['fits', 'overflows'].forEach((name) => opening.result.createObjectStore(name));
const file = async (create) => (await (await navigator.storage.getDirectory()).getDirectoryHandle('auth', {create})).getFileHandle('user', {create});
async function signIn() {
  sessionStorage.user = 'hush7';
  const stream = await (await file(true)).createWritable();
  await stream.write('ana');
  await stream.close();
  const transaction = (await database).transaction(['fits', 'overflows'], 'readwrite');
  const fits = transaction.objectStore('fits'), overflows = transaction.objectStore('overflows');
  fits.put('x'.repeat(2e6), 'cache');
  overflows.put(new Blob(['x']), 'avatar');
  overflows.put(new Uint8Array(25 << 20), 'cache');
  overflows.put('ana', 'user');
  transaction.oncomplete = () => who.textContent = 'Stored';
}
(async () => {
  const read = async (store, key) => done((await database).transaction(store).objectStore(store).get(key));
  const inFile = await file(false).then(async (handle) => (await handle.getFile()).text(), () => 'none');
  who.textContent = 'Tab ' + inTab.replace('hush7', 'ana') + ', file ' + inFile + ', record ' + (await read('overflows', 'user') ?? 'none') + ', cache ' + ((await read('fits', 'cache'))?.length ?? 'none');
})()</script>`}

func TestLoginsInLargeDatabasesFilesAndSessionStorage(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, hiddenLogins, withLoginsOf("hidden-logins"))
	defer launched.ok(t, "sessions", "delete", "hidden-logins")
	shows := func(text string) string { return fmt.Sprintf("navigate %s; expect %q", a.URL, text) }
	const all, withoutTab, none = "Tab ana, file ana, record ana, cache 2000000", "Tab none, file ana, record ana, cache 2000000", "Tab none, file none, record none, cache none"
	path := filepath.Join(t.TempDir(), "saved.json")
	a.says(a.steps(shows(none)+`; click "Sign in"; wait Stored; storage save `+path), `whose store "overflows" is too large`, "hold a Blob", `!"fits"`)
	launched.ok(t, "sessions", "close", "hidden-logins")
	a.steps(shows(withoutTab))

	b := a.another(launched, func(o *client.Options) { o.Isolated, o.Settings.StorageState = true, path })
	b.steps(shows(all) + "; click Leave; " + shows(withoutTab))
	empty := fileWith(t, `{"cookies": []}`)
	b.steps("storage load " + path + "; " + shows(all) + "; storage load " + empty + "; " + shows(none))
	b.steps("storage load " + path + "; " + shows(all) + "; navigate about:blank; storage load " + empty + "; " + shows(none))
	require.NotContains(t, contentOf(t, filepath.Join(launched.home, "cdp.jsonl")), `\"hush7\"`)
}

func TestTheSharedSessionSavesOnlyAClientsOwnSites(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<script>document.cookie = location.hash.slice(1) + '=1; path=/saved-sites'; localStorage[location.hash.slice(1)] = 1</script>`})
	a.another(launched, func(*client.Options) {}).steps("navigate " + a.elsewhere() + "/#theirs")
	path := filepath.Join(t.TempDir(), "saved.json")
	a.says(a.steps("navigate "+a.URL+"/#mine; navigate about:blank; storage save "+path), "leaves out the cookies of other sites")
	a.says(contentOf(t, path), `"/saved-sites"`, `"origin": "`+a.URL, "!theirs")
}

func TestStorageOfFramesAndBehindAServiceWorker(t *testing.T) {
	t.Parallel()
	var workerRequests atomic.Int32
	withWorker := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/worker.js":
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, `onfetch = (e) => e.respondWith(fetch('/through-worker'))`)
		case "/through-worker":
			workerRequests.Add(1)
		default:
			_, _ = io.WriteString(w, `<body><script>localStorage.own = 'yes'; navigator.serviceWorker.register('/worker.js');
				navigator.serviceWorker.ready.then(() => document.body.append('Worker ready'))</script>`)
		}
	}))
	defer withWorker.Close()
	a := launched.agent(t, pages{
		"/":        `<iframe src="` + withWorker.URL + `"></iframe><iframe src="ELSEWHERE/foreign"></iframe>`,
		"/foreign": `<script>localStorage.partitioned = 'yes'</script>Foreign`,
		"/large": `<script>for (const [name, value] of [['cache', new Blob(['x'])], ['small', 1]]) {
			const opening = indexedDB.open(name);
			opening.onupgradeneeded = () => opening.result.createObjectStore('s').put(value, 1);
			opening.onsuccess = () => document.body.append(name + ' filled ') }</script>`,
	}, withNoLogins)
	path := filepath.Join(t.TempDir(), "saved.json")
	a.says(a.steps("navigate "+a.URL+`; expect "Worker ready"; navigate `+a.URL+`/large; expect "cache filled"; expect "small filled"; storage save `+path),
		`leaves out the records that hold a Blob in the IndexedDB database "cache" of `+a.URL)
	a.says(contentOf(t, path), withWorker.URL, `"own"`, `"small"`, "!partitioned")
	require.Zero(t, workerRequests.Load())
}

func TestLoginsOutliveCrashes(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, headless)
	a := d.agent(t, loginPages, withLoginsOf("work"))
	file := filepath.Join(d.home, "sessions", "work", "logins.json")
	kill := func(pid int) {
		require.NoError(t, sendSignal(pid, "KILL"))
		eventually(t, "the end of the process", func() bool { return !alive(pid) })
	}
	guest, shared := a.another(d, withNoLogins), a.another(d, func(*client.Options) {})
	guest.signInAs("gus")

	// The shared profile takes from --storage-state only what it lacks.
	seed := fileWith(t, `{"cookies": [{"name": "user", "value": "seed", "url": "`+a.URL+`"}],
		"origins": [{"origin": "`+a.elsewhere()+`", "localStorage": [{"name": "ticket", "value": "seeded"}]}]}`)
	shared.signInAs("sam")
	seeded := a.another(d, func(o *client.Options) { o.Settings.StorageState = seed })
	seeded.says(seeded.isSignedIn("sam"), "keeps the logins that it already had")
	seeded.steps("navigate " + a.elsewhere() + `/show; expect "Ticket seeded"`)

	status := d.status(t)
	a.signInAs("ana")
	a.steps("click Hop; expect Cookie")
	kill(status.BrowserPID)
	eventually(t, "the daemon to notice", func() bool { return d.status(t).BrowserPID == 0 })
	a.isSignedIn("ana")
	guest.isSignedIn("gus")
	a.steps("navigate " + a.elsewhere() + `/show; expect "Ticket passed"`)
	info, err := os.Stat(file)
	require.NoError(t, err)
	require.EqualValues(t, 0o600, info.Mode())

	// An unchanged session writes nothing, and a failed save is told and made up for.
	a.isSignedIn("ana")
	after, err := os.Stat(file)
	require.NoError(t, err)
	require.True(t, os.SameFile(info, after))
	require.NoError(t, os.Mkdir(file+".new", 0o700))
	a.says(a.steps(`type User ben; click "Sign in"; expect "database ben"`), "logins of the session work are not saved")
	require.NoError(t, os.Remove(file+".new"))
	a.says(a.steps("expect Cookie"), "!not saved")
	a.says(contentOf(t, file), `"value":"ben"`, `"v":"ben"`, "!ana")

	a.says(a.steps("click Greet"), "dialog:", "!not saved")
	a.says(contentOf(t, file), `"value":"late"`)
	a.steps(`dialog --accept; click "Sign out"; expect "database none"`)
	kill(status.PID)
	a = a.another(d, func(o *client.Options) { o.Session, o.Settings.StorageState = "work", seed })
	a.says(a.isSignedIn("none"), "keeps the logins that it already had")
	a.steps("navigate " + a.elsewhere() + `/show; expect "Ticket passed"`)

	d.ok(t, "sessions", "delete", "work")
	a.steps("navigate " + a.elsewhere() + `/show; expect "Ticket seeded"`)
}

func TestStoredLoginsOfOtherVersions(t *testing.T) {
	t.Parallel()
	proxy := serve(t, nil)
	store := func(session, content string) (*agent, string) {
		file := filepath.Join(launched.home, "sessions", session, "logins.json")
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o700))
		require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
		t.Cleanup(func() { _ = os.RemoveAll(filepath.Dir(file)) })
		return launched.agent(t, nil, func(o *client.Options) { o.Session, o.Proxy = session, proxy.URL }), file
	}
	sample := contentOf(t, "../internal/storage/testdata/logins-v1.json")
	a, _ := store("first-format", sample)
	path := filepath.Join(t.TempDir(), "saved.json")
	a.says(a.steps("storage save "+path), "saved 2 cookies and the storage of 1 origin")
	var was, is struct{ Origins json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(sample), &was))
	require.NoError(t, json.Unmarshal([]byte(contentOf(t, path)), &is))
	require.JSONEq(t, string(was.Origins), string(is.Origins))

	a, file := store("newer-format", `{"version": 2}`)
	a.refused("navigate", args{"url": "about:blank"}, file, "newer tabdelta")
	require.Equal(t, `{"version": 2}`, contentOf(t, file))

	a, file = store("cut-short", sample[:100])
	a.says(a.steps("navigate about:blank"), "starts signed out", file+".broken-")
}

// BenchmarkSavingLogins gives what a named session adds to a call that changes
// no login, beside the shared profile, for which nothing is saved.
func BenchmarkSavingLogins(b *testing.B) {
	d := ownDaemon(b, headless)
	site := pages{"/": loginPages["/"], "/full": `<script>localStorage.all = 'x'.repeat(5e6)</script><input aria-label=User>`}
	plain := d.agent(b, site)
	agents := map[string]*agent{"profile": plain, "named": plain.another(d, withLoginsOf("bench")), "isolated": plain.another(d, withNoLogins)}
	times := map[string][]time.Duration{}
	measure := func(what string, steps func(round int) string) {
		for round := range 20 {
			for name, a := range agents {
				times[name+"-"+what] = append(times[name+"-"+what], timed(func() { a.steps(steps(round)) }))
			}
		}
	}
	typing := func(round int) string { return fmt.Sprint("type User ", round) }
	for b.Loop() {
		for _, a := range agents {
			a.signInAs("ana")
		}
		measure("step", typing)
		measure("other-site", func(round int) string { return "navigate " + []string{plain.elsewhere(), plain.URL}[round%2] })
		for _, a := range agents {
			a.steps("navigate " + plain.URL + "/full")
		}
		measure("step-5MB", typing)
		for _, a := range agents {
			a.steps("evaluate localStorage.clear()")
		}
	}
	for name, all := range times {
		b.ReportMetric(median(all)/float64(time.Millisecond), name+"-ms")
	}
}
