package cli

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/tabdelta/tabdelta/native/internal/ansi"
)

// printReply colours a reply's lines on a terminal, unless NO_COLOR is set.
func printReply(text string) error {
	if inColour() {
		text = colour(text)
	}
	_, err := io.WriteString(os.Stdout, text)
	return err
}

func onTerminal() bool { return isTerminal(os.Stdout) }

func isTerminal(f *os.File) bool { return os.Getenv("TERM") != "dumb" && term.IsTerminal(int(f.Fd())) }

func inColour() bool { return os.Getenv("NO_COLOR") == "" && onTerminal() }

func colour(text string) string {
	byWord := map[string]ansi.Colour{
		"+": ansi.Green, "restored": ansi.Green, "~": ansi.Yellow, "edited": ansi.Yellow, "changed": ansi.Yellow, "moved": ansi.Cyan, "@@": ansi.Cyan,
		"removed": ansi.Red, "replaced": ansi.Red, "hidden": ansi.Red, "error:": ansi.Red, "refused:": ansi.Red,
	}
	// In a unified or a classic diff, a dash is a removal and not a line of a tree.
	dashRemoves := strings.Contains(text, "\n@@ ") || strings.Contains(text, "\nChanged:\n")
	var b strings.Builder
	for line := range strings.Lines(text) {
		word, _, _ := strings.Cut(line, " ")
		code := byWord[word]
		if dashRemoves {
			code = map[byte]ansi.Colour{'-': ansi.Red, '+': ansi.Green, '@': ansi.Cyan}[line[0]]
		}
		if body, ok := strings.CutSuffix(line, "\n"); ok && code != "" {
			line = code.Paint(body) + "\n"
		}
		b.WriteString(line)
	}
	return b.String()
}
