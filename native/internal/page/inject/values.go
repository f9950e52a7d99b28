package inject

import (
	"cmp"
	"strings"

	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// ExceptionText is an exception without its stack.
func ExceptionText(d *runtime.ExceptionDetails) string {
	if d.Exception == nil {
		return d.Text
	}
	text, _, _ := strings.Cut(Show(d.Exception), "\n    at ")
	return text
}

// Show prints a value as a console does.
func Show(o *runtime.RemoteObject) string {
	var text string
	switch {
	case o == nil:
		return ""
	case o.Type == "string" && cdpconn.Decode(o.Value, &text) == nil:
		return text
	case o.Preview != nil && (o.Subtype == "" || o.Subtype == "array"):
		var parts []string
		for _, p := range o.Preview.Properties {
			if o.Subtype == "array" {
				parts = append(parts, p.Value)
			} else {
				parts = append(parts, p.Name+": "+p.Value)
			}
		}
		if o.Subtype == "array" {
			return "[" + strings.Join(parts, ", ") + "]"
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return cmp.Or(o.Description, string(o.Value), string(o.Type))
}
