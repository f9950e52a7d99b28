package e2e

import "testing"

func TestWhatThePointerRaisesIsNoRival(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "tooltips and cards",
		html: `<style>p { margin: 40px } .tip { position: absolute }</style><div id=app></div>
			<p><button aria-label=Wrapped data-html="<div role=tooltip tabindex=-1><div>Wrapped</div></div>">+</button></p>
			<p><button aria-label=Bare data-html=Bare>+</button></p>
			<p><button data-html="<p>Baker</p><button onclick=&quot;tell('card')&quot;>Ana</button>">Ana</button></p>
			<p><button data-html="Sends it to all">Publish</button></p>
			<script src=/npm/react/umd/react.production.min.js></script><script src=/npm/react-dom/umd/react-dom.production.min.js></script>
			<script src=/npm/@mui/material/umd/material-ui.production.min.js></script>
			<script>for (const button of document.querySelectorAll('[data-html]')) {
				const tip = Object.assign(document.createElement('div'), { className: 'tip', innerHTML: button.dataset.html, onmousedown() {} });
				button.onclick = () => tell(button.ariaLabel ?? button.textContent);
				button.onmouseenter = () => {
					const { right, top } = button.getBoundingClientRect();
					Object.assign(tip.style, { left: right + 8 + 'px', top: top + scrollY + 'px' });
					button.dataset.open = '';
					document.body.append(tip);
				};
				button.onmouseleave = () => tip.remove();
			}
			ReactDOM.render(React.createElement(MaterialUI.Tooltip, { title: 'Archive', enterDelay: 0, TransitionProps: { timeout: 0 } },
				React.createElement('button', { onClick: () => tell('Archive') }, '+')), $('app'))</script>`,
		run: func(a *agent) {
			a.chain("snapshot --mode brief")
			for _, name := range []string{"Wrapped", "Bare", "Archive"} {
				a.says(a.chain("hover "+name), "No changes")
				a.chain("click " + name)
			}
			a.chain("click Ana")
			a.says(a.chain("hover Publish"), "Sends it to all")
			a.only("Wrapped", "Bare", "Archive", "Ana")
		},
	}})
}

func TestNamesOfSectionsAndOfEqualControls(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "a form with two bars",
		html: `<div role=tablist><a role=tab href=#roles aria-controls=roles onclick="tell('tab')">Roles</a></div>
			<div role=tablist><b role=tab aria-controls=list>All</b><b role=tab aria-controls=list>Mine</b></div>
			<div role=tablist><b role=tab aria-controls=list>All</b><b role=tab aria-controls=list>Open</b></div>
			<form onsubmit="tell(event.submitter.value + ' ' + $('notes').value + ' ' + $('body').innerText); return false">
			<button name=do value=save>Save</button><button name=do value=a>Send</button><button onclick="tell('first')">Add</button>
			<fieldset><legend>Notes</legend><a href=#>Edit</a> <a href=#>Preview</a><textarea id=notes></textarea><label><input type=checkbox>Private notes</label></fieldset>
			<section><div><button type=button aria-label=Fold></button><h2>Body</h2></div><div><div><div><div><div><div><div id=body contenteditable></div></div></div></div></div></div></div></section>
			<span role=tab aria-controls=roles>Roles</span>
			<button name=do value=save class=big>Save</button><button name=do value=b>Send</button><button onclick="tell('second')">Add</button></form>`,
		run: func(a *agent) {
			a.says(a.chain("snapshot --mode brief"), `textbox "Notes"`, `textbox "Body"`, "!purpose")
			a.chain("click Roles; fill_form Notes=Rye Body=Spelt; click Save")
			for _, name := range []string{"Send", "Add", "All"} {
				a.stoppedAt("click "+name, "2 elements match")
			}
			a.only("tab", "save Rye Spelt")
		},
	}})
}
