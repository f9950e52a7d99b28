package e2e

import "testing"

func TestWaitAndExpectMatchAlike(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/orders-old": `<p id=state>Unsaved</p><label><input type=checkbox> Agree</label>
		<button onclick="$('state').textContent = 'Saved'; history.pushState(0, '', '/shop/orders/12')">Store</button>`})
	a.open("/orders-old?next=/orders")
	for step, cause := range map[string]string{
		"wait saved":               `"saved" has not appeared`,
		"expect saved":             `does not show "saved"`,
		"wait --text-gone Unsaved": `"Unsaved" is still there`,
		"expect --url /orders":     `without "/orders"`,
	} {
		a.refused("do", args{"steps": step + " --timeout-ms 50"}, cause)
	}
	a.refused("do", args{"steps": `click Store; expect Agree --state "not ticked"`}, `step 2: the state "not ticked" is unknown`, "No step was run")
	a.steps("wait --text-gone saved; expect saved --gone; expect --url next=/orders")
	a.steps("click Store; wait saved --text-gone Unsaved; expect saved --url /orders")
}
