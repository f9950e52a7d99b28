package tools

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/extract"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

const (
	// A reader keeps this many texts of a tab. The oldest goes first.
	maxTextBaselines = 16
	defaultMaxAttr   = 200
)

type readArgs struct {
	Format string `json:"format,omitempty" arg:"" optional:"" of:"markdown,html"`
	Paged
	MaxChars int `json:"max_chars,omitempty"`
	OnTab
}

// textView is what a text's baseline belongs to.
type textView struct {
	html             bool
	selector         string
	maxAttr, maxText int
}

type textBaseline struct {
	textView
	document int
	text     string
}

func read(x *call, a *readArgs) error {
	if a.Cursor != "" {
		return x.turnPage(a.Cursor, a.MaxChars)
	}
	if err := x.checkMaxChars(&a.MaxChars); err != nil {
		return err
	}
	x.maxChars = a.MaxChars
	view := textView{a.Format == "html", a.Selector, cmp.Or(x.maxAttr, defaultMaxAttr), cmp.Or(x.maxText, math.MaxInt)}
	return x.onTab(callLimit, func(ctx context.Context) error {
		text, err := x.extract(ctx, view)
		switch {
		case err != nil:
		case a.Search != "":
			x.body = extract.Search(text, a.Search)
		default:
			x.compareText(textBaseline{view, x.tab.Document(), text}, a.FullSnapshot)
		}
		return err
	})
}

// In Markdown and in HTML these read as what they replace, and pass for nothing of a reply's.
var defuseText = strings.NewReplacer("nextCursor=", "nextCursor&#61;", "page_name=", "page_name&#61;", "[ref=", "[ref&#61;")

func (x *call) extract(ctx context.Context, view textView) (string, error) {
	matches, frames, err := x.tab.Markup(ctx, view.selector)
	if err != nil {
		return "", err
	}
	content, err := extract.Parse(matches, frames)
	if err != nil {
		return "", err
	}
	if content.Empty() && view.selector != "" {
		return "", fmt.Errorf("the selector %s matches nothing that is visible; check it, or read without one", core.Quote(view.selector, 120))
	}
	var text string
	if view.html {
		text = content.HTML(view.maxAttr, view.maxText)
	} else {
		text, err = content.Markdown(view.selector == "")
	}
	return cmp.Or(defuseText.Replace(text), "note: there is no text"), err
}

func (x *call) compareText(now textBaseline, full bool) {
	r := x.reader()
	same := func(b textBaseline) bool { return b.textView == now.textView }
	x.body, x.pageBytes = now.text, len(now.text)
	if i := slices.IndexFunc(r.texts, same); i >= 0 && !full && r.texts[i].document == now.document {
		if r.texts[i].text == now.text {
			x.body = x.noChanges()
		} else if diff, worthIt := extract.Diff(r.texts[i].text, now.text); worthIt {
			x.body = diff
		}
	}
	x.effects = append(x.effects, func(fate protocol.Fate) {
		if fate != protocol.Lost {
			r.texts = slices.DeleteFunc(r.texts, func(b textBaseline) bool { return same(b) || b.document != now.document })
		}
		if fate == protocol.Received {
			r.texts = append(r.texts[max(0, len(r.texts)+1-maxTextBaselines):], now)
		}
	})
}

func (x *call) noChanges() string {
	if x.script {
		return "No changes since the last call. For the full text, pass showDiffSinceLastCall: false."
	}
	return "No changes since the last read. For the full text, pass full_snapshot: true."
}
