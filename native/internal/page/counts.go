package page

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// styleCounts says how often the browser has worked out style and layout in a
// large document. While the text stays the same, neither has changed. It is
// empty for a small document, and if the browser does not say.
func (d *Document) styleCounts(ctx context.Context) (counts string) {
	if !d.large {
		return ""
	}
	if !d.counted {
		d.counted = true
		cdpconn.Start(d.Session, performance.Enable, performance.EnableParams{})
	}
	ctx, cancel := d.limited(ctx)
	defer cancel()
	d.Start("layOut")
	found, _ := cdpconn.Call(ctx, d.Session, performance.GetMetrics, cdp.Empty{}) // Without them the capture looks for itself.
	for _, metric := range found.Metrics {
		if metric.Name == "RecalcStyleCount" || metric.Name == "LayoutCount" {
			counts += fmt.Sprint(metric.Value, " ")
		}
	}
	return counts
}
