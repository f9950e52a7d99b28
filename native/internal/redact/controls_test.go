package redact

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestControls(t *testing.T) {
	for text, want := range map[string]string{"a\tb\né": "a\tb\né", "a\r\nb": "a\nb", "a\x1b[2J\rb\u009b\x7f": `a\u001b[2J\u000db\u009b\u007f`} {
		require.Equal(t, want, Controls(text))
	}
}
