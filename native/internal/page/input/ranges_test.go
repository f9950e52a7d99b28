package input

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTrackSearch(t *testing.T) {
	for name, c := range map[string]struct {
		scale func(share float64) float64
		moves int
	}{
		"linear":        {func(share float64) float64 { return share }, 1},
		"a short track": {func(share float64) float64 { return share * 1.2 }, 4},
		"squared":       {func(share float64) float64 { return share * share }, maxSliderMoves},
	} {
		search, value := trackSearch{low: -1.1, high: 1.1}, 0.0
		for move := 0; move < c.moves && value != 60; move++ {
			search.advance((60 - value) / 100)
			value = math.Round(100 * c.scale(search.share))
		}
		require.InDelta(t, 60, value, 0, name)
	}
}
