package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var credentialPages = pages{
	"/": `<form action=/in onsubmit="console.log('sent ' + p.value)"><input name=q aria-label=Query><input id=p name=p type=password aria-label=Password><button>Go</button></form>` + padding,
	"/in": `<h1>Hello</h1><a href=#top>Top</a> <a id=out href="/out?token=qz-link-1&code=US">Leave</a>
		<button onclick="out.search = '?token=qz-link-2'; location.hash = 'access_token=qz-hash'">Renew</button>
		<button onclick="fetch('/api?api_key=qz-key'); window.open('/out?otp=qz-popup')">Call</button>` + padding,
	"/out": `<p>Out</p><script>tell('out ' + location.search)</script>`,
}

// No secrets file declares these credentials. Each starts with qz-.
func TestCredentialsInAddresses(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, credentialPages)
		const leak = "!qz-"
		a.open("/")
		a.write("Query", "rye")
		a.says(a.do("type", args{"ref": a.ref("Password"), "text": "qz-typed 9&", "press_enter": true}), "/in?q=rye&p=***", leak)
		a.says(a.look()+a.tree(), "[url=/out?token=***&code=US]", leak)
		a.says(a.click("Renew"), "#access_token=***", leak)
		a.lossless()
		leave := args{"ref": a.ref("Leave")}
		a.says(a.do("read", args{"selector": "body"}), "p=***#top", "token=***", leak)
		a.says(a.do("read", args{"format": "html"}), "p=***#top", "token=***", leak)
		a.says(a.click("Call"), "new tab:", leak)
		a.heard("out ?otp=qz-popup")
		a.says(a.do("tabs", args{"action": "list"}), "p=***", "otp=***", leak)
		a.says(a.do("logs", args{}), "sent ***", "api_key=***", leak)
		a.says(a.do("network", args{"action": "list"}), "p=***", leak)
		a.refused("expect", args{"url": "/nowhere", "timeout_ms": 1}, "p=***", leak)
		a.refused("navigate", args{"url": a.URL + "/out?token=***"}, "click its link")
		a.says(a.do("click", leave), "/out?token=***", leak)
		a.heard("out ?token=qz-link-2")
		a.says(a.do("navigate", args{"url": strings.Replace(a.URL, "//", "//ana:qz-user@", 1) + "/out?last"}), leak)

		_, flow := a.savedFlow()
		a.says(flow, "{{PASSWORD}}", "click link:Leave", leak, "!***")
		var logged string
		eventually(t, "the last load is logged", func() bool {
			data, err := os.ReadFile(d.status(t).CDPLog)
			require.NoError(t, err)
			logged = string(data)
			return strings.Contains(logged, a.URL+"/out?last") || strings.Contains(logged, "ana:***@")
		})
		require.Contains(t, logged, `"Referer":"`+a.URL+`/in?q=rye&p=***"`)
		require.NotRegexp(t, `qz-(typed|link|hash|key|popup|user)`, logged)
	})
}

func TestCardsAndSecretFields(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<p>Visa <span>4012</span> <b><i>8888</i></b>&nbsp;<span>8888</span> <span>1881</span> <span>12/29</span></p>
			<div style="display:flex;gap:9px"><div>Card</div><div>5555</div><div>5555</div><div>5555</div><div>4444</div></div>
			<p><a href=/a>3782</a>-<a href=/b>822463</a>-<span hidden>7</span><a href=/c>10005</a></p>
			<p>Soon <span>6011</span> <span>1111</span> <span>1111</span> <span id=last>111</span></p>
			<p>Order <span>42424242</span><span>42424242</span><span>0077</span></p>
			<table><tr><th>A<th>B<th>C<th>D<tr><td><span>4000</span><td>0566<td>5566<td>5556</table>
			<button onclick="last.textContent = last.textContent === '111' ? '1117' : '111'">Toggle</button>
			<form><label>PIN <input value=739184></label><label>Password reset email <input value=ana@example.test></label></form>
			<form><label>City <input value=Pune></label><label>PIN code <input value=411001></label></form>` + padding})
		facts := []string{"1881", "4444", "0005", "!4012", "!8888", "!5555", "!3782", "!822463", "!739184", "12/29", "42424242", "4000", "0566"}
		a.says(a.says(a.open("/"), facts...), "ana@example.test", "411001", "6011")
		a.says(a.steps("snapshot --full-snapshot"), facts...)
		a.says(a.do("read", args{"selector": "body"}), facts...)
		a.says(a.do("read", args{"format": "html"}), facts...)
		a.says(a.do("snapshot", args{"search": "Visa"}), "**** 1881", "!4012")

		// A change in one element decides what its neighbours show.
		a.open("/")
		a.click("Toggle")
		a.lossless()
		a.says(a.tree(), "Soon **** **** **** 1117")
		a.click("Toggle")
		a.lossless()
		a.says(a.tree(), "Soon 6011 1111 1111 111")
	})
}
