package page

import (
	"context"
)

// ShowsText says whether any document of the tab shows a text.
func (t *Tab) ShowsText(ctx context.Context, text string) (bool, error) {
	worlds, err := t.documents(ctx)
	for i := 0; err == nil && i < len(worlds); i++ {
		var shown bool
		if err = worlds[i].call(ctx, &shown, "showsText", text); shown {
			return true, nil
		}
	}
	return false, err
}

// Markup returns visible content in the JSON of content.js: what a selector
// matches in each document, or with none the main body, and the whole of each
// frame by its document's number.
func (t *Tab) Markup(ctx context.Context, selector string) (matches []string, frames map[int]string, err error) {
	worlds, err := t.documents(ctx)
	if err == nil {
		err = t.checkSelector(ctx, selector)
	}
	if err != nil {
		return nil, nil, err
	}
	frames = map[int]string{}
	for i, w := range worlds {
		var match, whole string
		if i == 0 {
			err = w.call(ctx, &match, "markup", selector)
		} else {
			limited, cancel := context.WithTimeout(ctx, frameLimit)
			if w.call(limited, &whole, "markup", "") == nil && selector != "" {
				_ = w.call(limited, &match, "markup", selector) // a frame that fails shows as empty
			}
			cancel()
		}
		if err != nil {
			return nil, nil, err
		}
		if frames[w.doc] = whole; match != "" {
			matches = append(matches, match)
		}
	}
	return matches, frames, nil
}

// Document numbers the main document that was last read. A new one has a higher number.
func (t *Tab) Document() int {
	if len(t.worlds) == 0 {
		return 0
	}
	return t.worlds[0].doc
}
