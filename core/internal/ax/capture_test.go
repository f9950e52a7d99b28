package ax_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

func TestARowSpanIsNoStateAndOutlastsAPatch(t *testing.T) {
	var page axtest.Page
	mirror := ax.NewMirror()
	for _, text := range []string{"Ana", "Ben"} {
		capture, err := ax.ParseCapture(page.Next(`<td rowspan="3"><b>` + text + `</b></td>`))
		require.NoError(t, err)
		cell := mirror.Patch([]*ax.Capture{capture}).Root.Kids[0].El
		require.Equal(t, text, cell.Text(10, nil))
		require.Equal(t, 3, cell.RowSpan)
		require.Empty(t, cell.Attrs)
	}
}

func TestABadRowSpanIsRefused(t *testing.T) {
	for _, span := range []string{"", "many", "1", "-2"} {
		_, err := ax.ParseCapture(new(axtest.Page).Capture(`<td rowspan="` + span + `"/>`))
		require.ErrorContains(t, err, "row span", span)
	}
}
