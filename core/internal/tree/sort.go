package tree

import "sort"

// Sort is slices.SortStableFunc. The compiler copies all of that for each type
// of element, some 20 KB of the WebAssembly module each time; this has one copy.
func Sort[E any](list []E, compare func(a, b E) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
