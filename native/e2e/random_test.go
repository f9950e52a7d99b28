package e2e

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
)

//go:embed testdata/random.html
var randomPage string

// After each random change, the diffs so far must give what a fresh walk gives.
// The page opens a second time in another tab, which replays all the changes
// before it is first looked at. There it is small, so every element's style is read.
func TestRandomChangesAreCapturedExactly(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		for seed := range volume("TABDELTA_SEEDS", 1) {
			if d == throughExtension {
				seed += 101
			}
			a := d.agent(t, pages{"/": randomPage})
			a.interactive = seed%3 == 2
			address := fmt.Sprint("/?seed=", seed)
			if seed%4 == 3 {
				a.open(address)
			} else {
				a.open(address + "&large")
			}
			pointer := args{"x": 1, "y": 1}
			for step := 1; step <= volume("TABDELTA_CHANGES", 10); step++ {
				did := a.do("evaluate", args{"code": "step()"})
				if step%5 == 0 { // Every other time the pointer comes to rest on the page's corner, which restyles other elements.
					pointer = args{"x": []int{1, 1250}[step%2], "y": 1}
					a.do("hover", pointer)
				}
				fresh := a.do("navigate", a.view(args{"url": fmt.Sprint(a.URL, address, "&steps=", step, "&hover=", pointer["x"] != 1), "page_name": "fresh"}))
				require.Empty(t, cmp.Diff(anyRef.ReplaceAllString(treeOf(t, fresh), ""), anyRef.ReplaceAllString(a.tree(), "")), "seed %d, step %d:\n%s", seed, step, did)
			}
			a.lossless()
		}
	})
}

func TestEightAgentsAtOnce(t *testing.T) {
	t.Parallel()
	const agents = 8
	steps := volume("TABDELTA_STEPS", 7)
	var all sync.WaitGroup
	for n := range agents {
		all.Go(func() {
			t.Run(fmt.Sprint("agent ", n), func(t *testing.T) {
				a := []*daemon{launched, throughExtension}[n/6].agent(t, pages{"/": randomPage + `<button onclick="window.clicks = (window.clicks ?? 0) + 1; step()" style="position:fixed;top:0;right:0">Next step</button>`})
				a.open(fmt.Sprint("/?nomodal&seed=", 200+n))
				next, dice := a.ref("Next step"), rand.New(rand.NewPCG(1, uint64(n)))
				clicked := 0
				for step := range steps {
					if step >= 2 && dice.IntN(2) == 0 {
						a.do("evaluate", args{"code": "step()"})
					} else if result := a.try("click", args{"ref": next}); result.IsError {
						// The page's random changes may give the button another heading or cover it.
						require.Regexp(t, `^refused: `+next+` `, result.Text)
					} else {
						clicked++
					}
					if step%7 == 6 {
						a.lossless()
					}
				}
				require.Greater(t, clicked, steps/4)
				a.says(a.do("evaluate", args{"code": "window.clicks"}), fmt.Sprint("result: ", clicked, "\n"))
			})
		})
	}
	all.Wait()
}
