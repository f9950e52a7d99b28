package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
)

type applyCommand struct {
	Files []string `arg:"" predictor:"file" sep:"none" help:"Replies, verbatim and in order; - is standard input."`
}

func (c *applyCommand) Run() error {
	files, err := readFiles(c.Files...)
	if err != nil {
		return err
	}
	tree, err := core.Apply(files...)
	if err != nil {
		return err
	}
	_, err = io.WriteString(os.Stdout, tree)
	return err
}

type diffCommand struct {
	Before string `arg:"" predictor:"file" help:"A snapshot: tabdelta's, Playwright's YAML or Chrome's JSON; - is standard input."`
	After  string `arg:"" predictor:"file"`
}

func (c *diffCommand) Run(e *env) error {
	classic, err := e.classic()
	if err != nil {
		return err
	}
	files, err := readFiles(c.Before, c.After)
	if err != nil {
		return err
	}
	text, differ, err := core.Diff(files[0], files[1], core.DiffOptions{Classic: classic})
	if err != nil {
		return err
	}
	if err := printReply(text); err != nil || !differ {
		return err
	}
	return exitStatus(1)
}

// readFiles reads and decodes text files, of which one may be - for the standard input.
func readFiles(names ...string) ([]core.File, error) {
	if i := slices.Index(names, "-"); i >= 0 && slices.Contains(names[i+1:], "-") {
		return nil, errors.New("standard input can be read only once")
	}
	files := make([]core.File, len(names))
	for i, name := range names {
		text, err := readText(name)
		if err != nil {
			return nil, err
		}
		files[i] = core.File{Name: nameOfFile(name), Data: []byte(text)}
	}
	return files, nil
}

// readText reads and decodes a text file, or with - the standard input.
func readText(name string) (text string, err error) {
	data, err := readLimited(name)
	if err == nil {
		text, err = disk.Text(data)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", nameOfFile(name), disk.Cause(err))
	}
	return text, nil
}

func readLimited(name string) (data []byte, err error) {
	file := os.Stdin
	if name != "-" {
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // It was only read.
	}
	data, err = io.ReadAll(io.LimitReader(file, core.MaxFileBytes+1))
	if len(data) > core.MaxFileBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", core.MaxFileBytes>>20)
	}
	return data, err
}

func nameOfFile(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}
