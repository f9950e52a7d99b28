package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/tabdelta/tabdelta/native/client"
)

// A call runs one tool. The tool do takes many steps, and answers with the page or with what changed in it.
func Example() {
	c := client.New(client.Options{})
	defer c.Close()
	for _, steps := range []string{"navigate https://shop.test/orders", `click Refund --in "Order 12"`} {
		result, err := c.Call(context.Background(), "do", map[string]any{"steps": steps})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Text)
	}
	// Output:
	// Page "Orders" https://shop.test/orders
	// - row: Order 11 | Ana | Paid | button "Refund" [ref=e2]
	// - row: Order 12 | Ben | Paid | button "Refund" [ref=e4]
	// replaced "Order 12 | Ben | Paid | button…" with:
	// + row: Order 12 | Ben | Refunded
}

// An error means that the daemon could not be asked. A tool that refuses gives a result, which is meant for the agent.
func ExampleClient_Call_refusal() {
	c := client.New(client.Options{Settings: client.Settings{AllowHosts: []string{"shop.test"}}})
	defer c.Close()
	result, err := c.Call(context.Background(), "navigate", map[string]any{"url": "https://elsewhere.test"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.IsError)
	fmt.Println(result.Text)
	// Output:
	// true
	// error: the host "elsewhere.test" is not allowed; add it with --allow-host
}

// Status starts no daemon unless the options name a browser.
func ExampleClient_Status() {
	status, err := client.New(client.Options{}).Status(context.Background())
	switch {
	case errors.Is(err, client.ErrNotRunning):
		fmt.Println("no daemon runs")
	case err != nil:
		log.Fatal(err)
	default:
		fmt.Println("the daemon's backend is", status.Backend)
	}
	// Output: the daemon's backend is launch
}
