package wire

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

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
