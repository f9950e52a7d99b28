package ax

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestUndoubled(t *testing.T) {
	for _, c := range []struct{ name, written, want string }{
		{"Edit Edit", "Edit", "Edit"},
		{"Browse Browse (current)", "Browse (current)", "Browse (current)"},
		{"Bora Bora", "Bora Bora", "Bora Bora"},
		{"Edit Editor", "Editor", "Edit Editor"},
		{"Save", "Save", "Save"},
	} {
		e := &Element{Role: "link", Name: c.name, Kids: []Kid{{El: &Element{Role: "img", Name: "icon"}}, {Text: c.written}}}
		e.Tally()
		require.Equal(t, c.want, e.Undoubled(c.name))
	}
}
