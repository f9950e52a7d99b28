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
	"time"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/launch"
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
	if browser, err := launch.Find(os.Getenv("TABDELTA_BROWSER")); err == nil {
		// A snap's profile lies outside the home folder.
		defer func() { _ = os.RemoveAll(launch.Folder(dir, browser)) }()
	}
	return e.withClient(configure, func(c *client.Client) error {
		defer func() { _ = c.Stop(context.Background()) }()
		return (&demo{env: e, client: c}).play("http://" + listener.Addr().String() + "/")
	})
}

type demo struct {
	*env
	client *client.Client
}

// play sees the page in the brief view, and then does the whole order by name in one call.
func (d *demo) play(url string) error {
	if _, err := d.do("navigate " + url); err != nil {
		return err
	}
	size, err := d.do(`click Add --in "Rye bread"; type Coupon SPRING --press-enter; click "Deliver for 2.00"; click "Place order"`)
	if err != nil {
		return err
	}
	page, err := d.client.Call(d.ctx, "snapshot", map[string]any{"full_snapshot": true, "interactive_only": false})
	if err != nil {
		return err
	}
	status, err := d.client.Status(d.ctx)
	if err != nil {
		return err
	}
	fmt.Printf("Four steps took one call and %d characters, where one full snapshot takes %d: %d%% saved (%s differ).\n", size, len(page.Text), 100-100*size/len(page.Text), status.Differ)
	return nil
}

func (d *demo) do(steps string) (size int, err error) {
	result, err := d.client.Call(d.ctx, "do", map[string]any{"steps": steps})
	if err != nil {
		return 0, err
	}
	if result.IsError {
		return 0, errors.New(result.Text)
	}
	return len(result.Text), printReply("$ tabdelta do '" + steps + "'\n" + result.Text + "\n\n")
}
