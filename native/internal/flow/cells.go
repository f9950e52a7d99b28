package flow

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// cellsByName returns a row's cell, if a name is a column's.
type cellsByName func(name string) (cell string, isColumn bool)

// slot is where a cell goes within a text.
type slot struct {
	// before is the text so far, with the earlier cells in it, and after the literal text that follows.
	before, after string
	// isLast says that nothing at all follows.
	isLast bool
}

func (s slot) isWhole() bool { return s.before == "" && s.isLast }

// speller returns a cell as it must be written in a slot in order to stay text, or says why it cannot.
type speller func(cell string, at slot) (string, error)

var errEmptyCell = errors.New("is empty")

// putCells fills a text's template with a row's cells. The text stays a template, in which the names that are left are secrets.
// A variable is given by whoever runs the flow, and may be a selector or code. A cell may come from any page or file, and may not.
func (s *RowStep) putCells(text verb.Text, cells cellsByName, base Base) error {
	parts := secret.Parse(*text.Value)
	if !slices.ContainsFunc(parts, func(part secret.Part) bool { return part.Name != "" }) {
		return nil
	}
	written := literalOf(parts)
	spell, hasCell := s.spellerOf(text, written), false
	var sofar strings.Builder
	for i, part := range parts {
		if cell, isColumn := cells(part.Name); isColumn {
			at := slot{before: sofar.String(), isLast: i == len(parts)-1}
			if !at.isLast {
				at.after = parts[i+1].Text
			}
			spelt, err := spell(cell, at)
			if errors.Is(err, errEmptyCell) {
				return fmt.Errorf("{{%s}} is empty, and %s needs it", ShowColumns(part.Name), s.Name)
			}
			if err != nil {
				return fmt.Errorf("{{%s}} %w", ShowColumns(part.Name), err)
			}
			parts[i], hasCell = secret.Part{Text: spelt}, true
		}
		sofar.WriteString(Text(parts[i].Source()))
	}
	if !hasCell {
		return nil
	}
	*text.Value = join(parts)
	return s.keepText(text, written, base)
}

// literalOf returns what the author of a template has written, with a NUL in the place of each name.
func literalOf(parts []secret.Part) string {
	var out strings.Builder
	for _, part := range parts {
		out.WriteString(cmp.Or(part.Text, "\x00"))
	}
	return out.String()
}

// keepText looks at a whole text once its cells are in it. written is the literalOf its template.
func (s *RowStep) keepText(text verb.Text, written string, base Base) error {
	value := *text.Value
	switch {
	case text.Kind == verb.TargetText, text.Kind == verb.ScopeText:
		*text.Value = asName(value, written, text.Kind)
	case s.isChoice(text) && !hasChoiceMark(written) && hasChoiceMark(value):
		s.WholeChoices = append(s.WholeChoices, value, Text(value))
	case text.IsDownload() && !strings.HasPrefix(written, verb.DownloadPrefix):
		*text.Value = "./" + value
	case text.Kind == verb.Address && base.To != "" && base.From == "" && !strings.HasPrefix(value, "/"):
		return errors.New("the address comes from a cell, so --base-url cannot tell which site to move; start the flow with a navigate to that site")
	}
	return nil
}

// isChoice says whether a text may name options: that of select, or a value of a form.
func (s *RowStep) isChoice(text verb.Text) bool {
	switch s.Args.(type) {
	case *verb.Select:
		return text.Kind == verb.PlainText
	case *verb.FillForm:
		return text.Kind == verb.TypedText
	}
	return false
}

func hasChoiceMark(text string) bool {
	return strings.Contains(text, " | ") || strings.Contains(text, " > ")
}

func (s *RowStep) spellerOf(text verb.Text, written string) speller {
	prefix, _ := core.SplitTarget(written)
	switch args := s.Args.(type) {
	case *verb.Evaluate:
		if text.Kind == verb.SentText {
			return inScript
		}
	case *verb.Keyboard:
		if args.Action == "type" && text.Kind == verb.TypedText {
			return inKeys
		}
	case *verb.Expect:
		if text.Value == args.Value {
			return asIs
		}
	}
	switch kind := text.Kind; {
	case s.isChoice(text) && hasChoiceMark(written):
		return amongChoices
	case s.isChoice(text), kind == verb.TypedText, kind == verb.SentText:
		return asIs
	case kind == verb.Selector, prefix == "css" && (kind == verb.TargetText || kind == verb.ScopeText):
		return inSelector
	case kind == verb.TargetText, kind == verb.ScopeText:
		return inName
	case kind.IsFile():
		return inPath
	}
	if spell := spellers[text.Kind]; spell != nil {
		return spell
	}
	return inWords
}

var spellers = map[verb.Kind]speller{
	verb.Address: inAddress, verb.AddressPart: inAddressPart, verb.Glob: inGlob, verb.Header: inHeader, verb.SQLText: inSQL,
}

func asIs(cell string, _ slot) (string, error) { return cell, nil }

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

// inWords refuses a cell that would leave its argument empty, and so take a condition away.
func inWords(cell string, at slot) (string, error) {
	if isBlank(cell) && isBlank(at.before+at.after) {
		return "", errEmptyCell
	}
	return cell, nil
}

// inName refuses a cell without which the other words would match more. A bar is escaped as a view prints a cell's own.
func inName(cell string, at slot) (string, error) {
	says := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol) }
	switch {
	case isBlank(cell):
		return "", errEmptyCell
	case !at.isWhole() && !strings.ContainsFunc(cell, says):
		return "", errors.New("has only punctuation, which narrows nothing")
	}
	return strings.ReplaceAll(strings.TrimSpace(cell), "|", `\|`), nil
}

// NameMark is a word joiner. The matching of names skips it, and a name that starts with it is no ref and has no prefix.
const NameMark = "\u2060"

// asName marks a target or an in that only its cells have made a ref, or given a prefix.
func asName(value, written string, kind verb.Kind) string {
	prefix, _ := core.SplitTarget(value)
	writtenPrefix, _ := core.SplitTarget(written)
	gainedEquals := kind == verb.ScopeText && strings.HasPrefix(value, "=") && !strings.HasPrefix(written, "=")
	switch {
	case prefix == writtenPrefix && !gainedEquals && !verb.IsRef(value):
		return value
	case kind == verb.ScopeText && strings.HasPrefix(written, "="):
		return "=" + NameMark + value[1:]
	}
	return NameMark + value
}

func amongChoices(cell string, _ slot) (string, error) {
	if hasChoiceMark(" " + cell + " ") {
		return "", errors.New("has a | or a >, which would be read like the one that the step has")
	}
	return cell, nil
}

func inKeys(cell string, _ slot) (string, error) {
	if strings.ContainsFunc(cell, unicode.IsControl) {
		return "", errors.New("has a tab or a line break, which keyboard type would press as a key; use type or keyboard paste")
	}
	return cell, nil
}

// inPath lets a cell be a whole path, which the policy judges, or a part of one that stays in the step's folder.
func inPath(cell string, at slot) (string, error) {
	segments := strings.FieldsFunc(cell, func(r rune) bool { return r == '/' || r == '\\' })
	switch {
	case isBlank(cell):
		return "", errEmptyCell
	case !at.isWhole() && (slices.Contains(segments, "..") || at.before == "" && !filepath.IsLocal(cell)):
		return "", errors.New("would lead out of the path's folder")
	}
	return cell, nil
}

func inGlob(cell string, _ slot) (string, error) {
	switch {
	case isBlank(cell):
		return "", errEmptyCell
	case strings.ContainsAny(cell, `*?[]{},\`):
		return "", errors.New("has a character that a glob would read as a pattern")
	}
	return cell, nil
}

func inHeader(cell string, at slot) (string, error) {
	switch {
	case !strings.Contains(at.before, ":"):
		return "", errors.New("can only be in a header's value")
	case strings.ContainsFunc(cell, unicode.IsControl):
		return "", errors.New("has a line break or another control character, which a header cannot have")
	}
	return cell, nil
}
