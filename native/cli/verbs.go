package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/script"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// runStep has the daemon run a step, and prints its reply.
func (e *env) runStep(step verb.Step) error {
	// read has a format of its own, which the shared flag gives too.
	if a, ok := step.Args.(*verb.Read); ok && (e.Format == "markdown" || e.Format == "html") {
		a.Format, e.Format = e.Format, ""
	}
	if a, ok := step.Args.(*verb.Do); ok && a.Steps == "-" {
		text, err := readText("-")
		if err != nil {
			return err
		}
		a.Steps = text
	}
	configure := func(o *client.Options) {
		e.nameClient(o)
		o.Entries = e.JSON
	}
	return e.withClient(configure, func(c *client.Client) error {
		line := progressLine{out: os.Stderr}
		ctx := e.ctx
		if isTerminal(os.Stderr) {
			ctx = client.WithProgress(ctx, line.show)
		}
		result, err := c.Call(ctx, step.Name, step.Args)
		line.erase()
		if e.ctx.Err() != nil && err != nil {
			return errors.New("interrupted; what was done so far is not undone")
		}
		if err != nil {
			return err
		}
		if err := e.show(result); err != nil {
			c.Doubt()
			return err
		}
		if result.IsError {
			return exitStatus(1)
		}
		return nil
	})
}

type runCommand struct {
	File      string `arg:"" predictor:"file" help:"The body of an async function; - is standard input."`
	TimeoutMs int
	verb.ToFile
	verb.OnTab
}

func (c *runCommand) Run(e *env) error {
	code, err := readText(c.File)
	if err != nil {
		return err
	}
	if strings.HasPrefix(code, "#!") {
		code = "//" + code
	}
	return e.runStep(verb.StepOf(&verb.Execute{Code: code, TimeoutMs: c.TimeoutMs, ToFile: c.ToFile, OnTab: c.OnTab}))
}

type hostCommand struct{}

func (*hostCommand) Run() error { return script.Host(os.Stdin, os.Stdout) }

func (e *env) show(result client.Result) error {
	if e.JSON {
		return printJSON(result)
	}
	if result.Image != nil {
		file, err := os.CreateTemp("", "tabdelta-*.png")
		if err != nil {
			return err
		}
		_, err = file.Write(result.Image)
		if err = cmp.Or(err, file.Close()); err != nil {
			return err
		}
		result.Text += "\nsaved: " + core.QuotePath(file.Name())
	}
	// This comes first, since a reader such as head may end the command in mid-reply.
	if result.Truncated {
		fmt.Fprintln(os.Stderr, "tabdelta: the reply was cut;", e.howToGetTheRest(result.NextCursor))
	}
	return printReply(result.Text + "\n")
}

func (e *env) howToGetTheRest(cursor string) string {
	const toFile = "read, evaluate, execute and query save all with --to FILE"
	if e.Isolated && e.Client == "" { // The cursor ends with this command.
		return toFile
	}
	return "snapshot --cursor " + cursor + " has the rest, and " + toFile
}

func printJSON(v any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
