package event

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func rowSet(numbers ...int) (s RowSet) {
	for _, n := range numbers {
		s.Add(n)
	}
	return s
}

func TestEachSaysWhereToGoOn(t *testing.T) {
	const cancelled = "the call was cancelled"
	for want, ran := range map[string]EachRan{
		"8 rows done":            {First: 1, Last: 8, Reached: 8},
		"0 rows done":            {First: 1},
		"2 rows done (rows 7-8)": {First: 7, Last: 8, Reached: 8},
		"row 6 failed; done: rows 1-5; not run: rows 7-8. See to row 6, which may be half done, and go on with --from 7": {First: 1, Last: 8, Reached: 6, Failed: rowSet(6)},
		"row 3 failed; no row is done; not run: row 4. Go on with --from 3, or skip that row with --from 4":              {First: 3, Last: 4, Reached: 3, Failed: rowSet(3), Untouched: true},
		"row 2 failed; done: row 1. Try that row again with --from 2":                                                    {First: 1, Last: 2, Reached: 2, Failed: rowSet(2), Untouched: true},
		"rows 2-3, 6 failed; done: the other 5 of rows 1-8":                                                              {First: 1, Last: 8, Reached: 8, Failed: rowSet(2, 3, 3, 6)},
		cancelled + "; done: rows 1-4; not run: rows 5-8. Go on with --from 5":                                           {First: 1, Last: 8, Reached: 4, Cause: cancelled},
	} {
		require.Equal(t, want, ran.Error())
	}
	require.Equal(t, "rows 1-4, 7, 9", rowSet(1, 2, 3, 9).Union(rowSet(2, 4, 7)).String())
	require.Equal(t, "x (alike in rows 1, 3, 5, 7, 9, 11, 13, 15 and 2 more)", RowsNotice{rowSet(1, 3, 5, 7, 9, 11, 13, 15, 17, 18), "x"}.Line())
}
