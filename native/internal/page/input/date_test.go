package input

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyATextLikeADateIsTriedAsOne(t *testing.T) {
	for text, want := range map[string]bool{
		"2031-03-04": true, "2031-03": true, "4.3.2031": true, "17:05": true, "March 4, 2031": true, "4 März 2031": true, "03/04/2031 - 03/09/2031": true,
		"": false, "12.50": false, "2031": false, "555-0109": false, "ana@shop.example": false, "2031-03-04\nand more": false,
	} {
		require.Equal(t, want, Write{Type{Text: text}}.mayBeDate(), text)
	}
	require.False(t, Write{Type{Text: "2031-03-04", Secrets: []string{"2031"}}}.mayBeDate())
	require.False(t, Write{Type{Text: "2031-03-04", Replace: "x"}}.mayBeDate())
}
