package tools

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestValueForFile(t *testing.T) {
	for _, c := range []struct{ value, file, want string }{
		{`"a,b\n1,2"`, "rows.csv", "a,b\n1,2"},
		{`{"a":[1]}`, "out.txt", "{\"a\":[1]}\n"},
		{`null`, "out.txt", "null\n"},
		{`"Rye"`, "out.JSON", "\"Rye\"\n"},
		{`"007"`, "out.json", "\"007\"\n"},
		{`"12"`, "out.json", "\"12\"\n"},
		{`"{\n \"a\": 1\n}"`, "out.json", "{\n \"a\": 1\n}"},
		{`"[draft]"`, "out.json", "\"[draft]\"\n"},
		{`"undefined"`, "out.txt", "undefined"},
		{`undefined`, "out.json", ""},
	} {
		require.Equal(t, c.want, valueForFile(c.value, c.file), c)
	}
}
