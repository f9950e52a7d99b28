package e2e

import (
	"strings"
	"testing"
)

func TestRichText(t *testing.T) {
	t.Parallel()
	play(t, []scene{{
		name: "words and parts",
		html: `<div id=doc contenteditable aria-label=Letter><p>Come on Monday or else on Sunday, and bring a long list of all that you need.</p>
			<table border=1 width=300><tr id=row><td>Oats<td id=sacks>4<td id=blank></table><p>Regards</p></div><button>Bring forward</button>
			<div contenteditable aria-label=Long style="height:60px;width:200px;overflow:auto">` + strings.Repeat("filler ", 300) + `Omega</div>
			<script>let held = () => String(getSelection()).trim() + getSelection().anchorOffset</script>`,
		run: func(a *agent) {
			a.says(a.chain("click Sunday --count 2"), `matched: the text "Sunday" in`)
			a.holds("Sunday26")
			a.chain("click Regards --count 2")
			a.holds("Regards0")
			a.chain("click Omega --count 2")
			a.holds("Omega2100")
			a.stoppedAt("click on", "2 times; add nth")
			a.chain("click on --nth -1 --count 2")
			a.holds("on23")
			a.stoppedAt("type css:#row 9", "several cells")
			a.chain(`type css:#sacks 15; type css:#blank new; type Regards Yours; type Letter May --replace Monday`)
			a.chain(`evaluate "held = () => [...$('doc').querySelectorAll('p,td')].map((part) => part.innerText.slice(0, 11)).join()"`)
			a.holds("Come on May,Oats,15,new,Yours")
		},
	}})
}

func TestAnEditorGoesByItsTextareasLabel(t *testing.T) {
	t.Parallel()
	const editor = `<div><div role=toolbar></div><div contenteditable aria-label="Editing area"></div></div>`
	a := launched.agent(t, pages{"/": `<script src=/npm/tinymce/tinymce.min.js></script>
		<label for=intro>Intro</label><textarea id=intro>Stays</textarea><label for=story>Story</label><textarea id=story></textarea>
		<section><textarea hidden aria-label=After1></textarea>` + editor + `<textarea hidden aria-label=After2></textarea>` + editor + `</section>
		<section>` + editor + `<textarea hidden aria-label=Before1></textarea>` + editor + `<textarea hidden aria-label=Before2></textarea></section>
		<script>tinymce.init({ selector: '#intro,#story', license_key: 'gpl', promotion: false, menubar: false, toolbar: false, height: 150 }).then(() => tell('ready'));
		const held = () => [...tinymce.get().map((one) => one.getContent({ format: 'text' })), ...[...document.querySelectorAll('section [contenteditable]')].map((one) => one.innerText)].join()</script>`})
	a.open("/")
	a.heard("ready")
	a.chain(`fill_form "Story=One fine day" After1=a After2=b Before1=c Before2=d; click fine --count 2; keyboard type wet`)
	a.holds("Stays,One wet day,a,b,c,d")
}

func TestKeysKeepPaceWithCodeBoxes(t *testing.T) {
	t.Parallel()
	boxes := func(name string) string {
		return `<p><input maxlength=1 aria-label=` + name + `>` + strings.Repeat(`<input maxlength=1 disabled>`, 2) + `</p>`
	}
	launched.play(t, []scene{{
		name: "boxes that are enabled late",
		html: boxes("Slow") + boxes("Keyed") + `<script>let delay = 200; const held = () => [...document.querySelectorAll('input')].map((box) => box.value).join('');
			oninput = ({ target: { nextElementSibling: next } }) => next && setTimeout(() => { next.disabled = false; next.focus(); delay = 30 }, delay)</script>`,
		run: func(a *agent) {
			a.chain("type Slow 123; click Keyed; keyboard type 456")
			a.holds("123456")
		},
	}})
}
