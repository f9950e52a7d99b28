package disk

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestText(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"empty":                {"", ""},
		"shorter than a mark":  {"a", "a"},
		"UTF-8":                {"é😀\n", "é😀\n"},
		"UTF-8 with a mark":    {"\xef\xbb\xbfé", "é"},
		"UTF-16 little-endian": {"\xff\xfe\xe9\x00\x3d\xd8\x00\xde\r\x00\n\x00", "é😀\n"},
		"UTF-16 big-endian":    {"\xfe\xff\x00\xe9\x00\n", "é\n"},
		"line ends":            {"a\r\nb\rc\r\r\nd\n", "a\nb\nc\nd\n"},
	} {
		text, err := Text([]byte(c.data))
		require.NoError(t, err, name)
		require.Equal(t, c.want, text, name)
	}
	for name, data := range map[string]string{
		"Latin-1":              "caf\xe9",
		"Latin-1 after a mark": "\xef\xbb\xbfcaf\xe9",
		"UTF-16 with no mark":  "a\x00b\x00",
		"UTF-32":               "\xff\xfe\x00\x00a\x00\x00\x00",
	} {
		_, err := Text([]byte(data))
		require.ErrorContains(t, err, "save it as UTF-8", name)
	}
}
