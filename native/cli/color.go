package cli

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// printReply colours a reply's lines on a terminal, unless NO_COLOR is set.
func printReply(text string) error {
	if inColour() {
		text = colour(text)
	}
	_, err := io.WriteString(os.Stdout, text)
	return err
}

func onTerminal() bool { return os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stdout.Fd())) }

func inColour() bool { return os.Getenv("NO_COLOR") == "" && onTerminal() }

func colour(text string) string {
	const red, green, yellow, cyan = "31", "32", "33", "36"
	byWord := map[string]string{
		"+": green, "restored": green, "~": yellow, "edited": yellow, "moved": cyan, "@@": cyan,
		"removed": red, "replaced": red, "hidden": red, "error:": red, "refused:": red,
	}
	// In a unified or a classic diff, a dash is a removal and not a line of a tree.
	dashRemoves := strings.Contains(text, "\n@@ ") || strings.Contains(text, "\nChanged:\n")
	var b strings.Builder
	for line := range strings.Lines(text) {
		word, _, _ := strings.Cut(line, " ")
		code := byWord[word]
		if dashRemoves {
			code = map[byte]string{'-': red, '+': green, '@': cyan}[line[0]]
		}
		if body, ok := strings.CutSuffix(line, "\n"); ok && code != "" {
			line = "\x1b[" + code + "m" + body + "\x1b[0m\n"
		}
		b.WriteString(line)
	}
	return b.String()
}
