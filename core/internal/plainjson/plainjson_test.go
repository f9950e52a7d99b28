package plainjson

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

type sample struct {
	Text, TextToo string
	Number        int
	Flag          bool
	List          []sample
	Next          *sample
}

func TestZeroFieldsAreLeftOut(t *testing.T) {
	v := sample{TextToo: "[", List: []sample{{}, {Number: -3, Flag: true}}, Next: &sample{}}
	require.Equal(t, `{"TextToo":"[","List":[{},{"Number":-3,"Flag":true}],"Next":{}}`, string(Append(nil, v)))
}

func TestReadTakesTheEscapesOfJavaScript(t *testing.T) {
	var v sample
	require.NoError(t, Read(`{"Flag":false,"Text":"\b\f\n\r\t\"\\\u0000雨😀"}`, &v))
	require.Equal(t, sample{Text: "\b\f\n\r\t\"\\\x00雨😀"}, v)
}

func TestReadRefuses(t *testing.T) {
	for _, text := range []string{
		``, `{`, `[]`, `{}x`, `{,}`, `{"Other":1}`, `{"Text":1}`, `{"Text":"a`, `{"Text":'a'}`, `{"Number":}`, `{"Number":1.5}`,
		`{"Number":99999999999999999999}`, `{"Flag":0}`, `{"Next":null}`, `{"List":[{}{}]}`, `{"List":[{},]}`,
	} {
		require.ErrorContains(t, Read(text, new(sample)), "unexpected JSON", text)
	}
}

func FuzzBesideTheStandardLibrary(f *testing.F) {
	f.Add("a \"b\" \\ \x00\x1f\x7f\n\t雨\u2028😀", -1)
	f.Add("\xff\xe9", 1<<30)
	f.Fuzz(func(t *testing.T, text string, number int) {
		_ = Read(text, new(sample)) // No text may cause a panic.
		written := Append(nil, sample{Text: text, List: []sample{{Number: number}}})
		var own, standard sample
		require.NoError(t, Read(string(written), &own))
		require.NoError(t, json.Unmarshal(written, &standard))
		require.Equal(t, sample{Text: string([]rune(text)), List: []sample{{Number: number}}}, own)
		require.Equal(t, standard, own)
	})
}
