package main

import (
	"context"
	"strings"
	"time"
)

// agentBrowserDriver chains a turn's commands. It uses refs on the page just seen, and `find` on a page seen earlier.
type agentBrowserDriver struct {
	*agentBrowser
	origin, seen string
	count        counter
	// plainText lets it read a page's text in place of a snapshot, wherever it will only follow links.
	plainText bool
}

func driveAgentBrowser(plainText bool) func(context.Context, string, string, counter) (driver, error) {
	return func(ctx context.Context, dir, origin string, count counter) (driver, error) {
		a, err := newAgentBrowser(ctx, dir)
		return &agentBrowserDriver{agentBrowser: a, origin: origin, count: count, plainText: plainText}, err
	}
}

func (d *agentBrowserDriver) take(ctx context.Context, t turn, n needs) (reply string, err error) {
	for _, a := range t.actions {
		said, err := d.run(ctx, d.command(a))
		if reply += said; err == nil && a.verb == "click" {
			// A click does not wait for the next page. This wait is not counted.
			time.Sleep(500 * time.Millisecond)
			_, err = d.run(ctx, []string{"wait", "--load", "load"})
		}
		if err != nil {
			return reply, err
		}
	}
	if t.saves {
		d.seen, err = d.run(ctx, []string{"wait", "--text", savedWord})
	} else {
		d.seen, err = cheapest(d.looks(ctx, t, n), n.words, d.count)
	}
	return reply + d.seen, err
}

func (d *agentBrowserDriver) command(a action) []string {
	if a.verb == "open" {
		d.seen = ""
		return []string{"open", d.origin + a.text}
	}
	var text []string
	if a.text != "" {
		text = []string{a.text}
	}
	if ref := refIn(d.seen, a); ref != "" {
		return append([]string{a.verb, "@" + ref}, text...)
	}
	return append(append([]string{"find", "role", a.role, a.verb}, text...), "--name", a.name)
}

func (d *agentBrowserDriver) looks(ctx context.Context, t turn, n needs) (looks []look) {
	commands := [][]string{{"snapshot", "-i"}, {"snapshot", "-i", "-c"}, {"snapshot", "-i", "-c", "-s", "main"}, {"snapshot", "-c", "-s", "main"}}
	if t.near != "" || d.plainText && !n.controls {
		commands = append(commands, []string{"get", "text", "main"}, []string{"read"})
	}
	for _, words := range commands {
		looks = append(looks, func() (string, error) { return d.run(ctx, words) })
	}
	if t.near != "" {
		looks = append(looks, func() (string, error) { return grep(ctx, d.agentBrowser, t.near, "snapshot", "-c") },
			func() (string, error) { return grep(ctx, d.agentBrowser, t.near, "get", "text", "main") })
	}
	return looks
}

// grep stands for piping a command through grep, as an agent with a shell can.
func grep(ctx context.Context, a *agentBrowser, text string, command ...string) (found string, err error) {
	said, err := a.run(ctx, command)
	for line := range strings.Lines(said) {
		if strings.Contains(line, text) {
			found += line
		}
	}
	return found, err
}
