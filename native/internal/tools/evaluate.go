package tools

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(evaluate) }

// A file of code may be as large as the code of a call.
const maxCodeBytes = protocol.MaxRequestBytes

func evaluate(x *call, a *verb.Evaluate) error {
	if err := x.checkOutput(a.ToFile); err != nil {
		return err
	}
	source, err := x.readCode(a.File)
	if err != nil {
		return err
	}
	return unguardedAction(func(ctx context.Context, v *visit) error {
		value, err := evaluateBoth(ctx, v.tab, a, source)
		if err != nil {
			return err
		}
		x.reply.value = x.mask(value)
		if a.To != "" {
			err = x.saveText(a.ToFile, valueForFile(value, a.To))
		}
		if a.To == "" || err != nil { // The code has run, and might not give its value again.
			x.reply.tell(event.Result{JSON: value})
		}
		return err
	}).run(x)
}

// evaluateBoth runs the source of a step's file and then its code, and returns the value of the last that there is.
func evaluateBoth(ctx context.Context, t *page.Tab, a *verb.Evaluate, source string) (value string, err error) {
	if a.File != "" {
		if a.Code != "" { // A library may end in a function, which would be called, or in a huge object.
			source += "\n;undefined"
		}
		value, err = page.Evaluate(ctx, t, source)
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("in %s, %w", core.QuotePath(a.File), err)
	case a.Code == "":
		return value, nil
	}
	return page.Evaluate(ctx, t, a.Code)
}

// readCode returns the text of a file that a step may read, or nothing if no file is given.
func (x *call) readCode(given string) (string, error) {
	if given == "" {
		return "", nil
	}
	path, err := x.policy.CheckRead(given)
	if err != nil {
		return "", err
	}
	code, err := readLimitedText(path, maxCodeBytes)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", core.QuotePath(given), disk.Cause(err))
	}
	if strings.HasPrefix(code, "#!") { // That is allowed only at the very start, and the code may get a function around it.
		code = "//" + code
	}
	return code, nil
}

func readLimitedText(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // It was only read.
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > limit:
		return "", fmt.Errorf("it is larger than the limit of %d MB", limit>>20)
	}
	return disk.Text(data)
}

// valueForFile returns a string as its own text, such as a CSV that the code has made, and any other value as JSON.
// A file that is named .json always gets JSON, so there a string is quoted unless it is a JSON object or list already.
func valueForFile(value, file string) string {
	var text string
	switch {
	case value == "undefined":
		return ""
	case !strings.HasPrefix(value, `"`) || json.Unmarshal([]byte(value), &text) != nil:
		return asLines(value)
	case strings.EqualFold(filepath.Ext(file), ".json") && !isJSONDocument(text):
		return asLines(value)
	}
	return text
}

func isJSONDocument(text string) bool {
	text = strings.TrimSpace(text)
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text))
}
