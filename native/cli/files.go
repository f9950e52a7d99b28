package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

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

// readFiles reads just past the core's limit, which is enough for it to refuse.
func readFiles(names ...string) ([]core.File, error) {
	files := make([]core.File, len(names))
	stdin := false
	for i, name := range names {
		file, err := os.Stdin, error(nil)
		switch {
		case name != "-":
			file, err = os.Open(name)
		case stdin:
			return nil, errors.New("standard input can be read only once")
		default:
			name, stdin = "standard input", true
		}
		if files[i].Name = name; err == nil {
			files[i].Data, err = io.ReadAll(io.LimitReader(file, core.MaxFileBytes+1))
			_ = file.Close() // it was only read
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, disk.Cause(err))
		}
	}
	return files, nil
}
