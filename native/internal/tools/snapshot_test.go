package tools

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func TestHowLongABaselineLasts(t *testing.T) {
	brief, other := view{mode: verb.BriefMode}, view{}
	for name, c := range map[string]struct {
		view      view
		given     *time.Duration
		idle      time.Duration
		forgotten bool
	}{
		"another view within its time": {other, nil, 5 * time.Second, false},
		"another view past it":         {other, nil, time.Minute, true},
		"the brief view within its":    {brief, nil, 9 * time.Minute, false},
		"the brief view past it":       {brief, nil, 11 * time.Minute, true},
		"a given time":                 {brief, new(time.Second), time.Minute, true},
		"never":                        {brief, new(time.Duration(0)), time.Hour, false},
	} {
		x := &call{}
		x.baselineTTL = c.given
		require.Equal(t, c.forgotten, x.hasForgotten(&clientTab{lastUsed: time.Now().Add(-c.idle)}, c.view), name)
	}
}
