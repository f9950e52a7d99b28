package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

// The shell runs the binary with the line so far in COMP_LINE.
func (c *completionCommand) Run() error {
	fmt.Println(map[string]string{
		"bash": "complete -C tabdelta tabdelta",
		"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -C tabdelta tabdelta",
		"fish": "complete -f -c tabdelta -a '(env COMP_LINE=(commandline -cp) tabdelta)'",
	}[c.Shell])
	return nil
}

// lineToComplete returns the command line up to the cursor, if a shell asks what may come next.
func lineToComplete() (line string, asked bool) {
	characters := []rune(os.Getenv("COMP_LINE"))
	if cursor, err := strconv.Atoi(os.Getenv("COMP_POINT")); err == nil && cursor > 0 && cursor < len(characters) {
		characters = characters[:cursor]
	}
	return string(characters), len(characters) > 0
}

func printCompletions(root *kong.Node, line string) error {
	for _, word := range completions(root, line) {
		if _, err := fmt.Println(word); err != nil {
			return err
		}
	}
	return nil
}

// completions returns the commands, flags, choices or files that a line's last word starts.
func completions(node *kong.Node, line string) []string {
	// A shell takes what follows the = of a flag for a word of its own.
	line = strings.ReplaceAll(line, "=", " ")
	cut := strings.LastIndexByte(line, ' ') + 1
	before, start := strings.Fields(line[:cut]), line[cut:]
	if len(before) == 0 {
		return nil
	}
	var flagValue *kong.Value
	position := 0
	for _, word := range before[1:] {
		child := slices.IndexFunc(node.Children, func(c *kong.Node) bool { return c.Name == word })
		switch {
		case flagValue != nil:
			flagValue = nil
		case strings.HasPrefix(word, "-") && word != "-":
			flagValue = valueOfFlag(node, word)
		case child >= 0:
			node = node.Children[child]
		default:
			position++
		}
	}
	var words []string
	switch last := len(node.Positional) - 1; {
	case flagValue != nil:
		words = choices(flagValue, start)
	case strings.HasPrefix(start, "-"):
		for _, flag := range slices.Concat(node.AllFlags(true)...) {
			words = append(words, "--"+flag.Name)
		}
	case position <= last || last >= 0 && node.Positional[last].IsCumulative():
		words = choices(node.Positional[min(position, last)], start)
	default:
		for _, child := range node.Children {
			if !child.Hidden {
				words = append(words, child.Name)
			}
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" || !strings.HasPrefix(word, start) })
}

// valueOfFlag returns nil for a flag that is unknown or takes no value.
func valueOfFlag(node *kong.Node, word string) *kong.Value {
	for _, flag := range slices.Concat(node.AllFlags(false)...) {
		if word == "--"+flag.Name && !flag.IsBool() {
			return flag.Value
		}
	}
	return nil
}

func choices(value *kong.Value, start string) []string {
	if value.Tag.Get("predictor") == "file" {
		return pathsFrom(start)
	}
	return strings.Split(value.Enum+","+value.Tag.Get("of"), ",")
}

// pathsFrom lists the paths that start with some text. A lone folder comes with
// its entries, so that the shell does not end the word after it.
func pathsFrom(start string) []string {
	paths := entriesFrom(start)
	if len(paths) == 1 && strings.HasSuffix(paths[0], "/") {
		paths = append(paths, entriesFrom(paths[0])...)
	}
	return paths
}

func entriesFrom(start string) (paths []string) {
	dir, name := filepath.Split(start)
	entries, _ := os.ReadDir(filepath.Clean(dir)) // A folder that cannot be read has nothing to offer.
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), name) {
			continue
		}
		path := dir + entry.Name()
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			path += "/"
		}
		paths = append(paths, path)
	}
	return paths
}
