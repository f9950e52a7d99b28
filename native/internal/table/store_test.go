package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheckName(t *testing.T) {
	for _, name := range []string{"t", "Inv_2", "_a", "заказы", "order"} {
		assert.NoError(t, checkName(name))
	}
	for _, name := range []string{"", "2a", "a b", "a-b", `a"`, "SQLite_master", strings.Repeat("a", 65)} {
		assert.ErrorContains(t, checkName(name), "cannot name a table", name)
	}
}

func TestStoreKeepsItsTablesAtItsLimits(t *testing.T) {
	var store Store
	small := &Table{Headers: []string{"a"}, Rows: [][]string{{"1"}}}
	large := &Table{Headers: []string{"a"}, Rows: slices.Repeat([][]string{{strings.Repeat("x", 1<<20)}}, maxStoreBytes>>21+1)}
	require.NoError(t, store.Put("Big", large))
	require.NoError(t, store.Put("big", large), "the table that is replaced does not count")
	require.NoError(t, store.Put("t", small))
	require.ErrorContains(t, store.Put("t", large), "MB; use the name of one that you no longer need, such as big")
	require.ErrorContains(t, store.Put("t", &Table{Headers: make([]string, MaxColumns+1)}), "501 columns")
	assert.Same(t, small, store.Get("T"))
	assert.True(t, store.Columns("t")[0].Numeric)

	for i := 2; i < maxTables; i++ {
		require.NoError(t, store.Put(fmt.Sprint("t", i), small))
	}
	require.ErrorContains(t, store.CheckRoom("more"), "32 tables")
	require.NoError(t, store.Put("t", large.Map(func(string) string { return "x" })))
	assert.False(t, store.Columns("t")[0].Numeric)
	assert.Nil(t, store.Get("more"))
}
