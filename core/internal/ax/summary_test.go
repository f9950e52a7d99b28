package ax_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

func TestDigestHasTheWordsWithin(t *testing.T) {
	for markup, want := range map[string]bool{
		`<p>Basil</p>`: true, `<p>Ba<b>sil</b></p>`: true, `<p><b><b>Ba</b></b><b/><b>sil</b></p>`: true,
		`<input value="Basil"/>`: true, `<input placeholder="Basil"/>`: true, `<button hint="Basil"/>`: true, `<img name="Basil"/>`: true,
		`<p>Ba <b>sil</b></p>`: false, `<p>Ba<span>sil</span></p>`: false, `<p>Basilica</p>`: false,
	} {
		root := new(axtest.Page).Patch(ax.NewMirror(), "<div>"+markup+"</div>").Root
		assert.Equal(t, want, root.Digest.Holds(words.DigestOf("basil")), markup)
	}
}
