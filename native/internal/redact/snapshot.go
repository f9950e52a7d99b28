package redact

import (
	"regexp"
	"slices"
	"strings"
)

const (
	statePattern  = `\[(?:[^\]\\]|\\.)*\]`
	targetPattern = `\[url=((?:[^\]\\]|\\.)*)\]`
)

var (
	// A page's text can hold neither a ref nor "(was", so these match only the state of a link.
	linkTarget   = regexp.MustCompile(targetPattern + `(?: ` + statePattern + `)*? \[ref=`)
	formerTarget = regexp.MustCompile(` \(was (?:\w+ )?(?:"(?:[^"\\]|\\.)*" )?(?:` + statePattern + ` )*?` + targetPattern)
	// classicTarget matches the target of a link that came or went in a classic diff.
	classicTarget = regexp.MustCompile(`role: link .* url: "((?:[^"\\]|\\.)*)"`)
)

// headerStarts begin the lines of a snapshot or a diff that give the page's title and address, in either format.
var headerStarts = []string{`Page "`, "url: ", "  url: ", "title: ", "URL: ", "[URL: ", "Title: ", "[Same page: "}

// Snapshot masks the header and the targets of links in what the engine has printed. The page's text stays as it is.
// A diff gives each of those whole, so diffs still apply. The engine cannot do it to captures, because the guard
// and a flow's checks need the real addresses.
func (t *Typed) Snapshot(text string) string {
	var out strings.Builder
	done, end := 0, 0
	for line := range strings.Lines(text) {
		end += len(line)
		if redacted := redactLine(line, t.Redact); redacted != line {
			out.WriteString(text[done : end-len(line)])
			out.WriteString(redacted)
			done = end
		}
	}
	return out.String() + text[done:] // With nothing to redact, this copies nothing.
}

func redactLine(line string, redact func(string) string) string {
	switch {
	case slices.ContainsFunc(headerStarts, func(start string) bool { return strings.HasPrefix(line, start) }):
		return redact(line)
	case hasTargetToRedact(line, redact):
		return redactGroup(formerTarget, redactGroup(linkTarget, line, redact), redact)
	case strings.Contains(line, "role: link "):
		return redactGroup(classicTarget, line, redact)
	}
	return line
}

// hasTargetToRedact is a quick test that rules out most links before the slower search for their targets.
func hasTargetToRedact(line string, redact func(string) string) bool {
	_, rest, isLink := strings.Cut(line, "[url=")
	return isLink && redact(rest) != rest
}

// redactGroup passes the one group of each match through redact.
func redactGroup(pattern *regexp.Regexp, line string, redact func(string) string) string {
	var out strings.Builder
	done := 0
	for _, at := range pattern.FindAllStringSubmatchIndex(line, -1) {
		out.WriteString(line[done:at[2]])
		out.WriteString(redact(line[at[2]:at[3]]))
		done = at[3]
	}
	return out.String() + line[done:]
}
