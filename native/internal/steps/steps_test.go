package steps

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var samples = map[string][][]string{
	"":                                    nil,
	" ;\n; # only a comment":              nil,
	"a b;c\n\td":                          {{"a", "b"}, {"c"}, {"d"}},
	"\ufeffa\r\nb \\\r\nc":                {{"a"}, {"b", "c"}},
	`a "b; c" 'd # e' f\ g\;`:             {{"a", "b; c", "d # e", "f g;"}},
	`a "" ''`:                             {{"a", "", ""}},
	`Name="Ana B"'s'.x 'it'\''s' a='b;c'`: {{"Name=Ana Bs.x", "it's", "a=b;c"}},
	"#a\n  #b\nc #12 #d #\ne \\\n#f":      {{"c", "#12", "#d"}, {"e", "#f"}},
	`"\" \\ \$ \n" '\n' "it's"`:           {{`" \ $ \n`, `\n`, "it's"}},
	"\"a\nb\" \"c\\\nd\"":                 {{"a\nb", "cd"}},
	"a#b \"#c\" # d; it's\ne":             {{"a#b", "#c"}, {"e"}},
	"$HOME $(b) `c` *|d >e && ~":          {{"$HOME", "$(b)", "`c`", "*|d", ">e", "&&", "~"}},
	`雨 \、 a\`:                             {{"雨", "、", `a\`}},
}

func TestSplit(t *testing.T) {
	for text, want := range samples {
		got, err := Split(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestJoinIsReadBack(t *testing.T) {
	for _, all := range samples {
		for _, words := range all {
			got, err := Split(Join(words))
			require.NoError(t, err)
			assert.Equal(t, [][]string{words}, got)
		}
	}
	assert.Equal(t, `type a=b "c d" '"e"' "it's \"" "#1" ""`, Join([]string{"type", "a=b", "c d", `"e"`, `it's "`, "#1", ""}))
}

func TestReadGivesLinesAndComments(t *testing.T) {
	got, err := Read("# first\r\n\r\n  a 'b\nc' # own\nd; e \\\nf\ng", maxSteps, nil)
	require.NoError(t, err)
	assert.Equal(t, []Step{{[]string{"a", "b\nc"}, 3, []string{"first", "own"}}, {[]string{"d"}, 5, nil}, {[]string{"e", "f"}, 5, nil}, {[]string{"g"}, 7, nil}}, got)
}

func TestAStoredCommentNeverBecomesText(t *testing.T) {
	isStep := func(words []string) bool { return len(words) > 1 }
	for text, want := range map[string][]string{
		"a b   #it's why": {"a", "b"},
		`a "b" #why`:      {"a", "b"},
		"a b --c #why":    {"a", "b", "--c"},
		"a b; #c d":       {"a", "b"},
		"a #12":           {"a", "#12"},
		"a b #12":         nil,
		`a "b"  #12`:      nil,
		"a b #urgent":     nil,
	} {
		got, err := Read(text, maxSteps, isStep)
		if want == nil {
			assert.ErrorContains(t, err, "may be text or a comment", text)
			continue
		}
		require.Len(t, got, 1, text)
		assert.Equal(t, want, got[0].Words, text)
	}
}

func TestFaultsNameTheirStep(t *testing.T) {
	for text, want := range map[string]string{
		`a; b "c; d`:                            "step 2: a double quote is not closed",
		`a "b\"`:                                "step 1: a double quote is not closed",
		"a O'Neil\nb D'Arcy":                    "step 1: an apostrophe within a word",
		"a; b kids' x; c boys' y":               "step 2: an apostrophe within a word",
		"a 'tis\nb D'Arcy":                      "step 1: an apostrophe within a word",
		"a 27\"\nb 32\"":                        "step 1: a double quote within a word",
		`a; b C:\temp`:                          "step 2: a backslash before a letter",
		`a D:\2024`:                             "step 1: a backslash before a letter",
		`a "b\`:                                 "step 1: a double quote is not closed",
		"a\n\n# b\nc it's":                      "step 2: a single quote is not closed",
		strings.Repeat("a;", maxSteps) + "a":    "step 201: a call takes up to 200 steps",
		strings.Repeat("a\n", 1000*maxSteps+10): "step 201: a call takes up to 200 steps",
	} {
		got, err := Split(text)
		assert.ErrorContains(t, err, want)
		assert.Nil(t, got)
	}
	got, err := Split(strings.Repeat("a;", maxSteps))
	require.NoError(t, err)
	require.Len(t, got, maxSteps)
}

// Any text is refused or split, and its words come back from their quoted form.
func FuzzSteps(f *testing.F) {
	for text := range samples {
		f.Add(text)
	}
	quote := strings.NewReplacer("'", `'\''`, "\r", "\r''")
	f.Fuzz(func(t *testing.T, text string) {
		steps, err := Split(text)
		if err != nil {
			require.ErrorAs(t, err, new(SyntaxError))
			return
		}
		require.LessOrEqual(t, len(steps), maxSteps)
		var quoted strings.Builder
		for _, words := range steps {
			require.NotEmpty(t, words)
			for _, word := range words {
				quoted.WriteString("'" + quote.Replace(word) + "' ")
			}
			quoted.WriteString(";")
		}
		again, err := Split(quoted.String())
		require.NoError(t, err)
		require.Equal(t, steps, again)
	})
}
