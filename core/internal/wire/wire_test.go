package wire

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNumberReadsAsStrconvDoes(t *testing.T) {
	for _, digits := range []string{"", "0", "007", "2147483647", "2147483648", "99999999999999999999", "-1", "+1", "1_0", "fF", "g", ":", "@", "`", "１"} {
		for _, base := range []int{10, 16} {
			want, err := strconv.ParseUint(digits, base, 31)
			got, ok := Number(digits, base)
			assert.Equal(t, err == nil, ok, digits)
			assert.True(t, !ok || got == int(want), digits)
		}
	}
}

func TestTextComesBackAsItWas(t *testing.T) {
	for _, text := range []string{"", "a\tb\nc", `\t`, `\\t`, "\\\t", `\`, `\\\n`} {
		var w Record
		var first, second string
		w.Text(&text)
		w.Text(&text)
		r := Read(w.Line())
		r.Text(&first)
		r.Text(&second)
		assert.Equal(t, []string{text, text}, []string{first, second})
		assert.False(t, r.More())
	}
}
