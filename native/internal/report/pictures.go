package report

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/native/internal/flow"
)

// maxPictureBytes bounds the different pictures of the flows that passed, and again those of the others.
const maxPictureBytes = 20 << 20

// Album bounds the pictures of a run as its flows end. The zero value is ready, and its methods may run at once.
type Album struct {
	mu   sync.Mutex
	kept map[[sha256.Size]byte][]byte
	// Flows that passed cannot use up the room of those that did not.
	bytesOfPassed, bytesOfOthers int
}

// Keep makes a result's equal pictures share their memory, and takes out the earliest of those
// that there is no room for. The last one always stays.
func (a *Album) Keep(r flow.Result) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.kept == nil {
		a.kept = map[[sha256.Size]byte][]byte{}
	}
	used := &a.bytesOfOthers
	if r.Status() == flow.Passed {
		used = &a.bytesOfPassed
	}
	isLast := true
	for i, o := range slices.Backward(r.Steps) {
		if o.Picture == nil {
			continue
		}
		sum := sha256.Sum256(o.Picture)
		if a.kept[sum] == nil && (isLast || *used+len(o.Picture) <= maxPictureBytes) {
			a.kept[sum], *used = o.Picture, *used+len(o.Picture)
		}
		r.Steps[i].Picture, isLast = a.kept[sum], false
		if a.kept[sum] == nil {
			r.Steps[i].View.Missing = fmt.Sprintf("the report has reached its limit of %d MB of pictures", maxPictureBytes>>20)
		}
	}
}

// gallery has a style rule for each different picture. A browser decodes only the backgrounds that it draws.
type gallery struct {
	numbers map[[sha256.Size]byte]int
	rules   strings.Builder
}

type pictureView struct {
	// Number is that of the picture's rule.
	Number  int
	Size    image.Point
	Marks   []image.Rectangle
	Caption string
}

// markMargin keeps a mark's line off its target.
const markMargin = 4

// add returns nil for a step with no picture.
func (g *gallery) add(o flow.Outcome) *pictureView {
	if o.Picture == nil {
		return nil
	}
	sum := sha256.Sum256(o.Picture)
	if g.numbers[sum] == 0 {
		g.numbers[sum] = len(g.numbers) + 1
		fmt.Fprintf(&g.rules, ".p%d { background-image: url(data:image/jpeg;base64,%s); }\n", g.numbers[sum], base64.StdEncoding.EncodeToString(o.Picture))
	}
	when := "After the step"
	if o.View.Before {
		when = "Just before the step"
	} else if o.Status == flow.Failed {
		when = "When the step failed"
	}
	v := &pictureView{Number: g.numbers[sum], Size: o.View.Size, Caption: when + " · " + o.View.URL}
	for _, mark := range o.View.Marks {
		v.Marks = append(v.Marks, mark.Inset(-markMargin))
	}
	return v
}
