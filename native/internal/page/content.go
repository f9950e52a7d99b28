package page

import "context"

// Markup is a tab's visible content, in the JSON of content.js.
type Markup struct {
	// Matches are what a selector matches in each document, or with none the main body.
	Matches []string
	// Frames are the whole of each frame, by its document's number.
	Frames map[int]string
	// Document is the number of the main document.
	Document int
}

// ReadMarkup reads all documents of a tab. A frame that fails shows as empty.
func ReadMarkup(ctx context.Context, t *Tab, selector string) (Markup, error) {
	documents, err := t.Settler.Documents(ctx)
	if err == nil {
		err = checkSelector(ctx, documents[0], selector)
	}
	var main string
	if err == nil {
		err = documents[0].Call(ctx, &main, "markup", selector)
	}
	if err != nil {
		return Markup{}, err
	}
	m := Markup{Matches: []string{main}, Frames: map[int]string{}, Document: documents[0].Number}
	for _, doc := range documents[1:] {
		var whole, match string
		limited, cancel := doc.limited(ctx)
		if doc.Call(limited, &whole, "markup", "") == nil && selector != "" && doc.Call(limited, &match, "markup", selector) == nil {
			m.Matches = append(m.Matches, match)
		}
		cancel()
		m.Frames[doc.Number] = whole
	}
	return m, nil
}

// Viewport is the visible part of the main document, in CSS pixels.
type Viewport struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	// Scale is device pixels to the CSS pixel.
	Scale float64 `json:"scale"`
}

// MeasureViewport asks the main document for its viewport.
func MeasureViewport(ctx context.Context, t *Tab) (v Viewport, err error) {
	documents, err := t.Settler.Documents(ctx)
	if err != nil {
		return v, err
	}
	return v, documents[0].Call(ctx, &v, "viewport")
}
