package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// briefly runs steps in a tab of its own, so that its replies are not taken for those of the scene's view.
func (a *agent) briefly(steps string) string {
	a.Helper()
	return a.do("do", args{"steps": steps, "page_name": "brief"})
}

func TestLooksThatCarryMeaning(t *testing.T) {
	t.Parallel()
	const style = `<style>.unread, .fresh .subject { font-weight: 700 } .done span, .was { text-decoration: line-through }
		.cents { position: relative; top: -.5em; font-size: 60% } .dot { display: inline-block; width: 8px; height: 8px; border-radius: 50%; background: green }
		.down .dot { background: oklch(63.7% .237 25.331) } .fa-lock, .fa-chevron-right { display: inline-block; width: 12px; height: 12px } .flex > div { display: flex; gap: 8px }</style>`
	rows := func(format string, classes ...string) (html string) {
		for i, class := range classes {
			html += strings.NewReplacer("CLASS", class, "NUM", fmt.Sprint(i+1)).Replace(format)
		}
		return html
	}
	const mails = `<tr id=mailNUM class="CLASS"><td><b>Ana</b><td><a class=subject href=# onclick="$('mailNUM').className = ''; return false">Parcel NUM</a>`
	launched.play(t, []scene{
		{
			name: "raised and struck text",
			html: style + `<p>Kettle $24<sup>95</sup>, cup $3<span class=cents>50</span>, 9 m<sup>2</sup> of CO<sub>2</sub> on the 1<sup>st</sup> by Acme<sup>TM</sup><sup>[4]</sup></p>
				<p>Lamp <span class=was><span>$</span>40</span> $35</p><p>Rug <s>$90</s> $70</p><h2><del>Old</del> plan</h2>
				<a href=# onclick="tell('fan')">Fan <span class=was>$20</span> $15</a> <button onclick="tell('square')">x<sup>2</sup></button>
				<table><tr><td>Sofa<td class=was>$500<td>$450</table>
				<p id=task><span>Water the plants</span> <button onclick="$('task').className = 'done'">Finish</button></p>`,
			run: func(a *agent) {
				texts := []string{"Kettle $24⁹⁵, cup $3⁵⁰, 9 m² of CO₂ on the 1st by Acme^(TM)", "Lamp ~~$40~~ $35", "Rug ~~$90~~ $70", "~~Old~~ plan", "~~$500~~ | $450"}
				a.says(a.says(a.tree(), texts...), `link "Fan $20 $15" [struck=$20]`, `button "x²"`)
				a.says(a.do("read", nil), texts...)
				a.says(a.click("Finish"), "~~Water the plants~~")
				a.says(a.briefly("navigate "+a.URL), texts...)
				a.briefly(`expect "Lamp $40 $35"; expect "9 m2 of CO2"; expect "Kettle $24.95"; expect "$24⁹⁵"; click x2; click Fan`)
				a.heard("square")
				a.heard("fan")
				a.refused("do", args{"steps": "expect $2495 --timeout-ms 1", "page_name": "brief"})
			},
		},
		{
			name: "bold rows, icons and dots",
			html: style + `<table><tr><th>From<th>Subject` + rows(mails, "", "fresh", "unread", "") + `</table>
				<ul id=notes class=unread>` + rows(`<li>Memo NUM`, "", "", "") + `</ul><button onclick="$('notes').className = ''">Read all</button>
				<table id=jobs><tr><td>Backup<td><span class=dot aria-hidden=true></span><td><i class=fa-lock aria-hidden=true style="color:red"></i><td><i class=fa-chevron-right></i>
				<tr><td>Export<td style="color:orange">●<td><i class=fa-lock title="Locked by Ben"></i><td><img alt=Paused src=/api width=9 height=9></table>
				<div class=flex id=hosts>` + rows(`<div id=hostNUM><span class=dot></span><span>Host NUM</span></div>`, "", "", "") + `</div>
				<button onclick="$('jobs').className = $('host2').className = 'down'">Break</button>
				<span title="Gold star" style="cursor:pointer" onclick="tell('gold')">★</span> <button title="Grey star" onclick="tell('grey')">★</button>`,
			run: func(a *agent) {
				a.says(a.tree(), "row: Ana | Parcel 1", "row [bold]: Ana | Parcel 2", "row [bold]: Ana | Parcel 3", "listitem: Memo 1", "![dot=",
					"row: Backup | [icon=green dot] | [icon=red lock]\n", "row: Export | ● [icon=orange dot] | [icon=Locked by Ben]")
				a.says(a.click("Parcel 2"), "~ row: Ana | Parcel 2 (was", "[bold])")
				a.says(a.click("Read all"), "[bold=no longer]: Memo 3")
				a.says(a.click("Break"), "Backup | [icon=red dot]", "[dot=red]", "[dot=green]")
				a.says(a.do("read", args{"links": false}), "(red dot)", "(Locked by Ben) | Paused")
				a.says(a.briefly("navigate "+a.URL), "row [bold]: Ana | Parcel 2", "Backup | [icon=green dot]", "★ [hint=Gold star]")
				a.says(a.briefly(`click "Gold star"; click "Grey star"; click "Parcel 3" --in "Ana | Parcel 3"`), "~ row: Ana | Parcel 3 (was", "[bold])")
				a.heard("gold")
				a.heard("grey")
			},
		},
		{
			name: "a large page",
			html: style + `<style>:checked ~ table .subject { font-weight: bold }</style><input type=checkbox id=box><table><tr><td>Ana<td class=subject>Parcel<tr><td>Ben<td>Letter</table>
				<p id=task><span>Sweep</span></p><div>` + strings.Repeat("<u></u>", 2500) + "</div>" + later(`$('box').checked = true; $('task').className = 'done'`),
			run: func(a *agent) {
				a.says(a.look(), "No changes")
				a.behindItsBack()
				a.says(a.look(), "row [bold]: Ana | Parcel", "~~Sweep~~", "!Letter")
			},
		},
	})
}

func TestWhatIsOneControl(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "placeholders of editors",
			html: `<style>[data-prompt]:has(> br:only-child)::before { content: attr(data-prompt); float: left; height: 0 }</style>
				<div contenteditable aria-label=Summary style="position:relative"><p><span data-slate-placeholder contenteditable=false style="position:absolute">Sum it up</span><br></p></div>
				<div contenteditable aria-label=Reply><p data-prompt="Say something"><br></p></div>
				<div contenteditable aria-label=Notes><p><span contenteditable=false style="pointer-events:none;opacity:.4">Jot it down</span><br></p></div>
				<div contenteditable aria-label=Greeting><p>Dear <span class=placeholder contenteditable=false>@name</span></p></div>`,
			run: func(a *agent) {
				a.says(a.tree(), "[placeholder=Sum it up]", "[placeholder=Say something]", "[placeholder=Jot it down]", "!: Sum", "!: Say", "!: Jot", ": Dear @name")
				a.says(a.do("read", nil), "!Sum it up", "Dear @name")
				a.says(a.briefly("navigate "+a.URL+`; type "Say something" Hello; expect Reply --value Hello`), "Hello")
				a.briefly("navigate " + a.URL)
				a.refused("do", args{"steps": `expect Reply --value "Say something" --timeout-ms 1`, "page_name": "brief"})
			},
		},
		{
			name: "Ionic's checkbox and toggle",
			html: `<script type=module src=/npm/@ionic/core/dist/ionic/ionic.esm.js></script><ion-checkbox>Insure</ion-checkbox><ion-toggle>Track</ion-toggle>
				<div role=switch aria-checked=false onclick="this.ariaChecked = true"><input type=checkbox style="opacity:0">Notify</div>`,
			run: func(a *agent) {
				eventually(a, "the components", func() bool {
					a.look()
					return strings.Contains(a.tree(), `checkbox "Insure"`) && strings.Contains(a.tree(), `switch "Track"`)
				})
				for _, name := range []string{`"Insure"`, `"Track"`, `"Notify"`} {
					require.Len(a, a.refs(name), 1)
					a.says(a.click(name), name+" [checked]")
				}
				a.says(a.tree(), "!checkbox [ref")
			},
		},
		{
			name: "shapes, empty lists, editors with no markup, and clear layers", interactive: true,
			html: `<svg width=200 height=80 onclick="tell(event.target.dataset.name ?? event.target.id)"><rect width=60 height=60 data-name=Kitchen /><circle id=porch cx=100 cy=30 r=25 /><path id=path12 d="M150 0h9v9z" /></svg>
				<svg width=200 height=80><rect width=60 height=60 data-name=Logo /><rect x=70 width=60 height=60 data-name=Mark /><circle cx=160 cy=30 r=20 fill=red onclick="tell('alarm')" /></svg>
				<ul role=listbox aria-label=Chosen style="height:40px"></ul><ul role=listbox aria-label=Suggestions></ul>
				<div id=pad aria-label=Pad style="height:30px"></div><canvas id=ink aria-label=Ink height=30></canvas>
				<div id=tiles><div style="position:relative;width:200px"><h3>Harbour view</h3>2 beds<div style="position:absolute;inset:0"></div></div></div>
				<script>document.onclick = (e) => e.target.matches('#tiles div div') && tell('tile');
				$('ink').editContext = new EditContext({ text: 'sketch' })</script>` + later(`$('pad').editContext = new EditContext()`),
			run: func(a *agent) {
				a.says(a.tree(), `listbox "Chosen" [ref=`, "!Suggestions", "!Logo", "!path12", `textbox "Ink"`, ": sketch")
				for hint, told := range map[string]string{"Kitchen": "Kitchen", "porch": "porch", "red circle": "alarm", "Harbour view": "tile"} {
					a.click("[hint=" + hint + "]")
					a.heard(told)
				}
				a.behindItsBack()
				a.says(a.look(), `textbox "Pad" [ref=`)
				a.briefly("navigate " + a.URL + `; click "Harbour view"; click Kitchen`)
			},
		},
	})
}

func TestADocumentThatIsOpenedAndWrittenLater(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		const written = `<title>Draft</title><input aria-label=Name><button onclick=&quot;tell('sent'); this.after('Thanks')&quot;>Send</button>`
		a := d.agent(t, pages{"/": `<button onclick="document.open(); fetch('/gate').then(() => { document.write(this.dataset.page); tell('later') })" data-page="` + written + `">Preview</button>`})
		a.says(a.do("do", args{"steps": "navigate " + a.URL + "; click Preview"}), "!Error", "!failed")
		for _, look := range []string{"snapshot", "read", "screenshot", "keyboard press Tab"} {
			a.says(a.do("do", args{"steps": look}), "!Error", "!Preview")
		}
		a.refused("do", args{"steps": "scroll down"}, "nothing to scroll")
		a.behindItsBack()
		a.says(a.do("do", args{"steps": "type Name Ana; click Send"}), "Thanks", "Ana")
		a.heard("sent")
	})
}
