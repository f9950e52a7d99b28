package e2e

import "testing"

func TestWhatADialogHidesIsNotGone(t *testing.T) {
	t.Parallel()
	const (
		app = `<main id=app><ul><li id=first>Order 12 <button>Refund</button><li>Order 13 <button>Cancel</button></ul>
			<p hidden>Order 14</p><p inert>Order 15</p><iframe srcdoc="Balance due"></iframe><button onclick="ask()">Ask</button></main>`
		content = `Are you sure? <button onclick="$('first').remove()">Yes</button>`
		overlay = `<div id=d role=dialog hidden style="position:fixed;inset:0;background:#fff">` + content + `</div>`
	)
	var scenes []scene
	for name, c := range map[string]struct{ dialog, opens string }{
		"showModal":   {`<dialog id=d>` + content + `</dialog>`, `$('d').showModal()`},
		"inert":       {overlay, `$('d').hidden = false; $('app').inert = true`},
		"aria-hidden": {overlay, `$('d').hidden = false; $('app').ariaHidden = 'true'`},
	} {
		scenes = append(scenes, scene{name: name, html: app + c.dialog + `<script>function ask() { ` + c.opens + ` }</script>`, run: func(a *agent) {
			there := []args{{"text": "Order 12"}, {"target": "button:Refund", "in": "Order 12"}, {"target": "css:#first"}, {"target": a.ref(`button "Refund"`)}}
			a.click(`button "Ask"`)
			a.says(a.tree(), "Are you sure?", "!Order 12")
			expectGone := func(what args) args {
				what["gone"], what["timeout_ms"] = true, 1
				return what
			}
			for _, what := range append(there, args{"text": "Balance due"}) {
				a.refused("expect", expectGone(what), "behind a dialog")
			}
			a.refused("wait", args{"text_gone": "Order 12", "timeout_ms": 1}, "is still there")
			for _, what := range []args{{"text": "Order 14"}, {"text": "Order 15"}, {"text": "Refund", "in": "Order 13"}} {
				a.do("expect", expectGone(what))
			}
			a.click(`button "Yes"`)
			for _, what := range []args{there[0], {"target": "button:Refund"}, there[2], there[3]} {
				a.do("expect", expectGone(what))
			}
		}})
	}
	play(t, scenes)
}
