package verb

import (
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/steps"
)

// ParseAll reads and checks the text of do. A fault in any step is a [steps.SyntaxError].
func ParseAll(text string) ([]Step, error) {
	written, err := steps.Split(text)
	if err != nil {
		return nil, err
	}
	if len(written) == 0 {
		return nil, errors.New("there are no steps; give some such as: navigate example.com; click \"Sign in\"")
	}
	all := make([]Step, len(written))
	for i, words := range written {
		all[i], err = Parse(words)
		if err == nil {
			err = all[i].Check()
		}
		if err != nil {
			return nil, steps.SyntaxError{Step: i + 1, Cause: err.Error()}
		}
	}
	return all, nil
}

// Parse reads the words of a step. Only the verb's own arguments are known, never a setting of the command line.
func Parse(words []string) (Step, error) {
	v, err := Find(NameOf(words[0]))
	if err != nil || v.noStep {
		return Step{}, fmt.Errorf("%s is no verb; the verbs are %s", core.Quote(words[0], 40), stepVerbs())
	}
	command, s := v.Command("", v.Help)
	parser, err := kong.New(&struct{}{}, append(WordOptions(), command, kong.NoDefaultHelp(), kong.Writers(io.Discard, io.Discard))...)
	if err == nil {
		_, err = parser.Parse(append([]string{v.Name}, respellStep(v.Name, words[1:])...))
	}
	if err == nil {
		err = s.checkTags()
	}
	if err != nil {
		cause := core.Escape(strings.ReplaceAll(err.Error(), textMark, ""), 160)
		if strings.HasPrefix(cause, "unexpected argument") { // The parser's errors have no kinds.
			cause += "; put a name or a text of several words in quotes"
		}
		return Step{}, errors.New(cause + "; usage: " + v.usage())
	}
	return s.normalized(), nil
}

// NameOf returns the name that a step's first word stands for. MCP's prefix and a hyphen for an underscore are forgiven.
func NameOf(word string) string {
	return strings.ReplaceAll(strings.TrimPrefix(word, "browser_"), "-", "_")
}

// checkTags holds arguments that were read from words to the rules that JSON meets as it is decoded.
func (s Step) checkTags() error {
	for _, p := range s.params() {
		value := s.fields().FieldByIndex(p.Index)
		if p.has("need") && value.Kind() != reflect.String && value.IsZero() {
			return p.missing()
		}
		if number := reflect.Indirect(value); number.CanFloat() && (math.IsNaN(number.Float()) || math.IsInf(number.Float(), 0)) {
			return fmt.Errorf("%s: expected number, got %v", p.name, number)
		}
		if err := p.checkChoice(p.name, value); err != nil {
			return err
		}
	}
	return nil
}

// WordOptions make a parser read the words of verbs, once Respell has prepared them.
func WordOptions() []kong.Option {
	return []kong.Option{
		kong.TypeMapper(reflect.TypeFor[Field](), kong.MapperFunc(readField)),
		kong.KindMapper(reflect.String, kong.MapperFunc(readText)),
		kong.KindMapper(reflect.Int, kong.MapperFunc(readInt)),
	}
}

// Command returns the verb as a parser's command, and the step whose arguments the parser fills.
func (v *Verb) Command(group, help string) (kong.Option, Step) {
	s := v.newStep()
	var tags []string
	if alias := strings.ReplaceAll(v.Name, "_", "-"); alias != v.Name {
		tags = append(tags, `aliases:"`+alias+`"`)
	}
	return kong.DynamicCommand(v.Name, help, group, s.Args, tags...), s
}

// textMark, which no argument of a program can hold, keeps a text such as -5 from passing for a flag.
const textMark = "\x00"

// AsText returns a word that Parse takes for a text, even if it is spelled like a flag.
func AsText(word string) string {
	if strings.HasPrefix(word, "-") {
		return textMark + word
	}
	return word
}

// Respell marks texts, and lets flags be written as the arguments in JSON are: --max_chars.
func Respell(words []string) []string {
	out := slices.Clone(words)
	for i, word := range out {
		if word == "--" {
			break
		}
		if name, _, _ := strings.Cut(word, "="); strings.HasPrefix(name, "--") && !strings.ContainsAny(name, " \n") && name != "---" {
			out[i] = strings.ReplaceAll(name, "_", "-") + word[len(name):]
		} else if strings.HasPrefix(word, "-") && word != "-h" {
			out[i] = textMark + word
		}
	}
	return out
}

// respellStep is Respell without the flags that all commands share: -h is a text, and read's --format its argument.
func respellStep(verb string, words []string) (out []string) {
	for _, word := range Respell(words) {
		switch format, isFormat := strings.CutPrefix(word, "--format="); {
		case word == "-h":
			out = append(out, textMark+word)
		case verb == "read" && isFormat:
			out = append(out, format)
		case verb != "read" || word != "--format":
			out = append(out, word)
		}
	}
	return out
}

func popText(ctx *kong.DecodeContext, what string) (string, error) {
	var text string
	err := ctx.Scan.PopValueInto(what, &text)
	return strings.TrimPrefix(text, textMark), err
}

func readText(ctx *kong.DecodeContext, into reflect.Value) error {
	text, err := popText(ctx, "text")
	into.SetString(text)
	return err
}

func readInt(ctx *kong.DecodeContext, into reflect.Value) error {
	text, err := popText(ctx, "number")
	n, notNumber := strconv.ParseInt(text, 0, 64)
	if err == nil && notNumber != nil {
		return fmt.Errorf("expected a whole number but got %s", core.Quote(text, 40))
	}
	into.SetInt(n)
	return err
}

// readField reads an argument of fill_form: TARGET=VALUE, with the first = outside square brackets.
func readField(ctx *kong.DecodeContext, into reflect.Value) error {
	text, err := popText(ctx, "field")
	if err != nil {
		return err
	}
	depth := 0
	for i, c := range text {
		switch {
		case c == '[':
			depth++
		case c == ']' && depth > 0:
			depth--
		case c == '=' && depth == 0 && !isRefPrefix(text[:i], text[i+1:]):
			into.Set(reflect.ValueOf(Field{Ref: text[:i], Value: text[i+1:]}))
			return nil
		}
	}
	return fmt.Errorf("expected TARGET=VALUE, such as e5=Ana or \"First name=Ana\", but got %s", core.Quote(text, 60))
}

// isRefPrefix matches the first = of ref=e5=Ana.
func isRefPrefix(before, after string) bool {
	ref, _, more := strings.Cut(after, "=")
	return more && (before == "ref" || before == "aria-ref") && IsRef(ref)
}
