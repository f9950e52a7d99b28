package e2e

import (
	"strings"
	"testing"
)

const pointerSlider = `<div id=track style="position:relative;margin:20px;width:400px;height:20px"><div id=knob role=slider aria-label=Price aria-valuemin=0 aria-valuemax=MAX aria-valuenow=0
	style="position:absolute;left:0;width:16px;height:20px;margin-left:-8px;background:#333" KEYS></div></div><script>let pressed;
	const set = (value) => { knob.ariaValueNow = Math.max(0, Math.min(MAX, Math.round(value))); knob.style.left = knob.ariaValueNow / MAX * 400 + 'px' };
	track.onmousedown = () => pressed = true; onmouseup = () => pressed = false; onmousemove = (e) => pressed && set((e.clientX - track.offsetLeft) / 400 * MAX)</script>`

func (a *agent) replace(field, part, text string) string {
	a.Helper()
	return a.do("type", args{"ref": a.ref(field), "replace": part, "text": text})
}

// leaveBriefView starts the scene's own view anew, since do has replied in the brief one.
func (a *agent) leaveBriefView() {
	a.Helper()
	a.replies = nil
	a.do("snapshot", a.view(args{"full_snapshot": true}))
}

func TestTyping(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "replace",
			html: `<input aria-label=Mail type=email value=ana@old.test><textarea aria-label=Hours>opens 07:00&#10;closes 18:00</textarea>
				<div contenteditable id=rich aria-label=Rich><p>Dear   <b>Ana</b>, hello</p><p>Yours, Ben</p></div><script>const held = () => $('rich').querySelector('b').textContent</script>`,
			run: func(a *agent) {
				a.refused("type", args{"ref": a.ref("Hours"), "replace": ":00", "text": "x"}, "refused:", "2 times")
				a.refused("type", args{"ref": a.ref("Rich"), "replace": "Cleo", "text": "x"}, "refused:", "does not hold")
				a.says(a.do("evaluate", args{"code": "document.activeElement.localName"}), "body", "No changes")
				a.says(a.replace("Mail", "old", "new"), "]: ana@new.test", "!note:")
				a.says(a.replace("Hours", "00\ncloses 18", "30\n\tto 19"), `]: opens 07:30\n\tto 19:00`, "!note:")
				a.says(a.replace("Hours", "opens ", ""), `]: 07:30`, "!note:")
				a.says(a.replace("Rich", "hello\nYours", "bye"), "]: Dear Ana, bye, Ben", "!note:")
				a.holds("Ana")
			},
		},
		{
			name: "many lines",
			html: `<textarea id=area aria-label=Import oninput="window.seen = this.value"></textarea><div contenteditable aria-label=Rich></div><script>const held = () => seen</script>`,
			run: func(a *agent) {
				a.says(a.write("Import", numberedLines(5000)), "!note:")
				a.holds(numberedLines(5000))
				a.says(a.write("Rich", numberedLines(2000)), "!note:")
			},
		},
		{
			name: "paste", ownTab: true,
			html: `<input aria-label=Tags onpaste="const text = event.clipboardData.getData('text'); this.before(text); tell(text); return false"><iframe src=ELSEWHERE/frame></iframe>`,
			more: pages{"/frame": `<textarea aria-label=Notes onpaste="tell('in the frame')"></textarea>`},
			run: func(a *agent) {
				a.click("Tags")
				a.do("keyboard", args{"action": "paste", "text": "a,b"})
				a.heard("a,b")
				a.write("Notes", "x")
				launched.agent(a, pages{"/": "Another agent's tab, which takes the window's focus"}).open("/")
				a.says(a.do("keyboard", args{"action": "paste", "text": "\n\ty"}), `]: x\n\ty`)
				a.heard("in the frame")
			},
		},
		{
			name: "an editor of no known make",
			html: `<div style="position:relative;height:99px" onmousedown="$('keys').focus(); return false"><textarea id=keys aria-label=Query style="position:absolute;width:4px;opacity:0"></textarea>
				<pre id=lines aria-hidden=true style="position:absolute;inset:0;margin:0;background:#fff">select 1</pre></div>
				<div contenteditable aria-label=Window style="white-space:pre"><div>one</div><div><br></div><div>three</div><div contenteditable=false style="height:900px"></div></div>
				<script>let all; keys.onkeydown = (e) => !(e.key === 'a' && e.ctrlKey && (all = true));
				keys.oninput = () => { lines.textContent = (all ? '' : lines.textContent) + keys.value; all = keys.value = '' }</script>`,
			run: func(a *agent) {
				a.says(a.tree(), "]: select 1", "!text: select", `"Window" [partial]`, `one\n\nthree`)
				a.says(a.write("Query", "select 2\n\nfrom t"), `]: select 2\n\nfrom t`, "!note:")
				a.says(a.replace("Query", "2", "3"), `]: select 3\n\nfrom t`)
				a.refused("type", args{"ref": a.ref("Window"), "replace": "one", "text": "x"}, "only a part")
			},
		},
		{
			name: "boxes of a code",
			html: `<p id=timed>` + strings.Repeat(`<input aria-label=Timed maxlength=1 value=0>`, 4) +
				`</p><p>` + strings.Repeat(`<input aria-label=Plain maxlength=1>`, 4) + `</p><script>timed.oninput = ({ target }) => setTimeout(() => target.nextElementSibling?.focus(), 40);
				const held = () => [...document.querySelectorAll('input')].map((box) => box.value).join('')</script>`,
			run: func(a *agent) {
				a.refused("type", args{"ref": a.ref("Timed"), "text": "12345"}, "refused:", "4 boxes")
				a.says(a.write("Timed", "12-34")+a.write("Plain", "5678"), "!note:")
				a.holds("12345678")
			},
		},
		{
			name: "masks",
			html: `<input aria-label=Born onfocus="setTimeout(() => { this.value = '__'; this.setSelectionRange(0, 0) }, 30)"><input aria-label=Short maxlength=3><input type=password aria-label=Pin maxlength=4>`,
			run: func(a *agent) {
				a.says(a.write("Born", "01021990"), "]: 01021990", "!note:")
				a.refused("type", args{"ref": a.ref("Short"), "text": "abcdef"}, `holds "abc", which is not what was typed`)
				a.refused("type", args{"ref": a.ref("Pin"), "text": "987654"}, `holds "****"`, "!9876")
			},
		},
		{
			name: "a field that alters its text",
			html: `<form onsubmit="tell(amount.value); return false"><input id=amount aria-label=Amount maxlength=4 oninput="this.value = this.value.replace('.', '')"></form>
				<input aria-label=Late oninput="setTimeout(() => this.value = this.value.slice(0, 2), 20)">`,
			run: func(a *agent) {
				for _, steps := range []string{
					"type Amount 125000 --press-enter", "type Amount 1.25 --press-enter", "fill_form Amount=125000", "type Late abc",
					"type Amount 1; keyboard type '25000\n'", "type Amount ''; keyboard paste 125000",
				} {
					a.refused("do", args{"steps": steps}, "which is not what was typed")
				}
				a.steps("type Amount 12; keyboard type '34\n'")
				a.only("1234")
				a.leaveBriefView()
			},
		},
		{
			name: "fields that pass their text on",
			html: `<p><input aria-label=Tags oninput="if (this.value.endsWith(',')) { this.before(this.value.slice(0, -1) + ' '); this.value = '' }"></p>
				<p><input aria-label=Area maxlength=3 oninput="this.value[2] && this.nextSibling.focus()"><input aria-label=Line></p>
				<input aria-label=Town oninput="const n = this.value.length; this.value = 'Bergen'; this.setSelectionRange(n, 6)">`,
			run: func(a *agent) {
				a.says(a.steps("type Tags red,green,blue; keyboard type ,teal,; type Area 5550109; type Town Ber --press-enter"), "red green blue teal", "0109", "Bergen")
				a.leaveBriefView()
			},
		},
		{
			name: "what was shown in place of a value",
			html: `<textarea id=notes aria-label=Notes>Card 4111111111111111, Friday</textarea><input type=password aria-label=Pin value=dummy><script>const held = () => notes.value</script>`,
			run: func(a *agent) {
				for steps, cause := range map[string]string{
					`type Notes "Card **** 1111, Monday"`: "stars of a mask", "fill_form Pin=*****": "stars of a mask",
					`click Notes; keyboard press ControlOrMeta+a; keyboard paste "Card **** 1111"`: "stars of a mask",
					"type Notes {{NO_SUCH}}": "no secret", "fill_form Pin=x{{NO_SUCH}}": "no secret", "click Pin; keyboard type x{{NO_SUCH}}": "no secret",
				} {
					a.refused("do", args{"steps": steps}, cause)
				}
				a.holds("Card 4111111111111111, Friday")
				a.steps(`type Notes "{{{{a}} {{b}} ****"`)
				a.holds("{{a}} {{b}} ****")
				a.leaveBriefView()
			},
		},
		{
			name: "the page's own events",
			html: `<button onclick="this.dispatchEvent(new Event('keyup', { bubbles: true }))" onkeyup="tell('keyup')">Clear</button><a href="app:settings">Settings</a>
				<b onclick="(">Broken</b><script>onerror = () => tell('error'); onclick = (e) => { if (e.target.href && !e.defaultPrevented) { tell('routed'); return false } }</script>`,
			run: func(a *agent) {
				a.says(a.steps("click Clear; click Settings"), "!another app")
				a.only("keyup", "routed")
				a.leaveBriefView()
			},
		},
		{
			name: "a slider that follows the pointer alone",
			html: strings.NewReplacer("MAX", "10", "KEYS", "").Replace(pointerSlider),
			run: func(a *agent) {
				a.says(a.write("Price", "6")+a.write("Price", "1"), "]: 6 ", "]: 1 ", "!note:")
				a.refused("type", args{"ref": a.ref("Price"), "text": "12"}, `holds "10"`)
			},
		},
		{
			name: "a slider with a big range",
			html: strings.NewReplacer("MAX", "20000", "KEYS", `tabindex=0 onkeydown="set(+this.ariaValueNow + ({ ArrowRight: 1, ArrowLeft: -1 }[event.key] ?? 0))"`).Replace(pointerSlider),
			run:  func(a *agent) { a.says(a.write("Price", "13337"), "]: 13337 ", "!note:") },
		},
		{
			name: "spin buttons",
			html: `<div role=spinbutton tabindex=0 aria-label=Guests aria-valuenow=2 onkeydown="this.ariaValueNow = +this.ariaValueNow + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0)">*</div>
				<span role=spinbutton contenteditable aria-label=Year aria-valuenow=0 onbeforeinput="this.ariaValueNow = (this.ariaValueNow + event.data[0]) % 10000; return false">yyyy</span>`,
			run: func(a *agent) {
				a.says(a.write("Guests", "7")+a.write("Guests", "4")+a.write("Year", "1990"), "]: 7 ", "]: 4 ", "]: 1990 ", "!note:")
			},
		},
	})
}
