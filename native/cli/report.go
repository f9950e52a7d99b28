package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/term"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/replay"
	"github.com/tabdelta/tabdelta/native/internal/report"
)

type reportFlags struct {
	JUnit  string `name:"junit" predictor:"file" placeholder:"FILE" help:"Write the results as JUnit XML."`
	Report string `predictor:"file" placeholder:"FILE" help:"Write one HTML file with each step's picture, diff, errors and time."`
}

type reportFile struct {
	flag, path string
	write      func(io.Writer, report.Run) error
}

func (f reportFlags) files() []reportFile {
	all := []reportFile{{"--junit", f.JUnit, report.WriteJUnit}, {"--report", f.Report, report.WriteHTML}}
	return slices.DeleteFunc(all, func(file reportFile) bool { return file.path == "" })
}

// checkPaths refuses a file that cannot be written, or that the run reads. It leaves each file as it was.
func (f reportFlags) checkPaths(flows []replay.Flow, inputs ...string) error {
	for _, one := range flows {
		inputs = append(inputs, one.File)
		for _, s := range one.Steps() {
			inputs = append(inputs, s.File)
		}
	}
	inputs = slices.Compact(inputs)
	var taken fs.FileInfo
	for _, file := range f.files() {
		// `--report *.flow` makes the first flow the report, and that one is not among those that run.
		if filepath.Ext(file.path) == ".flow" {
			return fmt.Errorf("%s %s would write a file that is named as a flow; give it a file of its own", file.flag, file.path)
		}
		_, err := os.Lstat(file.path)
		isNew := errors.Is(err, fs.ErrNotExist)
		info, err := probeWriting(file.path)
		if err != nil {
			return file.failure(err)
		}
		if isNew {
			defer func() { _ = os.Remove(file.path) }() // The run's end writes it anyway.
		}
		if os.SameFile(info, taken) {
			return errors.New("--junit and --report name the same file; give each its own")
		}
		taken = info
		for _, input := range inputs {
			if read, err := os.Stat(input); err == nil && os.SameFile(info, read) {
				return fmt.Errorf("%s %s would overwrite %s, which this run reads; give it a file of its own", file.flag, file.path, input)
			}
		}
	}
	return nil
}

func probeWriting(path string) (fs.FileInfo, error) {
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	info, err := out.Stat()
	return info, errors.Join(err, out.Close())
}

func (f reportFile) failure(err error) error {
	return fmt.Errorf("%s cannot write %s: %w", f.flag, f.path, disk.Cause(err))
}

// write writes each file, even if the other fails.
func (f reportFlags) write(run report.Run) (failures error) {
	for _, file := range f.files() {
		out, err := os.Create(file.path)
		if err == nil {
			buffered := bufio.NewWriter(out)
			err = errors.Join(file.write(buffered, run), buffered.Flush(), out.Close())
		}
		if err != nil {
			failures = errors.Join(failures, file.failure(err))
		}
	}
	return failures
}

// progress shows how a run goes, and bounds the pictures that it keeps.
type progress struct {
	report.Progress
	album report.Album
}

func newProgress(flows []replay.Flow) *progress {
	p := &progress{Progress: report.Progress{Out: os.Stdout, Colour: inColour()}}
	for _, f := range flows {
		p.Flows = append(p.Flows, report.Planned{File: f.File, Steps: f.Steps()})
	}
	if onTerminal() {
		p.Size = terminalSize
	}
	return p
}

func (p *progress) Done(number int, result flow.Result) {
	p.album.Keep(result)
	p.Progress.Done(number, result)
}

// terminalSize has the usual size for a terminal that gives none.
func terminalSize() (columns, rows int) {
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || columns == 0 || rows == 0 {
		return 80, 24
	}
	return columns, rows
}
