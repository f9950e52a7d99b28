package wire

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestText(t *testing.T) {
	for field, want := range map[string]string{
		"": "", `a\tb\nc`: "a\tb\nc", `\\t`: `\t`, `\\\\t`: `\\t`, `\\\t`: "\\\t", `\\`: `\`, `\\\\\\n`: `\\\n`,
	} {
		var first, second string
		r := Read(field + "\t" + field)
		r.Text(&first)
		r.Text(&second)
		assert.Equal(t, []string{want, want}, []string{first, second})
		assert.False(t, r.More())
	}
}

func TestList(t *testing.T) {
	for line, want := range map[string][]int{
		"2\t007\t2147483647": {7, 1<<31 - 1},
		"1\t2147483648":      nil, "1\t-1": nil, "1\t+1": nil, "1\t": nil, "2\t1": nil, "999999999\t1": nil,
	} {
		var got []int
		r := Read(line)
		List(&r, &got, (*Record).Int)
		if assert.Equal(t, want == nil, r.Err() != nil, line) && want != nil {
			assert.Equal(t, want, got)
		}
	}
}
