package e2e

import (
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The script of this page joins each credential from parts, since its source is shown as it is. Each starts with qz-.
const plantedPage = `<form action=/in><input aria-label=Password name=p type=password><input aria-label=PIN name=n type=password>
	<input aria-label="API key" id=key><input aria-label="Client secret" id=client><input aria-label=Note id=note></form>
	<a id=link>Pay</a><select aria-label=Card><option id=option></select><p id=out></p><button id=odd onclick="out.append('Odd \x1b[2Jone pressed')"></button>
	<button onclick="send()">Send</button><button onclick="confirm('Charge ' + card + '?')">Charge</button>
	<script>const qz = (name) => 'qz' + '-' + name + '-71', card = '40128888' + '88881881';
	link.href = '/pay/' + card + '?token=' + qz('link'); option.text = option.value = card; odd.textContent = 'Od\x1b[31md';
	document.cookie = 'sid=' + qz('cookie');
	async function send() {
		console.log(JSON.stringify({ accessToken: qz('console') }), note.value);
		await fetch('/api?api_key=' + qz('query') + '&k=' + key.value, { method: 'POST', body: JSON.stringify({ password: qz('body'), n: card }),
			headers: { 'X-CSRF-Token': qz('csrf'), 'Private-Token': qz('private'), apikey: qz('apikey') } });
		out.append('Sent');
	}</script>`

func TestNoPlantedCredentialIsShownOrWritten(t *testing.T) {
	t.Parallel()
	s := serve(t, pages{"/": plantedPage, "/in": "Signed in"})
	f := newFlowFolder(t, map[string]string{"secrets.env": "NOTE=qz-file-71\nNOTE_HOSTS=127.0.0.1\n", "notes.txt": "qz-notes-71\n", "key.txt": "qzbase64key=\n"})
	run := func(status int, words ...string) string {
		cmd := launched.command(t.Context(), append(words, "--launch", "--headless")...)
		cmd.Dir = f.dir
		out, _ := cmd.CombinedOutput() // The status is checked.
		assert.Equal(t, status, cmd.ProcessState.ExitCode(), string(out))
		return string(out)
	}
	shown := map[string]string{"replies": run(0, "do", "--client", "planted", "--secrets", "secrets.env", `emulate --header "Authorization: Bearer qz-header-71"
		navigate `+s.URL+`/?access_token=qz-address-71; type Password qz-typed-71; click PIN
		keyboard press q; keyboard press KeyZ; keyboard press -; keyboard press Shift+K; keyboard press Digit7; keyboard press Digit1
		type "API key" qz-key-71; type "Client secret" qz-secret-71; type Note {{NOTE}}; click Send; expect Sent; click "Od [31md"
		click Charge; dialog --accept; evaluate "key.value = client.value = ''"; flow save job.flow
		snapshot --full-snapshot; read; read --format html; logs; network list; network show 2; network har job.har
		click PIN; keyboard press End; evaluate "document.forms[0].submit()"; expect "Signed in"; tabs list; tabs close`)}
	shown["errors"] = run(1, "do", "--client", "planted", "flow run notes.txt") + run(1, "do", "--client", "planted", "storage load notes.txt") +
		run(1, "do", "--client", "planted-key", "--secrets", "key.txt", "tabs list")
	shown["replay"] = run(0, strings.Fields(`replay job.flow --report job.html --junit job.xml --secrets secrets.env --var AUTHORIZATION=qz-header-72 --var ACCESS_TOKEN=qz-address-72
		--var PASSWORD=qz-typed-72 --var PIN=qz-K72 --var API_KEY=qz-key-72 --var CLIENT_SECRET=qz-secret-72`)...)
	for _, name := range []string{"job.flow", "job.har", "job.html", "job.xml"} {
		shown[name] = f.read(name)
	}
	assert.Contains(t, shown["job.flow"], "keyboard type {{PIN}}")
	assert.Contains(t, shown["job.har"], "X-CSRF-Token")
	assert.Contains(t, shown["replies"], "p=***&n=***")
	eventually(t, "the last load is logged", func() bool {
		data, err := os.ReadFile(launched.status(t).CDPLog)
		return err == nil && strings.Contains(string(data), s.URL+"/in?")
	})
	require.NoError(t, filepath.WalkDir(launched.home, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() && strings.HasPrefix(entry.Name(), "profile") { // The browser's profile holds its logins.
			return fs.SkipDir
		}
		if entry != nil && entry.Type().IsRegular() && entry.Name() != "logins.json" {
			data, _ := os.ReadFile(path) // Another test may have removed it.
			shown[path] = string(data)
		}
		return nil
	}))
	leak := regexp.MustCompile(`.{0,120}(qz-(\w+-|K)7[12]|qzbase64|4012888888881881|\x1b).{0,20}`)
	for where, text := range shown {
		if strings.Contains(text, "qz") || strings.Contains(text, "4012888") || strings.Contains(text, "\x1b") {
			assert.Empty(t, leak.FindAllString(text, 5), where)
		}
	}
}

func TestAHeaderGoesToOneHost(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		var got sync.Map
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			host, port, _ := strings.Cut(r.Host, ":")
			own, other := "http://127.0.0.1:"+port, "http://localhost:"+port
			got.Store(host+r.URL.Path, r.Header.Get("X-Team"))
			w.Header().Set("Content-Type", "text/html")
			const both = `Promise.all([fetch('OWN/NAME', { mode: 'no-cors' }), fetch('OTHER/NAME', { mode: 'no-cors' })])`
			fetches := strings.NewReplacer("OWN", own, "OTHER", other, "NAME", "from-"+strings.Trim(r.URL.Path, "/.js")).Replace(both)
			switch r.URL.Path {
			case "/away":
				http.Redirect(w, r, other+"/back", http.StatusFound)
			case "/back":
				http.Redirect(w, r, own+"/home", http.StatusFound)
			case "/worker.js", "/keeper.js":
				w.Header().Set("Content-Type", "text/javascript")
				_, _ = io.WriteString(w, `onmessage = (e) => `+fetches+`.then(() => (e.source ?? self).postMessage(1))`)
			case "/frame":
				_, _ = io.WriteString(w, `<script>`+fetches+`.then(() => parent.postMessage(1, '*'))</script>`)
			case "/":
				_, _ = io.WriteString(w, `<!doctype html><p id=out></p><script>let count = 0; const done = () => out.textContent = 'Done ' + ++count;
					const worker = new Worker('/worker.js'); worker.postMessage(1); onmessage = worker.onmessage = navigator.serviceWorker.onmessage = done;
					navigator.serviceWorker.register('/keeper.js'); navigator.serviceWorker.ready.then((r) => r.active.postMessage(1));
					fetch('/away', { mode: 'no-cors' }).then(done)</script><iframe src=`+other+`/frame></iframe>`)
			}
		}))
		defer site.Close()
		a := d.agent(t, nil)
		a.steps(`emulate --header "X-Team: blue"; navigate ` + site.URL + `; expect "Done 4"`)
		for _, where := range strings.Fields(`127.0.0.1/ 127.0.0.1/away localhost/back 127.0.0.1/home localhost/frame 127.0.0.1/from-frame localhost/from-frame
			127.0.0.1/from-worker localhost/from-worker 127.0.0.1/from-keeper localhost/from-keeper`) {
			header, _ := got.Load(where)
			assert.Equal(t, map[bool]string{true: "blue"}[strings.HasPrefix(where, "127")], header, where)
		}
	})
}
