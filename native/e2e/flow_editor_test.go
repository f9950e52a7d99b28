package e2e

import "testing"

// These scenes are what a flow editor's page does.
func TestControlsOfAFlowEditor(t *testing.T) {
	t.Parallel()
	const twisty = `<i class="fa fa-angle-right" style="display:inline-block;width:9px;height:9px" onclick=""></i>`
	launched.play(t, []scene{{
		name: "in the default view", interactive: true,
		html: `<svg width=200 height=40><path id=wire d="M10 20H190" stroke=grey stroke-width=8 onclick="tell('wire')"/></svg>
			<div><div onclick="">` + twisty + `Flows</div><div onclick="">` + twisty + `Subflows</div></div>
			<span style="position:absolute;top:-2000px"><input aria-label=Trap></span>
			<button class=app-ui-outline-item-control-hide><i class="fa fa-eye" style=display:none></i></button>
			<button class=app-ui-outline-item-control-lock></button>`,
		run: func(a *agent) {
			a.says(a.tree(), "Flows", "Subflows", `"Trap" [offscreen]`, "hint=eye", "control-lock")
			a.click("hint=wire")
			a.heard("wire")
		},
	}})
}
