package tools

import (
	"errors"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// This file keeps credentials that no file declares out of replies. It changes only headers,
// notices and the targets of links, each of which a diff gives whole, so diffs still apply.

const (
	statePattern  = `\[(?:[^\]\\]|\\.)*\]`
	targetPattern = `\[url=((?:[^\]\\]|\\.)*)\]`
)

var (
	// ownLine matches a header in either format, a notice, and the line of a step that failed, alone or at a flow's FILE:LINE.
	ownLine = regexp.MustCompile(`^(Page "|\[?URL: |\[Same page: |  url: |stopped at |[a-z][a-z ]*: |(\w:)?[^ :"][^:"]*:\d+: [a-z_]+: )`)
	// verbatimLine matches the notices that are of use only as they are.
	verbatimLine = regexp.MustCompile(`^(result|download|saved [a-z]+): `)
	// A page's text can hold neither a ref nor "(was", so these match only the state of a link.
	linkTarget   = regexp.MustCompile(targetPattern + `(?: ` + statePattern + `)*? \[ref=`)
	formerTarget = regexp.MustCompile(` \(was (?:\w+ )?(?:"(?:[^"\\]|\\.)*" )?(?:` + statePattern + ` )*?` + targetPattern)
	// classicTarget matches the target of a link that came or went in a classic diff.
	classicTarget = regexp.MustCompile(`role: link .* url: "((?:[^"\\]|\\.)*)"`)
)

// redact masks the credentials of addresses, and what was typed into secret fields, anywhere in a text.
func (x *call) redact(text string) string {
	return x.client.secrets.Typed().Redact(x.client.secrets.Masker.Mask(text))
}

// maskTyped masks secrets and what was typed into secret fields, for a traffic.Redactor, which does the rest.
func (x *call) maskTyped(text string) string {
	return x.client.secrets.Typed().Mask(x.client.secrets.Masker.Mask(text))
}

// redactReply passes the parts of a reply that may hold an address through redact. The page's text stays as it is.
// What was copied passes through maskTyped alone, since a link that a page offers for copying is of use only whole.
func redactReply(text string, redact, maskTyped func(string) string) string {
	var out strings.Builder
	done, end := 0, 0
	for line := range strings.Lines(text) {
		end += len(line)
		if redacted := redactLine(line, redact, maskTyped); redacted != line {
			out.WriteString(text[done : end-len(line)])
			out.WriteString(redacted)
			done = end
		}
	}
	return out.String() + text[done:] // With nothing to redact, this copies nothing.
}

func redactLine(line string, redact, maskTyped func(string) string) string {
	switch own := mayBeOwnLine(line); {
	case own && verbatimLine.MatchString(line):
	case strings.HasPrefix(line, "copied: "):
		return maskTyped(line)
	case own && ownLine.MatchString(line):
		return redact(line)
	case hasTargetToRedact(line, redact):
		return redactGroup(formerTarget, redactGroup(linkTarget, line, redact), redact)
	case strings.Contains(line, "role: link "):
		return redactGroup(classicTarget, line, redact)
	}
	return line
}

// mayBeOwnLine is a quick test that rules out most lines before the slower ownLine and verbatimLine.
func mayBeOwnLine(line string) bool {
	if strings.HasPrefix(strings.TrimLeft(line, " "), "- ") {
		return false
	}
	return strings.Contains(line, ": ") || strings.HasPrefix(line, `Page "`) || strings.HasPrefix(line, "stopped at ")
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

// checkUnmasked refuses an address that was copied from a reply without its credential.
func checkUnmasked(address string) error {
	if traffic.HasMaskedCredential(address) {
		return errors.New("the address has " + traffic.Stars + " in place of a credential; click its link or go through history, or give the real value")
	}
	return nil
}
