package format

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// siblings is one parent of size lines. When edited, one line in 500 each is
// changed, removed, added and moved.
func siblings(size int, kind string, edited bool) *tree.Node {
	var nodes, moved []*tree.Node
	for i := range size {
		line := tree.Line{Role: "link", Name: fmt.Sprint("Item ", i), Ref: fmt.Sprint("e", i+1)}
		switch kind {
		case "text":
			line = tree.Line{Role: tree.Text, Value: line.Name}
		case "equal":
			line = tree.Line{Role: tree.Text, Value: "same"}
		}
		switch at := i % 500; {
		case edited && at == 100:
			line.Value = fmt.Sprint("changed ", i)
		case edited && at == 200:
			continue
		case edited && at == 300:
			nodes = append(nodes, tree.New(tree.Line{Role: tree.Text, Value: fmt.Sprint("added ", i)}, 0, nil))
		case edited && at == 400:
			moved = append(moved, tree.New(line, 0, nil))
			continue
		}
		nodes = append(nodes, tree.New(line, 0, nil))
	}
	return tree.Root(slices.Concat(moved, nodes))
}

// BenchmarkDiffScaling reports how many times as long 100,000 lines take to
// diff and print as 10,000. The target is at most 15. The small size is timed
// on ten trees, so that neither size finds its input in the processor's cache.
func BenchmarkDiffScaling(b *testing.B) {
	each := func(size, count int, kind string) time.Duration {
		pairs := make([][2]*tree.Node, count)
		for i := range pairs {
			pairs[i] = [2]*tree.Node{siblings(size, kind, false), siblings(size, kind, true)}
		}
		runtime.GC()
		start := time.Now()
		for _, pair := range pairs {
			Compact(pair[0], diff.Delta{Script: diff.Compare(pair[0], pair[1])}, false)
		}
		return time.Since(start) / time.Duration(count)
	}
	for _, kind := range []string{"refs", "text", "equal"} {
		b.Run(kind, func(b *testing.B) {
			small, large := time.Hour, time.Hour
			for b.Loop() {
				small, large = min(small, each(10_000, 10, kind)), min(large, each(100_000, 1, kind))
			}
			b.ReportMetric(float64(large)/float64(small), "x-for-10x")
			b.ReportMetric(float64(large.Microseconds())/1000, "ms/100k")
		})
	}
}
