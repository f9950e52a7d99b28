package traffic

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/gobwas/glob"

	"github.com/tabdelta/tabdelta/core"
)

const (
	maxGlobBytes = 2000
	maxWildcards = 16
)

var (
	withScheme = regexp.MustCompile(`^[^/]*://`)
	// bareOrigin has no path, which every URL has, and no ** that could stand for one.
	bareOrigin = regexp.MustCompile(`^[^/]*://(\*?[^/*])+\*?$`)
	wildcards  = regexp.MustCompile(`\*+|\{`)
	// notLiteral is all of a glob but the text that each of its URLs holds.
	notLiteral = regexp.MustCompile(`\{.*\}|\*+/?|\\.|\?`)
	// unescaped are the characters that a browser percent-encodes in any part of a URL.
	unescaped = regexp.MustCompile(`[^!-~]|["<>]`)
	// In Playwright's globs ? and square brackets are plain characters.
	plainCharacters = strings.NewReplacer(`\\`, `\\`, `\?`, `\?`, `\[`, `\[`, `\]`, `\]`, `?`, `\?`, `[`, `\[`, `]`, `\]`)
)

// Glob matches whole URLs as Playwright's globs do: * within a segment, **
// across segments, and {a,b} either of the two.
type Glob struct {
	// Given is the glob as it was written.
	Given   string
	pattern *glob.Pattern
	// source is the glob that pattern was compiled from.
	source string
	// literal is a text that each matching URL holds.
	literal string
	// anyQuery says that a URL also matches if it does without its query.
	anyQuery bool
}

// ParseGlob compiles a glob. One that could match no URL as it is written is
// taken for a part of one, with any query: a path if it starts with a slash,
// and otherwise a host or the end of a path.
func ParseGlob(given string) (Glob, error) {
	text, _, _ := strings.Cut(strings.TrimSpace(given), "#")
	switch {
	case text == "":
		return Glob{}, errors.New(`the glob is missing; give one such as "**/api/stock"`)
	case len(text) > maxGlobBytes || len(wildcards.FindAllString(text, maxWildcards+1)) > maxWildcards:
		return Glob{}, fmt.Errorf("a glob may have up to %d bytes and %d wildcards; give a shorter one", maxGlobBytes, maxWildcards)
	case strings.HasPrefix(text, "ws://"), strings.HasPrefix(text, "wss://"):
		return Glob{}, errors.New("the browser cannot mock or block a WebSocket; give the glob of an http or https URL")
	}
	text = unescaped.ReplaceAllStringFunc(text, url.PathEscape)
	g := Glob{Given: given, anyQuery: true}
	switch {
	case bareOrigin.MatchString(text):
		text = strings.ToLower(text) + "/**"
	case withScheme.MatchString(text), strings.HasPrefix(text, "**"):
		g.anyQuery = false
	case strings.HasPrefix(text, "//"):
		text = "*:" + text
	case strings.HasPrefix(text, "/"):
		text = "*://*" + text
	case strings.Contains(text, "/"):
		text = "**/" + text
	default:
		text = "**/" + text + "{,/**}"
	}
	for _, part := range notLiteral.Split(text, -1) {
		if len(part) > len(g.literal) {
			g.literal = part
		}
	}
	g.source = text
	var err error
	g.pattern, err = (&glob.Compiler{Separators: []rune{'/'}, Globstar: true}).Compile(plainCharacters.Replace(text))
	if syntax, ok := errors.AsType[*glob.SyntaxError](err); ok {
		err = fmt.Errorf(`%s is no glob (%s); it may have *, ** and {a,b}, and \ makes a character plain`, core.Quote(given, 200), syntax.Reason)
	}
	return g, err
}

// Match says whether the glob takes a URL that has no fragment.
func (g Glob) Match(address string) bool {
	if !strings.Contains(address, g.literal) {
		return false
	}
	if g.anyQuery && !strings.Contains(g.Given, "?") {
		address, _, _ = strings.Cut(address, "?")
	}
	return g.pattern.Match(address)
}

// Whole returns the glob as Playwright needs it: for whole URLs, with their query.
func (g Glob) Whole() string {
	if g.anyQuery && !strings.Contains(g.Given, "?") {
		return g.source + "{,?**}"
	}
	return g.source
}
