package main

import (
	"errors"
	"regexp"
	"strings"
)

// look is one way to see a page.
type look func() (string, error)

// cheapest tries every look, and returns the shortest that shows the needs. The others cost nothing.
// The winner runs again, so that its refs are the current ones.
func cheapest(looks []look, needs []string, count counter) (string, error) {
	var best look
	var least int
	for _, l := range looks {
		if text, err := l(); err == nil && shows(text, needs...) && (best == nil || count(text) < least) {
			best, least = l, count(text)
		}
	}
	if best == nil {
		return "", errors.New("no look shows all of: " + strings.Join(needs, ", "))
	}
	return best()
}

// refIn returns the ref that a snapshot gives an action's control, or "".
func refIn(snapshot string, a action) string {
	line := regexp.MustCompile(`(?im)^\s*- '?` + a.role + ` "\s*` + regexp.QuoteMeta(a.name) + `(:[^"]*|\s*)".*?\bref=(\w+)`)
	if found := line.FindStringSubmatch(snapshot); found != nil {
		return found[2]
	}
	return ""
}
