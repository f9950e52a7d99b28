package tools

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestProgressIsToldAFewTimesASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var heard []string
		x := &call{settings: settings{listener: &progressListener{last: time.Now(), hear: func(line string) { heard = append(heard, line) }}}}
		for row := 1; row <= 7; row++ {
			time.Sleep(100 * time.Millisecond)
			x.progress(row, map[bool]int{true: 7}[row > 3], "rows done")
		}
		require.Equal(t, []string{"3 rows done", "6 of 7 rows done"}, heard)
	})
}
