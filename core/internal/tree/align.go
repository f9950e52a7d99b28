package tree

// Align pairs the entries of two versions of a list, by their indexes. It visits each entry once,
// with -1 for a partner that is missing. It suits a few changes in a long list:
// after a long run that came or went between two others, it may pair nothing up to the common end.
func Align(olds, news int, same func(i, j int) bool, visit func(i, j int)) {
	const lookahead = 32
	for olds > 0 && news > 0 && same(olds-1, news-1) {
		olds, news = olds-1, news-1
		visit(olds, news)
	}
	for i, j := 0, 0; i < olds || j < news; {
		if i < olds && j < news && same(i, j) {
			visit(i, j)
			i, j = i+1, j+1
			continue
		}
		left, came := min(1, olds-i), min(1, news-j)
		for skip := 1; skip <= lookahead && left == came; skip++ {
			if i+skip < olds && same(i+skip, j) {
				left, came = skip, 0
			} else if j+skip < news && same(i, j+skip) {
				left, came = 0, skip
			}
		}
		for range left {
			visit(i, -1)
			i++
		}
		for range came {
			visit(-1, j)
			j++
		}
	}
}
