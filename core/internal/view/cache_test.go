package view

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

// The function surveys the whole page and reuses nothing. The cache may miss some versions.
func TestCacheFollowsRandomChanges(t *testing.T) {
	for seed := range 90 {
		if seed%3 != 0 && seed > 15 { // Short lists are quick, and their twins come and go most.
			continue
		}
		var captures axtest.Page
		var cache Cache
		var root *ax.Element
		page, mirror, store, next := axtest.NewChanging(seed), ax.NewMirror(), refs.NewStore(), 1
		for step := range 30 {
			capture, err := ax.ParseCapture(captures.Next(page.Markup()))
			require.NoError(t, err)
			change := mirror.Patch([]*ax.Capture{capture})
			store.Assign(root, change, &next)
			root = change.Root
			if outline := Outline(root); step%7 != 3 {
				require.Equal(t, Interactive(root, outline).Print(), cache.Interactive(root, outline).Print(), "seed %d, step %d", seed, step)
			}
			page.Change()
		}
	}
}
