package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/script"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

// callTool runs a tool of the table and prints its reply.
func (e *env) callTool(name string, args any) error {
	// read has a format of its own, which the shared flag gives too.
	if format := reflect.ValueOf(args).Elem().FieldByName("Format"); format.IsValid() && (e.Format == "markdown" || e.Format == "html") {
		format.SetString(e.Format)
		e.Format = ""
	}
	if steps := reflect.ValueOf(args).Elem().FieldByName("Steps"); steps.IsValid() && steps.String() == "-" {
		text, err := readText("-")
		if err != nil {
			return err
		}
		steps.SetString(text)
	}
	configure := func(o *client.Options) {
		e.nameClient(o)
		o.Entries = e.JSON
	}
	return e.withClient(configure, func(c *client.Client) error {
		result, err := c.Call(e.ctx, name, args)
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

// nameClient makes the commands of a shell one lasting client.
func (e *env) nameClient(o *client.Options) {
	o.Name = e.Client
	if !o.Isolated { // An isolated session with no --client ends with the command.
		o.Name = cmp.Or(e.Client, o.Session, "cli")
	}
}

type runCommand struct {
	File      string `arg:"" predictor:"file" help:"The body of an async function; - is standard input."`
	TimeoutMs int
	tools.OnTab
}

func (c *runCommand) Run(e *env) error {
	code, err := readText(c.File)
	if err != nil {
		return err
	}
	if strings.HasPrefix(code, "#!") {
		code = "//" + code
	}
	return e.callTool("execute", &struct {
		Code      string `json:"code"`
		TimeoutMs int    `json:"timeout_ms"`
		tools.OnTab
	}{code, c.TimeoutMs, c.OnTab})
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
		result.Text += fmt.Sprintf("\nsaved: %q", file.Name())
	}
	return printReply(result.Text + "\n")
}

func printJSON(v any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
