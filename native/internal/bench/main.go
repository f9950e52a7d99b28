// Command bench runs the same whole jobs, and the same steps within a page,
// through tabdelta, Playwright MCP and agent-browser, and prints what they cost.
// docs/performance.md gives the method. `make bench` runs it, from the repository's root.
//
// It is a module of its own, so that programs which import tabdelta do not depend on the tokenizer.
package main

import (
	"context"
	"flag"
	"io"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/tiktoken-go/tokenizer"
)

const modules = "native/internal/bench/node_modules"

var (
	chart    = flag.String("chart", "", "write an SVG chart here")
	only     = flag.String("only", "", "measure only the product with this name")
	jobsOnly = flag.Bool("jobs", false, "measure only the whole jobs")
	show     = flag.Bool("show", false, "print each reply of the whole jobs")
)

func main() {
	flag.Parse()
	// An interrupt fails the running call, so that browsers and servers are stopped.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	if stop(); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	codec, err := tokenizer.Get(tokenizer.O200kBase)
	if err != nil {
		return err
	}
	count := func(text string) int { n, _ := codec.Count(text); return n }
	transcript := io.Discard
	if *show {
		transcript = os.Stdout
	}
	whole, err := measureJobs(ctx, *only, count, transcript)
	if err != nil {
		return err
	}
	rows := jobRows(whole)
	printTable("Whole jobs", rows)
	if !*jobsOnly {
		within, err := measureTasks(ctx, *only, count)
		if err != nil {
			return err
		}
		printTable("Within a page", taskRows(within))
		rows = append(rows, taskRows(within)...)
	}
	if *chart == "" {
		return nil
	}
	return os.WriteFile(*chart, []byte(drawChart(rows)), 0o644)
}
