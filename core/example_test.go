package core_test

import (
	"fmt"
	"log"

	"github.com/tabdelta/tabdelta/core"
)

func ExampleDiff() {
	before := core.File{Name: "before", Data: []byte("- checkbox \"News\" [checked] [ref=e5]\n- text: Total 10.00")}
	after := core.File{Name: "after", Data: []byte("- checkbox \"News\" [ref=e5]\n- text: Total 27.50")}
	diff, differ, err := core.Diff(before, after, core.DiffOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(differ)
	fmt.Print(diff)
	// Output:
	// true
	// ~ checkbox "News" [ref=e5] (was [checked])
	// ~ text: Total 27.50 (was "Total 10.00")
}

// A snapshot and the replies since rebuild the page as it is now.
func ExampleApply() {
	snapshot := core.File{Name: "snapshot", Data: []byte(`Page "Basket" https://shop.test/basket
- checkbox "Gift wrap" [ref=e1]
- button "Remove" [ref=e2]
- button "Pay" [ref=e3]`)}
	tick := core.File{Name: "tick", Data: []byte(`~ checkbox "Gift wrap" [checked] [ref=e1]`)}
	remove := core.File{Name: "remove", Data: []byte(`removed e2 (button 'Remove')`)}
	page, err := core.Apply(snapshot, tick, remove)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(page)
	// Output:
	// - checkbox "Gift wrap" [checked] [ref=e1]
	// - button "Pay" [ref=e3]
}

// Quoted page text stays on its line and within its limit.
func ExampleQuote() {
	fmt.Println(core.Quote(`Press "Pay" now`, 40))
	fmt.Println(core.Quote("Free delivery on orders over 50 euros", 14))
	// Output:
	// "Press \"Pay\" now"
	// "Free delivery…"
}

func ExampleMasker() {
	masker := core.NewMasker("API_KEY", "open sesame")
	fmt.Println(masker.Mask("GET /orders?key=open%20sesame"))
	// Output: GET /orders?key={{API_KEY}}
}
