package verb

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/steps"
)

func parsed(t *testing.T, text string) Step {
	all, err := steps.Split(text)
	require.NoError(t, err, text)
	require.Len(t, all, 1, text)
	s, err := Parse(all[0])
	require.NoError(t, err, text)
	return s
}

var stepArguments = map[string]string{
	`click Refund --in "Order 12" --nth -1 --exact`:       `{"ref":"Refund","in":"Order 12","nth":-1,"exact":true}`,
	`browser_click e5 --page_name=shop`:                   `{"ref":"e5","page_name":"shop"}`,
	`type Amount -5 --press-enter`:                        `{"ref":"Amount","text":"-5","press_enter":true}`,
	`type Note -h`:                                        `{"ref":"Note","text":"-h"}`,
	`type Note -- --force`:                                `{"ref":"Note","text":"--force"}`,
	`type Note ""`:                                        `{"ref":"Note","text":""}`,
	`fill-form "First name=a=b,c" css:[id=x]=1 ref=e5=Bo`: `{"fields":[{"ref":"First name","value":"a=b,c"},{"ref":"css:[id=x]","value":"1"},{"ref":"ref=e5","value":"Bo"}]}`,
	`expect --target Note --value ""`:                     `{"target":"Note","value":""}`,
	`snapshot f3`:                                         `{"ref":"f3"}`,
	`read --format html --no-links`:                       `{"format":"html","links":false}`,
	`read --format=html`:                                  `{"format":"html"}`,

	// A word that is given by place goes under the name that it stands for.
	"scroll up":                      `{"direction":"up"}`,
	"scroll List":                    `{"ref":"List"}`,
	"scroll up down":                 `{"ref":"up","direction":"down"}`,
	"drag Bin --from-x 0 --from-y 2": `{"target_ref":"Bin","from_x":0,"from_y":2}`,
	"drag Card --x 1 --y 2":          `{"source_ref":"Card","x":1,"y":2}`,
	"expect Name --value=":           `{"target":"Name","value":""}`,
	"expect Saved --in Row":          `{"text":"Saved","in":"Row"}`,
	"keyboard type abc":              `{"action":"type","text":"abc"}`,
	"keyboard press a":               `{"action":"press","key":"a"}`,
}

func TestWordsBecomeArguments(t *testing.T) {
	for text, want := range stepArguments {
		assert.JSONEq(t, want, asJSON(t, parsed(t, text).Args), text)
	}
}

func TestBadWordsAreRefusedOnOneLine(t *testing.T) {
	for step, want := range map[string]string{
		`clack Pay`:                        `step 2: "clack" is no verb; the verbs are navigate,`,
		`do "click Pay"`:                   `step 2: "do" is no verb`,
		`execute 1`:                        `step 2: "execute" is no verb`,
		`click Pay --colour red`:           "step 2: unknown flag --colour; usage: click",
		`navigate shop.test --launch`:      "step 2: unknown flag --launch",
		`snapshot --view brief`:            "step 2: unknown flag --view",
		`click Sign in`:                    "several words in quotes",
		`click Pay --nth last`:             `expected a whole number but got "last"`,
		`type Note`:                        "usage: type",
		`fill_form Note`:                   "expected TARGET=VALUE",
		`snapshot --mode all`:              "one of actionables, outline, brief",
		`click "Pay`:                       "step 2: a double quote is not closed",
		strings.Repeat("x", 9000):          "is no verb",
		strings.Repeat("click Pay\n", 200): "up to 200 steps",
		`expect Agree --state ticked`:      `step 2: the state "ticked" is unknown`,
		`dialog`:                           "accept is missing",
		`click --x NaN --y 1`:              "x: expected number",
	} {
		_, err := ParseAll("navigate shop.test\n" + step)
		require.ErrorContains(t, err, want)
		assert.Less(t, len(err.Error()), 420, err)
		assert.NotContains(t, err.Error(), "\n")
	}
	_, err := ParseAll("# nothing")
	require.ErrorContains(t, err, "no steps")
}

func TestStepsHaveTheirShortestSpelling(t *testing.T) {
	for given, want := range map[string]string{
		`scroll "" up`:                             "scroll up",
		`drag "" Bin --from-x 1 --from-y 2`:        "drag Bin --from-x 1 --from-y 2",
		`keyboard type --text "a b"`:               `keyboard type "a b"`,
		`expect --target Agree --state checked`:    "expect Agree --state checked",
		`expect Saved --target Agree --state busy`: "expect Saved --target Agree --state busy",
		`browser_fill-form a=b --nth -1`:           "fill_form a=b --nth=-1",
		`type --press_enter Note -- --force`:       "type --press-enter -- Note --force",
	} {
		assert.Equal(t, want, parsed(t, given).String())
	}
}

var awkwardTexts = []string{"Add", "a b", "it's", `"q"`, `'"\`, "-5", "--in", "--", "-h", "#1", "a;b", "a=b", "two\nlines", "\t", "{{X}}", "é 日本", "--a_b=c", "a,b", "-"}

// fillAtRandom gives an argument a value that a command line can give it.
func fillAtRandom(r *rand.Rand, value reflect.Value, p param) {
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		if value.Elem().Kind() != reflect.String || r.IntN(4) > 0 {
			fillAtRandom(r, value.Elem(), p)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		fillAtRandom(r, value.Index(0), p)
		fillAtRandom(r, value.Index(1), p)
	case reflect.Struct:
		value.Set(reflect.ValueOf(Field{Ref: []string{"textbox:First name", "css:[name=a]"}[r.IntN(2)], Value: awkwardTexts[r.IntN(len(awkwardTexts))]}))
	case reflect.String:
		texts := awkwardTexts
		if p.has("of") {
			texts = p.list("of")
		} else if p.Type.Kind() == reflect.Slice && !p.has("sep") {
			texts = []string{"Shift", "camera"}
		}
		value.SetString(texts[r.IntN(len(texts))])
	case reflect.Bool:
		value.SetBool(r.IntN(2) == 0)
	case reflect.Int:
		value.SetInt(r.Int64N(9) - 4)
	default:
		value.SetFloat(r.Float64()*200 - 100)
	}
}

func TestEveryVerbIsReadAsItIsSpelled(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, v := range All() {
		for range 40 {
			s := v.newStep()
			for _, p := range v.params() {
				if p.has("need") || r.IntN(2) == 0 {
					fillAtRandom(r, s.fields().FieldByIndex(p.Index), p)
				}
			}
			want := s.normalized().Clone()
			if !v.noStep {
				require.Equal(t, want, parsed(t, s.String()), s.String())
			}
			if args, ok := want.Args.(fillable); ok { // A call with every argument is taken for one under a strict schema.
				given := strings.Count(asJSON(t, args), `":`)
				args.dropFillers(given == len(v.params()))
			}
			fromJSON, err := Decode(v.Name, []byte(asJSON(t, s.Args)))
			require.NoError(t, err)
			require.Equal(t, want, fromJSON)
		}
	}
}

func TestHelpExplainsEveryVerb(t *testing.T) {
	for _, v := range All() {
		text, err := (&Help{Verb: v.Name}).Text()
		require.NoError(t, err)
		require.True(t, strings.HasPrefix(text, "usage: "+v.Name), text)
	}
	_, err := (&Help{Verb: "clack"}).Text()
	require.ErrorContains(t, err, "the verbs are navigate, ")
}

// Any text is refused on one line, or gives steps that can be spelled.
func FuzzStepWords(f *testing.F) {
	for text := range stepArguments {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		all, err := ParseAll(text)
		if err != nil {
			require.NotContains(t, err.Error(), "\n")
		}
		for _, s := range all {
			require.False(t, s.noStep)
			require.Equal(t, s.Name, s.Words()[0])
		}
	})
}
