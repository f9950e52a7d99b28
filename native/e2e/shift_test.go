package e2e

import "testing"

func TestShiftEntersWhatAKeyboardDoes(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<input id=note aria-label=Note>`})
	a.says(a.steps("navigate "+a.URL+`; click Note
		keyboard press Shift+KeyH; keyboard press KeyI; keyboard press Shift+Space; keyboard press Shift+Digit1; keyboard press Shift+/
		evaluate note.value`), `"Hi !?"`)
}
