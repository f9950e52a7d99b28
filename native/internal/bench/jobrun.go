package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// driver is a product, as an agent uses it for whole jobs.
type driver interface {
	// take does a turn. It returns all that the agent reads, which should show each of the needs.
	take(ctx context.Context, t turn, n needs) (string, error)
	close()
}

// counter gives a text's tokens.
type counter func(string) int

// jobFigures are one product's results on whole jobs.
type jobFigures struct {
	name   string
	turns  int
	tokens []int // for each job
}

var drivers = []struct {
	name  string
	start func(ctx context.Context, dir, origin string, count counter) (driver, error)
}{
	{"Playwright MCP", drivePlaywright},
	{"agent-browser", driveAgentBrowser(false)},
	{"agent-browser, plain text", driveAgentBrowser(true)},
	{"tabdelta", driveTabdelta()},
	{"tabdelta --extension", driveTabdelta("--extension")},
}

// measureJobs gives each product a new shop and a new browser, and copies its replies to transcript.
func measureJobs(ctx context.Context, only string, count counter, transcript io.Writer) (all []jobFigures, err error) {
	for _, entry := range drivers {
		if only != "" && only != entry.name {
			continue
		}
		r := jobRunner{jobFigures: jobFigures{name: entry.name}, count: count, transcript: transcript}
		err = inTempDir(func(dir string) (err error) {
			if r.shop, err = startShop(ctx, dir); err != nil {
				return err
			}
			defer r.shop.stop()
			if r.driver, err = entry.start(ctx, dir, r.shop.origin, count); err != nil {
				return err
			}
			defer r.driver.close()
			for _, j := range jobs {
				if err := r.run(ctx, j); err != nil {
					return fmt.Errorf("%s: %w", j.name, err)
				}
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.name, err)
		}
		all = append(all, r.jobFigures)
	}
	return all, nil
}

func inTempDir(work func(dir string) error) error {
	dir, err := os.MkdirTemp("", "tabdelta-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	return work(dir)
}

type jobRunner struct {
	jobFigures
	shop       *shop
	driver     driver
	count      counter
	transcript io.Writer
}

func (r *jobRunner) run(ctx context.Context, j job) error {
	tokens := 0
	for i, t := range j.turns {
		n := j.needs(i)
		record := func(reply string) {
			r.turns, tokens = r.turns+1, tokens+r.count(reply)
			_, _ = fmt.Fprintf(r.transcript, "== %s: %s, turn %d: %d tokens\n%s\n", r.name, j.name, i+1, r.count(reply), reply)
		}
		reply, err := r.driver.take(ctx, t, n)
		record(reply)
		for _, need := range n.words {
			// What a reply left out costs a further turn.
			if err == nil && !shows(reply, need) {
				var more string
				more, err = r.driver.take(ctx, turn{near: need}, needs{words: []string{need}})
				record(more)
				if reply += more; err == nil && !shows(reply, need) {
					err = fmt.Errorf("no reply shows %q", need)
				}
			}
		}
		if err != nil {
			return fmt.Errorf("turn %d: %w", i+1, err)
		}
	}
	r.tokens = append(r.tokens, tokens)
	return r.shop.verify(ctx, j.outcome)
}

// needs are what the reply to a turn must show.
type needs struct {
	words []string
	// controls is set unless the words are only values and links, for which a page's plain text may do.
	controls bool
}

func (j job) needs(i int) (n needs) {
	used := j.turns[i].later
	if i+1 < len(j.turns) {
		used = slices.Concat(used, j.turns[i+1].actions)
	}
	for _, a := range used {
		n.words, n.controls = append(n.words, strings.TrimPrefix(a.name, rowBox)), n.controls || a.role != "link"
	}
	if answer := j.turns[i].answer; answer != "" {
		n.words = append(n.words, answer)
	}
	return n
}

func shows(reply string, words ...string) bool {
	for _, word := range words {
		if !strings.Contains(strings.ToLower(reply), strings.ToLower(word)) {
			return false
		}
	}
	return true
}
