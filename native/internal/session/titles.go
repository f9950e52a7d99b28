package session

import (
	"context"

	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// RefreshTitles asks for the titles of the client's tabs. The browser tells of a
// tab when its address changes, which is before it has a title.
func (r *Roster) RefreshTitles(ctx context.Context) {
	for _, t := range r.tabs {
		found, err := cdpconn.Call(ctx, t.Root, target.GetTargetInfo, target.GetTargetInfoParams{TargetID: t.ID})
		if err == nil && found.TargetInfo != nil { // A tab that has gone is not listed.
			t.Retitle(t.Info().URL, found.TargetInfo.Title)
		}
	}
}
