package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/client"
)

func TestReplies(t *testing.T) {
	t.Parallel()
	play(t, []scene{
		{name: "nothing changed", run: func(a *agent) { require.Equal(a, "No changes", a.look()) }},
		{
			name: "text, a state and an address", ownTab: true,
			html: `<p id=sum>Due: 4</p><button aria-pressed=true onclick="$('sum').textContent='Due: 9'; this.ariaPressed=false; history.pushState(0,'','/paid')">Pay</button>`,
			run: func(a *agent) {
				require.Equal(a, "url: /paid\n~ text: Due: 9 (was \"Due: 4\")\n~ button \"Pay\" [ref=e1] (was [pressed])", a.click("Pay"))
			},
		},
		{
			name: "a chain of a timer, a request and an animation",
			html: `<button onclick="setTimeout(async () => { await fetch('/api?after=300ms'); await this.animate({opacity: [0, 1]}, 200).finished; this.after('Arrived') }, 400)">Go</button>`,
			run:  func(a *agent) { a.says(a.click("Go"), "Arrived") },
		},
		{
			name: "an animation that ends while the page is held up",
			html: `<button onclick="this.animate({opacity: [0, 1]}, 120).finished.then(() => this.after('Arrived'));
				setTimeout(() => requestAnimationFrame(() => { for (const t = performance.now(); performance.now() - t < 70;); }), 60)">Go</button>`,
			run: func(a *agent) { a.says(a.click("Go"), "Arrived") },
		},
		{
			name: "work that ends in an event",
			html: `<iframe id=far src="ELSEWHERE/frame"></iframe><p id=fade style="transition:color .2s">x</p>
				<script>$('fade').addEventListener('transitionend', () => $('fade').append('Faded')); const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = () => setTimeout(() => postMessage(1), 150)']))); worker.onmessage = () => document.body.prepend('Computed')</script>
				<button onclick="worker.postMessage(1)">Compute</button><button onclick="$('fade').style.color = 'red'">Fade</button>
				<button onclick="$('far').contentWindow.postMessage(1, '*')">Post</button><button onclick="this.after(Object.assign(document.createElement('iframe'), {src: 'ELSEWHERE/late'}))">Embed</button>`,
			more: pages{"/frame": `<script>onmessage = () => setTimeout(() => document.body.append('Received'), 150)</script>`, "/late": `<script>setTimeout(() => document.body.append('Embedded'), 150)</script>`},
			run: func(a *agent) {
				for button, fact := range map[string]string{"Compute": "Computed", "Fade": "Faded", "Post": "Received", "Embed": "Embedded"} {
					a.says(a.click(`button "`+button), fact)
				}
			},
		},
		{
			name: "a toast that nothing marks as one",
			html: `<div id=spot></div><p id=state>Idle</p><button onclick="$('spot').innerHTML = '<b>Copied</b>'; $('state').textContent = 'Busy';
				setTimeout(() => { $('spot').innerHTML = ''; $('state').textContent = 'Done' }, 50)">Copy</button>`,
			run: func(a *agent) { a.says(a.click("Copy"), `toast: "Copied"`, "Done", "!Busy") },
		},
		{
			name: "a request that never ends",
			html: `<button onclick="fetch('/gate'); (function poll() { setTimeout(poll, 20) })(); this.after('Sent')">Go</button>`,
			run:  func(a *agent) { a.says(a.click("Go"), "Sent", "still loading: GET /gate") },
		},
		{
			name: "a toast and a form's complaint",
			html: `<div role=alert id=live></div><button onclick="$('live').textContent='Disk full'; setTimeout(() => $('live').textContent='', 50)">Save</button>
				<form><input required aria-label=Town><button>Send</button></form>`,
			run: func(a *agent) {
				a.says(a.click("Save"), `toast: "Disk full" came and went`)
				a.says(a.click("Send"), `toast: "Town: `, "[invalid]")
			},
		},
		{
			name: "errors are bounded", ownTab: true,
			html: `<button onclick="for (let i = 0; i < 30; i++) setTimeout(() => { throw Error('bad\n- button ' + i) }); console.warn('careful', {n: 1})">Go</button>
				<button onclick="fetch('/nowhere')">Get</button>`,
			run: func(a *agent) {
				require.Equal(a, 5, strings.Count(a.says(a.click("Go"), "25 more errors", "!\n- button"), "page error: "))
				a.says(a.click("Get"), "request failed: 404 GET /nowhere")
				a.says(a.do("logs", nil), "console warning: careful {n: 1}", "button 29", "404 GET /nowhere")
				a.says(a.do("logs", nil), "nothing was logged")
			},
		},
		{
			name: "a modal costs the modal, though the page changes behind it",
			html: `<h1 id=top>Draft</h1><button onclick="$('box').showModal()">Publish</button>
				<dialog id=box><button onclick="$('top').textContent='Live'; $('box').close()">Confirm</button></dialog>`,
			run: func(a *agent) {
				publish := a.ref("Publish")
				require.Less(a, len(a.says(a.click("Publish"), "hidden #1", "Confirm")), 250)
				a.refused("click", args{"ref": publish}, publish)
				require.Less(a, len(a.says(a.click("Confirm"), "restored #1", "Live")), 350)
				require.Equal(a, publish, a.ref("Publish"))
			},
		},
		{
			name: "the interactive view reports text and the focus", interactive: true,
			html: `<p>Plain words</p><button onclick="$('note').textContent='Name taken'">Join</button><input aria-label=Nick><p id=note></p>`,
			run: func(a *agent) {
				a.says(a.tree(), "!Plain words")
				a.says(a.click("Join"), "new text: Name taken")
				a.says(a.do("keyboard", args{"action": "press", "key": "Tab"}), `focus: `+a.ref("Nick"))
			},
		},
		{
			name: "a search and a selector leave the baseline alone",
			html: `<nav><a href=/a>Alpha</a></nav><p id=p>old</p>` + later(`$('p').textContent='fresh'`),
			run: func(a *agent) {
				a.behindItsBack()
				a.says(a.do("snapshot", args{"search": "UNRELATED"}), "found: 30 matches", "!shown")
				a.says(a.do("snapshot", args{"selector": "nav"}), "Alpha", "!unrelated")
				a.says(a.look(), "~ text: fresh")
			},
		},
		{
			name: "bad input leaves the baseline", ownTab: true,
			html: `<button>Stay</button>`,
			run: func(a *agent) {
				closed := serve(a, nil)
				closed.Close()
				a.refused("click", args{"ref": "e99999"}, "e99999 is unknown")
				a.refused("click", args{"ref": "Stay put"}, `nothing matches "Stay put"`, `button "Stay"`)
				a.refused("click", args{"element": "e1"}, `unknown argument "element"`, "ref, x, y")
				a.refused("type", args{"ref": "e1"}, "text is missing")
				a.refused("type", args{"ref": "e1", "text": "x"}, "takes no text")
				a.refused("snapshot", args{"selector": "a["}, "not a CSS selector")
				a.refused("snapshot", args{"selector": "#none"}, "matches nothing")
				a.refused("snapshot", args{"cursor": "zzz-2"}, "cursor")
				a.refused("snapshot", args{"max_chars": "many"}, "max_chars: expected integer")
				a.refused("snapshot", args{"page_name": "other"}, "no tab named other")
				a.refused("keyboard", args{"action": "press", "key": "Hyper+x"}, "not a modifier")
				a.refused("navigate", args{"url": closed.URL}, "did not load", "ConnectionRefused")
				a.refused("navigate", args{"url": "file:///etc/hostname"}, "--allow-file-urls")
				a.refused("navigate", args{"url": "chrome://version"}, "--allow-internal-urls")
				a.refused("wait", args{"text": "Never", "timeout_ms": 50}, "has not appeared")
				require.Equal(a, "No changes", a.look())
			},
		},
		{
			name: "history, tabs and waiting", ownTab: true,
			html: `<a href=/two>Onward</a>`, more: pages{"/two": `<h1>Two</h1><script>setTimeout(() => document.body.append('Ready'), 1300)</script>`},
			run: func(a *agent) {
				old := a.ref("Onward")
				a.says(a.click("Onward"), `heading "Two"`)
				a.says(a.do("wait", args{"text": "ready"})+a.tree(), "Ready")
				a.says(a.do("navigate", a.view(args{"history": "back"})), "Onward")
				a.refused("click", args{"ref": old}, old+" is gone")
				a.says(a.do("navigate", a.view(args{"history": "reload"})), "Onward")
				a.do("navigate", args{"url": a.URL + "/two", "page_name": "side"})
				a.says(a.do("tabs", args{"action": "switch", "page_name": "side"}), "/two (current)")
				a.says(a.do("tabs", args{"action": "close", "page_name": "side"}), "page_name=main", "!side")
			},
		},
	})
}

func TestRefs(t *testing.T) {
	t.Parallel()
	rows := func(format string) (html string) {
		for _, name := range []string{"Ana", "Ben"} {
			html += fmt.Sprintf(format, name)
		}
		return html
	}
	const swap = `const [x, y] = document.querySelectorAll('b'); [x.textContent, y.textContent] = [y.textContent, x.textContent]`
	recycled := func(a *agent) {
		first := a.ref("Drop")
		a.behindItsBack()
		a.refused("click", args{"ref": first}, first, "now stands in")
		a.do("click", args{"ref": first})
	}
	accepted := func(a *agent) {
		a.behindItsBack()
		a.click("Drop")
		a.heard("dropped")
	}
	const drop = `<button onclick="tell('dropped')">Drop</button>`
	play(t, []scene{
		{name: "a recycled row of divs", html: rows(`<div><p><b>%s</b></p><p>Actions `+drop+`</p></div>`) + later(swap), run: recycled},
		{name: "a recycled row without a wrapper", html: rows(`<b>%s</b>`+drop) + later(swap), run: recycled},
		{name: "rows that differ in a number", html: `<ul><li>Order <b>17</b>` + drop + `<li>Order <b>18</b>` + drop + `</ul>` + later(swap), run: recycled},
		{name: "rows whose link is the same", html: `<ul>` + rows(`<li><b>%s</b> <a href="#drop">Drop</a>`) + `</ul>` + later(swap), run: recycled},
		{name: "rows named by a button", html: `<ul>` + rows(`<li><button><b>%s</b></button>`+drop) + `</ul>` + later(swap), run: recycled},
		{name: "rows named by a field", html: `<ul>` + rows(`<li><input value=%s>`+drop) + `</ul>` + later(`document.querySelector('input').value = 'Cy'`), run: recycled},
		{name: "a clock in the row", tick: [2]string{"9:59", "10:00"}, html: `<ul>` + rows(`<li>%s <i>9:59</i>`+drop) + `</ul>` + later(`document.querySelector('i').textContent='10:00'`), run: accepted},
		{
			name: "a clock in numbered rows", tick: [2]string{"4 s ago", "5 s ago"}, html: `<table><tr><td>17<td><i>4 s ago</i><td>` + drop + `<tr><td>18<td>9 s ago<td>` + drop + `</table>` +
				later(`document.querySelector('i').textContent='5 s ago'`), run: accepted,
		},
		{name: "a redraw", html: `<div id=all>` + rows(`<p>%s `+drop) + `</div>` + later(`$('all').innerHTML = $('all').innerHTML`), run: accepted},
		{
			name: "a redraw of equal twins", html: `<div id=all>` + drop + drop + `</div>` + later(`$('all').innerHTML = $('all').innerHTML`),
			run: func(a *agent) {
				first := a.ref("Drop")
				a.behindItsBack()
				a.refused("click", args{"ref": first}, "is gone")
			},
		},
		{
			name: "a countdown ticks",
			html: `<button id=b onclick="clearInterval(timer); tell('resent')">Resend in 99999</button>` + later(`let n = 99998; $('b').textContent = 'Resend in ' + n; timer = setInterval(() => $('b').textContent = 'Resend in ' + --n, 2)`),
			run: func(a *agent) {
				ref := a.ref("Resend")
				a.behindItsBack()
				a.do("click", args{"ref": ref})
				a.heard("resent")
			},
		},
		{
			name: "covered and disabled",
			html: drop + `<button aria-disabled=true>Off</button><div style="position:fixed;inset:0 0 50% 0">We value your privacy</div>`,
			run: func(a *agent) {
				a.refused("click", args{"ref": a.ref("Drop")}, "covered by", "your privacy")
				a.refused("click", args{"ref": a.ref("Off")}, "is disabled")
				require.Empty(a, a.tellings())
			},
		},
		{
			name: "snapshot_id", html: `<button onclick="this.after('more')">Add</button>`,
			run: func(a *agent) {
				id := a.try("snapshot", a.view(args{})).SnapshotID
				a.do("click", args{"ref": " [ref=" + a.ref("Add") + "] ", "snapshot_id": id})
				a.refused("click", args{"ref": a.ref("Add"), "snapshot_id": id}, "newest snapshot")
			},
		},
	})
}

func TestLongPageComesByCursor(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		html := `<button onclick="$('end').textContent='Closed'">Close</button><p>` + strings.Repeat("one long line ", 300) + strings.Repeat(padding, 6) + `<h2>Last part</h2><p id=end>Open</p>`
		a := d.agent(t, pages{"/": html})
		result := a.try("navigate", args{"url": a.URL, "interactive_only": false, "max_chars": 1000})
		a.says(a.tree(), "missing: the pages from cursor "+result.NextCursor)
		a.says(a.click("Close"), "within: heading 'Last part'", "~ text: Closed")
		a.says(a.tree(), "missing: 1 edits")
		for result.Truncated {
			require.LessOrEqual(t, len(result.Text), 1000)
			require.True(t, strings.HasSuffix(result.Text, "nextCursor="+result.NextCursor))
			result = a.try("snapshot", args{"cursor": result.NextCursor})
		}
		a.says(a.tree(), "- text: Closed", "!missing")
		a.lossless()
	})
}

func TestClassicFormatAndBaselineTTL(t *testing.T) {
	t.Parallel()
	html := `<input aria-label=Email><button onclick="this.after('Wrong password'); this.disabled = true">Sign in</button>` + padding
	a := launched.agent(t, pages{"/": html}, func(o *client.Options) { o.Settings.Format = "classic" })
	a.says(a.do("navigate", args{"url": a.URL}), "# Page Info\nURL: ", "Mode: Interactive elements only (buttons, links, inputs)\n\n# Accessibility Tree\n")
	a.says(a.do("type", args{"ref": "e1", "text": "ana"}), "[Unchanged: e2-e32]", "ref: e1  role: textbox  name: \"Email\"\n  value: \"ana\"  # was: \"\"\n")
	a.says(a.do("click", args{"ref": "e2"}), "  disabled: true  # was: false", "Wrong password")
	a.says(a.do("snapshot", nil), "[No changes detected]")

	a = launched.agent(t, pages{"/": html}, func(o *client.Options) { o.Settings.BaselineTTL = new(time.Nanosecond) })
	a.open("/")
	a.says(a.look(), "Page ", "Sign in")
}

func TestEntries(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<button data-testid=go>A</button><button aria-label="Say &quot;B&quot;">B</button><div id=bar><p></p><button>C</button></div>`}, func(o *client.Options) { o.Entries = true })
		result := a.try("navigate", args{"url": a.URL})
		require.Regexp(t, `^[0-9a-f-]{36}$`, result.SnapshotID)
		var selectors []string
		for _, entry := range result.Refs {
			require.Positive(t, entry.BackendNodeID)
			require.NotEmpty(t, entry.FrameID)
			selectors = append(selectors, entry.Selector)
		}
		require.Equal(t, []string{`[data-testid="go"]`, `[aria-label="Say \"B\""]`, "#bar > button:nth-child(2)"}, selectors)
		require.Equal(t, "No changes", a.do("snapshot", nil))
	})
}

var anyRef = regexp.MustCompile(` \[ref=e\d+\]`)

func treeOf(t testing.TB, reply string) string {
	tree, err := core.Apply(core.File{Name: "reply", Data: []byte(reply)})
	require.NoError(t, err)
	return tree
}
