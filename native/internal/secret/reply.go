package secret

import (
	"regexp"
	"strings"
)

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

// MaskReply returns a text with {{NAME}} in place of each secret's value, and with no credential in a
// header, a notice or a link. A diff gives each of those whole, so diffs still apply. Every reply passes
// through it, and so must a text before it is searched, cut or written to a file. For JSON, mask each
// string before it is encoded.
//
// Credentials that no file declares are masked here alone, and not in captures, because
// the guard and a flow's checks need the real addresses.
func (k *Keyring) MaskReply(text string) string {
	return redactReply(k.Masker.Mask(text), k.Typed().Redact, k.Typed().Mask)
}

// Redact masks secrets, what was typed into secret fields and the credentials of addresses, anywhere in a text.
func (k *Keyring) Redact(text string) string { return k.Typed().Redact(k.Masker.Mask(text)) }

// MaskTyped masks secrets and what was typed into secret fields, for a redact.Redactor, which does the rest.
func (k *Keyring) MaskTyped(text string) string { return k.Typed().Mask(k.Masker.Mask(text)) }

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
