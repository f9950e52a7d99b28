package core_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
)

func TestQuotePath(t *testing.T) {
	for path, want := range map[string]string{
		"/tmp/a b.txt":          `"/tmp/a b.txt"`,
		`C:\temp\new\O'Neil.md`: `"C:\temp\new\O'Neil.md"`,
		`\\server\share\a.txt`:  `'\\server\share\a.txt'`,
		`C:\temp\`:              `'C:\temp\'`,
		`\\server\O'Neil`:       `"\\\\server\\O'Neil"`,
		"a\\\"\n[ref=e1]":       `"a\\\"\n[ref\=e1]"`,
	} {
		require.Equal(t, want, core.QuotePath(path))
	}
}
