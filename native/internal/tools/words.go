package tools

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/tabdelta/tabdelta/core"
)

// This file reads a tool's arguments from words, for the command line and for steps.

// WordOptions make a parser read the words of tools, once Respell has prepared them.
func WordOptions() []kong.Option {
	return []kong.Option{
		kong.TypeMapper(reflect.TypeFor[Field](), kong.MapperFunc(readField)),
		kong.KindMapper(reflect.String, kong.MapperFunc(readText)),
		kong.KindMapper(reflect.Int, kong.MapperFunc(readInt)),
	}
}

// Command returns a tool as a parser's command, and the struct that the parser fills.
func (t Tool) Command(group string) (kong.Option, any) {
	args := reflect.New(t.Args).Interface()
	var tags []string
	if alias := strings.ReplaceAll(t.Name, "_", "-"); alias != t.Name {
		tags = append(tags, `aliases:"`+alias+`"`)
	}
	return kong.DynamicCommand(t.Name, t.Help, group, args, tags...), args
}

// textMark, which no argument of a program can hold, keeps a text such as -5 from passing for a flag.
const textMark = "\x00"

// Respell marks texts, and lets flags be written as the tools' arguments are: --max_chars.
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

// parsedStep is a tool and its arguments.
type parsedStep struct {
	Tool
	args []byte
	// inFlow is set for a step of a flow.
	inFlow *inFlow
}

// parseStep reads the words of a step. Only the tool's own arguments are known, never a setting.
func parseStep(words []string) (parsedStep, error) {
	name := verbOf(words[0])
	tool, err := find(name)
	if err != nil || !tool.isStep() {
		return parsedStep{}, fmt.Errorf("%s is no verb; the verbs are %s", core.Quote(words[0], 40), strings.Join(stepVerbs(), ", "))
	}
	command, args := tool.Command("")
	parser, err := kong.New(&struct{}{}, append(WordOptions(), command, kong.NoDefaultHelp(), kong.Writers(io.Discard, io.Discard))...)
	if err == nil {
		_, err = parser.Parse(append([]string{name}, respellStep(name, words[1:])...))
	}
	var raw []byte
	if err == nil {
		raw, err = json.Marshal(args)
	}
	if err == nil { // The table's own rules, such as the choices of an argument, hold before any step runs.
		err = decode(raw, reflect.New(tool.Args).Elem())
	}
	if err != nil {
		cause := core.Escape(strings.ReplaceAll(err.Error(), textMark, ""), 160)
		if strings.HasPrefix(cause, "unexpected argument") {
			cause += "; put a name or a text of several words in quotes"
		}
		return parsedStep{}, errors.New(cause + "; usage: " + tool.usage())
	}
	if action, ok := args.(interface{ isLook() bool }); ok {
		tool.isLook = action.isLook()
	}
	return parsedStep{Tool: tool, args: raw}, nil
}

func verbOf(word string) string {
	return strings.ReplaceAll(strings.TrimPrefix(word, "browser_"), "-", "_")
}

// ReadStep returns the tool that a step's words name, and its arguments as JSON.
// A word that was given by place is under the name that the tool takes it for.
func ReadStep(words []string) (tool string, args []byte, err error) {
	s, err := parseStep(words)
	if err != nil {
		return "", nil, err
	}
	placed, ok := reflect.New(s.Args).Interface().(interface{ placeTarget() })
	if !ok {
		return s.Name, s.args, nil
	}
	if err := json.Unmarshal(s.args, placed); err != nil {
		return "", nil, err
	}
	placed.placeTarget()
	args, err = json.Marshal(placed)
	return s.Name, args, err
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

func stepVerbs() (verbs []string) {
	for _, t := range All() {
		if t.isStep() {
			verbs = append(verbs, t.Name)
		}
	}
	return verbs
}

// usage spells a tool's arguments on one line.
func (t Tool) usage() string {
	parts := []string{t.Name}
	for _, p := range params(t.Args) {
		word := cmp.Or(strings.Join(p.list("of"), "|"), strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(p.name, "target_ref", "onto"), "ref", "target")))
		switch flag := "--" + strings.ReplaceAll(p.name, "_", "-"); {
		case p.name == "snapshot_id":
		case p.Type == reflect.TypeFor[[]Field]():
			parts = append(parts, "TARGET=VALUE...")
		case p.has("arg") && p.has("optional"):
			parts = append(parts, "["+word+"]")
		case p.has("arg"):
			parts = append(parts, word)
		case p.has("negatable"):
			parts = append(parts, flag+"|--no-"+flag[2:])
		case p.has("of"):
			parts = append(parts, flag+"="+word)
		case schemaOf(p.Type)["type"] == "boolean":
			parts = append(parts, flag)
		default:
			parts = append(parts, flag+"=")
		}
	}
	return strings.Join(parts, " ")
}

type helpArgs struct {
	Verb string `json:"verb,omitempty" arg:"" optional:""`
}

func help(x *call, a *helpArgs) error {
	if a.Verb == "" {
		x.reply.body = "verbs: " + strings.Join(stepVerbs(), ", ") + "\nnote: `help VERB` explains one. " + targetHelp
		return nil
	}
	tool, err := find(strings.ReplaceAll(a.Verb, "-", "_"))
	if err != nil {
		return fmt.Errorf("%w; the verbs are %s", err, strings.Join(stepVerbs(), ", "))
	}
	lines := []string{"usage: " + tool.usage(), "note: " + tool.Help}
	for _, p := range params(tool.Args) {
		if p.has("help") {
			lines = append(lines, strings.ReplaceAll(p.name, "_", " ")+": "+p.Tag.Get("help"))
		}
	}
	x.reply.body = strings.Join(lines, "\n")
	return nil
}
