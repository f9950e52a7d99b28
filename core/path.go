package core

import "strings"

// maxPathChars is the longest path of Linux.
const maxPathChars = 4096

// QuotePath is Quote for a file's path, which it leaves whole. Backslashes stay
// single, so that a Windows path can be copied into a step or a shell.
func QuotePath(path string) string {
	slashed := strings.ReplaceAll(path, `\`, "/")
	if Quote(slashed, maxPathChars) != `"`+slashed+`"` {
		return Quote(path, maxPathChars)
	}
	// Between double quotes, a backslash escapes these.
	escapes := strings.HasSuffix(path, `\`) || strings.Contains(path, `\\`) || strings.Contains(path, `\$`) || strings.Contains(path, "\\`")
	switch {
	case !escapes:
		return `"` + path + `"`
	case !strings.Contains(path, "'"):
		return "'" + path + "'"
	}
	return Quote(path, maxPathChars)
}
