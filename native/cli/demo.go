package cli

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/client"
)

//go:embed demo.html
var demoPage string

type demoCommand struct{}

// Run uses a home folder of its own, so that it disturbs no running daemon.
func (*demoCommand) Run(e *env) error {
	dir, err := os.MkdirTemp("", "tabdelta-demo-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err = errors.Join(err, os.Setenv("TABDELTA_PORT", "0")); err != nil {
		return err
	}
	site := &http.Server{ReadHeaderTimeout: time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, demoPage) })}
	go func() { _ = site.Serve(listener) }()
	defer func() { _ = site.Close() }()
	configure := func(o *client.Options) {
		o.Home, o.Settings = dir, client.Settings{}
		o.Browser = client.Browser{Launch: true, Headless: true, Extension: e.Extension, Path: o.Browser.Path}
	}
	return e.withClient(configure, func(c *client.Client) error {
		defer func() { _ = c.Stop(context.Background()) }()
		return (&demo{env: e, client: c}).play("http://" + listener.Addr().String() + "/")
	})
}

type demo struct {
	*env
	client  *client.Client
	replies []core.File
	// tree is what the replies so far rebuild.
	tree string
}

func (d *demo) play(url string) error {
	if _, err := d.call("navigate "+url+" --interactive-only=false", "navigate", map[string]any{"url": url, "interactive_only": false}); err != nil {
		return err
	}
	diffs, pages := 0, 0
	for _, step := range []struct{ tool, line, text string }{
		{"click", `button "Add Rye bread"`, ""},
		{"type", `textbox "Coupon"`, "SPRING"},
		{"click", `checkbox "Deliver`, ""},
		{"click", `button "Place order"`, ""},
	} {
		match := regexp.MustCompile(regexp.QuoteMeta(step.line) + `.*\[ref=(\w+)\]`).FindStringSubmatch(d.tree)
		if match == nil {
			return fmt.Errorf("the demo's page shows no %s", step.line)
		}
		command, args := step.tool+" "+match[1], map[string]any{"ref": match[1]}
		if step.text != "" {
			command, args["text"], args["press_enter"] = command+" "+step.text+" --press-enter", step.text, true
		}
		size, err := d.call(command, step.tool, args)
		if err != nil {
			return err
		}
		diffs, pages = diffs+size, pages+len(d.tree)
	}
	fresh, err := d.client.Call(d.ctx, "snapshot", map[string]any{"full_snapshot": true, "interactive_only": false})
	if err != nil {
		return err
	}
	if tree, err := core.Apply(core.File{Name: "a fresh snapshot", Data: []byte(fresh.Text)}); err != nil || tree != d.tree {
		return errors.Join(errors.New("the diffs do not rebuild a fresh snapshot"), err)
	}
	status, err := d.client.Status(d.ctx)
	if err != nil {
		return err
	}
	fmt.Printf("The diffs took %d characters where snapshots take %d: %d%% saved (%s differ).\n", diffs, pages, 100-100*diffs/pages, status.Differ)
	fmt.Println("Applied to the first snapshot, they give exactly what a fresh one shows.")
	return nil
}

func (d *demo) call(command, tool string, args map[string]any) (size int, err error) {
	result, err := d.client.Call(d.ctx, tool, args)
	if err != nil {
		return 0, err
	}
	if result.IsError {
		return 0, errors.New(result.Text)
	}
	d.replies = append(d.replies, core.File{Name: command, Data: []byte(result.Text)})
	if d.tree, err = core.Apply(d.replies...); err != nil {
		return 0, err
	}
	return len(result.Text), printReply("$ tabdelta " + command + "\n" + result.Text + "\n\n")
}
