package input

import (
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func keyboardOn(system string) Keyboard {
	return Keyboard{Tab: page.NewTab(page.Config{OS: func() string { return system }})}
}

func TestParseChord(t *testing.T) {
	for _, c := range []struct {
		system, text, key string
		held              Modifiers
	}{
		{"linux", "Enter", "Enter", 0},
		{"linux", "esc", "Escape", 0},
		{"linux", "é", "é", 0},
		{"linux", "+", "+", 0},
		{"linux", "Control++", "+", control},
		{"linux", "ctrl+A", "a", control},
		{"linux", "Alt+Shift+k", "K", alt | shift},
		{"linux", "KeyH", "h", 0},
		{"linux", "Shift+KeyH", "H", shift},
		{"linux", "Shift+Digit8", "*", shift},
		{"linux", "Shift+/", "?", shift},
		{"linux", "Shift++", "+", shift},
		{"linux", "Shift+Tab", "Tab", shift},
		{"linux", "Shift+Enter", "Enter", shift},
		{"linux", "Shift+Space", " ", shift},
		{"linux", "ControlOrMeta+a", "a", control},
		{"windows", "ControlOrMeta+a", "a", control},
		{"darwin", "ControlOrMeta+a", "a", meta},
		{"darwin", "Control+a", "a", control},
	} {
		chord, err := keyboardOn(c.system).ParseChord(c.text)
		require.NoError(t, err, c)
		require.Equal(t, c.key, chord.key.Key, c)
		require.Equal(t, c.held, chord.Modifiers, c)
	}
	for text, want := range map[string]string{"": "not a key", "Entr": "not a key", "Control+": "not a key", "a+b": "not a modifier"} {
		_, err := keyboardOn("linux").ParseChord(text)
		require.ErrorContains(t, err, want, text)
	}
}
