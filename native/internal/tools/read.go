package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/extract"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(read) }

const (
	// A reader keeps this many texts of a tab. The oldest goes first.
	maxTextBaselines = 16
	defaultMaxAttr   = 200

	noChangesInScript = "No changes since the last call. For the full text, pass showDiffSinceLastCall: false."
	noChangesInRead   = "No changes since the last read. For the full text, pass full_snapshot: true."
)

// textView is what a text's baseline belongs to.
type textView struct {
	html, plain      bool
	selector         string
	maxAttr, maxText int
}

type textBaseline struct {
	textView
	document int
	text     string
}

func read(x *call, a *verb.Read) error {
	if a.Cursor != "" {
		return turnPage(x, a.OnTab, a.Cursor, a.MaxChars)
	}
	x.reply.maxChars = cmp.Or(a.MaxChars, x.reply.maxChars)
	view := textView{a.Format == "html", a.Links != nil && !*a.Links, a.Selector, defaultMaxAttr, math.MaxInt}
	if x.script != nil {
		view.maxAttr, view.maxText = cmp.Or(x.script.MaxAttr, view.maxAttr), cmp.Or(x.script.MaxText, view.maxText)
	}
	if a.To != "" {
		view.maxAttr, view.maxText = math.MaxInt, math.MaxInt
	}
	return x.onTab(a.OnTab, callLimit, func(ctx context.Context, v *visit) error {
		now, err := extractText(ctx, v.tab, view, v.client.secrets.Typed().Redact)
		if err != nil {
			return err
		}
		if a.To != "" { // The agent is not shown the text, so it is no baseline.
			return x.saveText(a.ToFile, asLines(now.text))
		}
		now.text = x.mask(cmp.Or(defuse(now.text), "note: there is no text"))
		if a.Search != "" {
			x.reply.body = extract.Search(now.text, x.mask(a.Search), cmp.Or(a.MaxChars, core.SearchBudget))
		} else {
			compareText(v, now, a.FullSnapshot)
		}
		return nil
	})
}

// defuse rewrites what would pass for a part of a reply. In Markdown and in HTML it reads the same.
func defuse(text string) string {
	for _, mark := range []string{"nextCursor", "page_name", "[ref"} {
		text = strings.ReplaceAll(text, mark+"=", mark+"&#61;")
	}
	return text
}

func extractText(ctx context.Context, t *page.Tab, view textView, redactLink func(string) string) (textBaseline, error) {
	markup, err := page.ReadMarkup(ctx, t, view.selector)
	if errors.Is(err, inject.ErrNavigated) && t.Settler.Settle(ctx) == nil { // A new tab may still have been blank.
		markup, err = page.ReadMarkup(ctx, t, view.selector)
	}
	if err != nil {
		return textBaseline{}, err
	}
	document := markup.Document // The rest of the markup can be freed once it is parsed.
	content, err := extract.Parse(markup.Matches, markup.Frames)
	if err != nil {
		return textBaseline{}, err
	}
	if content.Empty() && view.selector != "" {
		return textBaseline{}, fmt.Errorf("the selector %s matches nothing that is visible; check it, or read without one", core.Quote(view.selector, 120))
	}
	if view.plain {
		content.DropLinks()
	}
	content.RewriteLinks(redactLink)
	var text string
	if view.html {
		text = content.HTML(view.maxAttr, view.maxText)
	} else {
		text, err = content.Markdown(view.selector == "")
		text = strings.ReplaceAll(text, url.QueryEscape(redact.Stars), redact.Stars) // The converter encodes each query anew.
	}
	return textBaseline{view, document, redact.Cards(text)}, err
}

// compareText replies with a text or with its diff, and makes it the next baseline.
func compareText(v *visit, now textBaseline, full bool) {
	r, reply := v.reader, v.reply
	same := func(b textBaseline) bool { return b.textView == now.textView }
	reply.body, reply.pageBytes = now.text, len(now.text)
	if i := slices.IndexFunc(r.texts, same); i >= 0 && !full && r.texts[i].document == now.document {
		if r.texts[i].text == now.text && v.script != nil {
			reply.body = noChangesInScript
		} else if r.texts[i].text == now.text {
			reply.body = noChangesInRead
		} else if diff, worthIt := extract.Diff(r.texts[i].text, now.text); worthIt {
			reply.body = diff
		}
	}
	reply.effects = append(reply.effects, func(delivery protocol.Delivery) {
		if delivery != protocol.Lost {
			r.texts = slices.DeleteFunc(r.texts, func(b textBaseline) bool { return same(b) || b.document != now.document })
		}
		if delivery == protocol.Received {
			r.texts = append(r.texts[max(0, len(r.texts)+1-maxTextBaselines):], now)
		}
	})
}
