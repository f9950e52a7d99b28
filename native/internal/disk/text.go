package disk

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Windows doubles the carriage return when a text that has them is written in text mode.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Text decodes a text file's content: UTF-8, or UTF-16 if a byte order mark says
// so. The text has no mark, and its lines end in \n. The caller names the file.
func Text(data []byte) (string, error) {
	// A table's file may be large, so it is decoded straight into its string.
	var decoded strings.Builder
	decoded.Grow(len(data))
	_, err := io.Copy(&decoded, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
	text := decoded.String()
	// UTF-16 that has no mark is often valid UTF-8, but for its NULs.
	if err != nil || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", errors.New("it is not UTF-8 text, nor UTF-16 with a byte order mark; save it as UTF-8")
	}
	if !strings.Contains(text, "\r") {
		return text, nil
	}
	return lineEnds.Replace(text), nil
}
