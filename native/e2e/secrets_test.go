package e2e

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// The daemons are shared, and go on masking these values, so no other test may use them.
const (
	dummyValue  = `qz-dummy 77&"é$X`
	secretsFile = "PW='" + dummyValue + "'\nPW_HOSTS=127.0.0.1\nFAR=qz-far-away\nFAR_HOSTS=localhost\n" +
		"OTP=otpauth://totp/Shop?secret=GEZDGNBVGY3TQOJQ&period=3\nOTP_HOSTS=*\n"
)

var secretPages = pages{
	"/": `<input aria-label=Search id=q><input aria-label=Short maxlength=10><textarea aria-label=Notes id=notes></textarea><select aria-label=Size><option>S</select>
		<p id=echo style="position:fixed;left:0;top:400px;margin:0;font:20px monospace;color:red"></p><p id=long></p><a id=link>Again</a>
		<button onclick="tell('prompt ' + prompt('Key?'))">Ask</button>
		<div id=code><input aria-label=Digit maxlength=1>` + strings.Repeat("<input maxlength=1>", 5) + `</div>
		<iframe src=ELSEWHERE/far></iframe><iframe srcdoc="<input aria-label=Inner oninput='parent.postMessage(value)'>"></iframe>
		<iframe src="data:text/html,<input aria-label=Nowhere>"></iframe><script>
		onmessage = (e) => tell('inner ' + e.data);
		$('notes').oninput = () => tell('notes ' + $('notes').value);
		$('code').oninput = () => tell('digits ' + [...$('code').children].map((box) => box.value).join('').length);
		$('q').oninput = () => { const v = $('q').value; tell('search ' + v);
			$('echo').innerHTML = '<b>' + v.slice(0, 4) + '</b>' + v.slice(4).replace('&', '&amp;');
			$('long').textContent = 'Looking for ' + v; document.title = v; $('link').href = '/?' + new URLSearchParams({v});
			fetch('/api?q=' + encodeURIComponent(v)); console.log('.'.repeat(490) + v); console.log('.'.repeat(1990) + v); console.log(btoa('ana:' + unescape(encodeURIComponent(v)))) }</script>` + padding,
	"/far": `<input aria-label=Far oninput="tell('far ' + value)"><button onclick="tell('far prompt ' + prompt())">Query</button>`,
}

func TestSecrets(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		path := filepath.Join(t.TempDir(), "secrets.env")
		require.NoError(t, os.WriteFile(path, []byte(secretsFile), 0o600))
		a := d.agent(t, secretPages, func(o *client.Options) { o.Settings.Secrets, o.Entries = path, true })
		refused := func(steps string, facts ...string) { t.Helper(); a.refused("do", args{"steps": steps}, facts...) }
		a.open("/")

		// The value arrives whole, and shows by its name.
		a.says(a.write("Search", "{{PW}}"), "Looking for {{PW}}")
		a.heard("search " + dummyValue)
		require.Len(t, a.tellings(), 1)
		a.lossless()
		a.says(a.do("read", args{"selector": "#long"}), "Looking for {{PW}}")
		a.says(a.do("read", args{"format": "html", "search": "{{PW}}"}), `value="{{PW}}"`, "!qz-dummy")
		a.says(a.do("logs", args{}), "/api?q={{PW}}", ".{{PW}}\n", "YW5hO")
		a.says(a.do("execute", args{"code": "return (await evaluate('[q.value]'))[0].length"}), "6")
		a.says(a.steps(`evaluate q.value; expect "for {{PW}}"; wait "for {{PW}}"; expect Search --value {{PW}}; snapshot --search {{PW}}; tabs list`), `result: "{{PW}}"`)
		refused("type Short {{PW}}", `holds "**********"`)

		shot, err := png.Decode(bytes.NewReader(a.try("screenshot", args{}).Image))
		require.NoError(t, err)
		for x := range 12 * len([]rune(dummyValue)) {
			require.Equal(t, color.Gray{Y: 64}, color.GrayModel.Convert(shot.At(x, 412)), "at %d", x)
		}
		require.Equal(t, color.Gray{Y: 255}, color.GrayModel.Convert(shot.At(230, 412)))

		// Each way of typing takes a secret.
		a.steps(`fill_form "Notes=a {{PW}} {{{{PW}}"; type Notes "<{{PW}}>" --replace "a {{PW}}"`)
		a.heard("notes <" + dummyValue + "> {{PW}}")
		a.steps(`type Notes ""; keyboard type "1{{PW}}2"; keyboard paste {{PW}}; click Ask; dialog --accept {{PW}}; type Inner {{PW}}; type Far {{FAR}}`)
		for _, told := range []string{"notes 1" + dummyValue + "2" + dummyValue, "prompt " + dummyValue, "inner " + dummyValue, "far qz-far-away"} {
			a.heard(told)
		}
		require.Regexp(t, `"Digit".*: \*`, a.steps("type Digit {{OTP}}"))
		a.heard("digits 6")

		// The frame's own host counts, and a refusal types nothing.
		before := len(a.tellings())
		refused("type Far {{PW}}", `{{PW}} may not be typed on "localhost:`)
		refused(`click Far; keyboard type "x{{PW}}"`, "step 2", `on "localhost:`)
		refused("keyboard paste {{PW}}", `on "localhost:`)
		refused("fill_form Search={{FAR}}", `{{FAR}} may not be typed on "127.0.0.1:`)
		refused("type Nowhere {{PW}}", "no host")
		refused("fill_form Search=x Notes={{PASS}}", "no secret {{PASS}}", "PW, FAR, OTP")
		refused("fill_form Size={{PW}}", "no text field")
		refused("click Again; keyboard type {{PW}}", "no field that takes text")
		refused("click Query; dialog --accept {{PW}}", "step 2", `on "localhost:`)
		require.Len(t, a.tellings(), before)
		a.steps("dialog --accept {{FAR}}")
		a.heard("far prompt qz-far-away")
		refused("click 'css:#code > :last-child'; keyboard type '\t{{PW}}'", `on "localhost:`, "The text before it was typed")

		refused("file_upload Search "+path, "is a secrets file")

		// A frame that gets the focus as the text goes in does not get the text.
		near := serve(t, pages{"/": `<input id=i oninput="tell(value)"><script>onfocus = () => $('i').focus()</script>`})
		moving := d.agent(t, pages{"/": `<input aria-label=Key onkeydown="frames[0].focus()" onkeyup="tell('up')"><iframe src="` + near.URL + `"></iframe>`},
			func(o *client.Options) { o.Settings.Secrets = path })
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(secretsFile, "127.0.0.1", moving.Listener.Addr().String(), 1)), 0o600))
		moving.try("do", args{"steps": "navigate " + moving.URL + "; type Key {{PW}}"})
		moving.heard("up")
		moving.steps("keyboard type x")
		eventually(t, "the frame has had a key", func() bool { return len(near.tellings()) > 0 })
		require.Equal(t, []string{"x"}, near.tellings())

		// A client with no file types a name within other text as it is, and is not shown the values of others.
		other := d.agent(t, pages{"/": `<input aria-label=Code oninput="tell(value)"><p>Key qz-far-away`})
		other.says(other.steps("navigate "+other.URL+"; type Code '{{name}} {{{{'"), "Key {{FAR}}")
		other.heard("{{name}} {{")
		other.refused("do", args{"steps": "type Code 'Key {{FAR}}'"}, "no secret {{FAR}}")

		// Steps that come over the relay leave no typed text in the log, secret or not.
		p := dial(t, regexp.MustCompile(other.URL + `/","webSocketDebuggerUrl":"([^"]+)`).FindStringSubmatch(get(t, d, "/json/list"))[1])
		a.says(string(p.call("", "Tabdelta.do", args{"steps": "type Code qz-done-by-relay"})), "qz-done-by-relay")
		p.call("", "Runtime.evaluate", args{"expression": "'the end of the secrets'"})

		require.NoError(t, os.WriteFile(path, []byte("\nPW=qz-new"), 0o600))
		refused("snapshot", "secrets.env:2: PW has no hosts")

		for _, reply := range a.replies {
			a.says(string(reply.Data), "!qz-d", "!ummy", "!qz-far", "!qz-new")
		}
		var logged []byte
		eventually(t, "the log has the last command", func() bool {
			logged, _ = os.ReadFile(d.status(t).CDPLog)
			return bytes.Contains(logged, []byte("the end of the secrets"))
		})
		for line := range strings.Lines(string(logged)) {
			a.says(line, "!qz-d", "!qz-far", "!cXotZHVt", "!LWR1bW15", "!ei1kdW1t")
		}
	})
}
