package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// product is a browser tool, as an agent uses it within a page.
type product interface {
	// do returns all that an agent reads to act and to see the result.
	do(ctx context.Context, verb, ref, text string) (string, error)
	// page returns the page with its refs. It is neither timed nor counted.
	page(ctx context.Context) (string, error)
	close()
}

// figures are one product's results within a page.
type figures struct {
	name                         string
	tokens, extraLooks, toolList int
	step, first, large, look     time.Duration
}

// measureTasks gives each product a new browser for the steps within a page.
func measureTasks(ctx context.Context, only string, count counter) (all []figures, err error) {
	site, err := serveSite()
	if err != nil {
		return nil, err
	}
	defer site.Close()
	for _, entry := range []struct {
		name  string
		start func(ctx context.Context, dir string) (product, error)
	}{{"Playwright MCP", startPlaywright}, {"agent-browser", startAgentBrowser}, {"tabdelta", startTabdelta()}, {"tabdelta --extension", startTabdelta("--extension")}} {
		if only != "" && only != entry.name {
			continue
		}
		r := runner{figures: figures{name: entry.name, toolList: -1}, origin: site.URL, count: count}
		err = inTempDir(func(dir string) (err error) {
			if r.product, err = entry.start(ctx, dir); err != nil {
				return err
			}
			defer r.close()
			return errors.Join(r.runTasks(ctx), r.runLargePage(ctx))
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.name, err)
		}
		all = append(all, r.figures)
	}
	return all, nil
}

type runner struct {
	product
	figures
	origin string
	count  counter
}

// perform finds the step's element, and times the step alone.
func (r *runner) perform(ctx context.Context, s step) (reply string, took time.Duration, err error) {
	var ref string
	if s.verb == "navigate" {
		s.text = r.origin + s.text
	} else if s.line != "" {
		page, err := r.page(ctx)
		if err != nil {
			return "", 0, err
		}
		found := regexp.MustCompile(`(?m)^\s*- '?`+s.line+`.*?\bref=(\w+)`).FindAllStringSubmatch(page, -1)
		if len(found) == 0 {
			return "", 0, fmt.Errorf("no %s in:\n%s", s.line, page)
		}
		ref = found[len(found)-1][1]
	}
	start := time.Now()
	reply, err = r.do(ctx, s.verb, ref, s.text)
	return reply, time.Since(start), err
}

func (r *runner) runTasks(ctx context.Context) error {
	var times []time.Duration
	for _, s := range tasks {
		reply, took, err := r.perform(ctx, s)
		if s.verb != "navigate" {
			times = append(times, took)
		}
		for looks := 0; err == nil && !strings.Contains(reply, s.fact); looks++ {
			if looks == 3 {
				return fmt.Errorf("%v never showed %q", s, s.fact)
			}
			r.tokens, r.extraLooks = r.tokens+r.count(reply), r.extraLooks+1
			time.Sleep(700 * time.Millisecond)
			reply, err = r.do(ctx, "look", "", "")
		}
		if err != nil {
			return err
		}
		r.tokens += r.count(reply)
	}
	r.step = median(times)
	if server, ok := r.product.(interface{ tools(context.Context) string }); ok {
		r.toolList = r.count(server.tools(ctx))
	}
	return nil
}

func (r *runner) runLargePage(ctx context.Context) error {
	var firsts, steps, looks []time.Duration
	record := func(times *[]time.Duration, s step) error {
		reply, took, err := r.perform(ctx, s)
		if *times = append(*times, took); err == nil && !strings.Contains(reply, s.fact) {
			err = fmt.Errorf("%v did not show %q", s, s.fact)
		}
		return err
	}
	var err error
	for i := 0; i < 3 && err == nil; i++ {
		err = record(&firsts, step{verb: "navigate", text: fmt.Sprint("/large?", i), fact: "Draft 0"})
	}
	for i := 1; i <= 9 && err == nil; i++ {
		err = errors.Join(record(&steps, step{verb: "click", line: `button "Next draft"`, fact: fmt.Sprint("Draft ", i)}), record(&looks, step{verb: "look"}))
	}
	if err == nil {
		r.first, r.large, r.look = median(firsts), median(steps), median(looks)
	}
	return err
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
