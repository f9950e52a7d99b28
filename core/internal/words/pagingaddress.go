package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Relation is how the address of a link differs from that of its page.
type Relation uint8

// The relations.
const (
	// ByScript is that of a control with no address, or with only an anchor.
	ByScript Relation = iota
	SameAddress
	// OtherPage differs in the number of a page, OtherOffset in that of a record, and OtherCursor in a token for a place in a list.
	OtherPage
	OtherOffset
	OtherCursor
	// OtherQuery has the same path, and differs in nothing that is known to page.
	OtherQuery
	// OtherNumber differs in a number of the path, which may be a page's or a record's id.
	OtherNumber
	Elsewhere
)

// Move is what a link changes in the address of its page.
type Move struct {
	Relation Relation
	// From and To are the numbers in the two addresses, or -1 where one has none.
	From, To int
	// IsAlone says that nothing else differs.
	IsAlone bool
}

// IsPaging says that the address names another part of the same list.
func (m Move) IsPaging() bool { return m.Relation >= OtherPage && m.Relation <= OtherCursor }

var (
	pageKeys   = newWordSet(`p pg pn paged pageno pagenum pagenumber pageindex pagenr currentpage curpage pagen`)
	offsetKeys = newWordSet(`offset start skip first startrow startindex startat limitstart`)
	cursorKeys = newWordSet(`after before cursor continue marker pagetoken pagefrom pageuntil until next`)
	// These name another record or another part of a process.
	otherKeys = newWordSet(`id step date day week month year tab slide`)
	sizeKeys  = newWordSet(`per size limit`)
)

// MoveOf compares the address of a link, as the page wrote it, with the page's own. The link is relative to base, unless that is empty.
func MoveOf(page, base, link string) Move {
	if link == "" || link[0] == '#' && !strings.ContainsAny(link, "/=") {
		return Move{}
	}
	here := splitAddress(page)
	there, isOfSite := splitAddress(cmp.Or(base, page)).follow(link)
	if !isOfSite {
		return Move{Relation: Elsewhere}
	}
	from, to := here.parameters(), there.parameters()
	move, differing := Move{Relation: SameAddress}, 0
	for _, key := range keysOf(from, to) {
		if from[key] == to[key] {
			continue
		}
		differing++
		found := moveOfKey(key, from[key], to[key])
		if move.Relation == SameAddress || move.Relation == OtherQuery || found.Relation == Elsewhere && from[key] != "" && to[key] != "" {
			move = found
		}
	}
	move.IsAlone = differing == 1
	return move
}

func keysOf(from, to map[string]string) (keys []string) {
	for _, parameters := range []map[string]string{from, to} {
		for key := range parameters {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// These keys stand for the parts of a path. No query has a key with a space.
const pathKey, pathPageKey, pathNumberKey = " path", " page", " number"

func moveOfKey(key, from, to string) Move {
	number := func(text string) int {
		if value, err := strconv.Atoi(text); err == nil && value >= 0 {
			return value
		}
		return -1
	}
	move := Move{Relation: OtherQuery, From: number(from), To: number(to)}
	areNumbers := (from == "" || move.From >= 0) && (to == "" || move.To >= 0)
	parts := strings.FieldsFunc(strings.NewReplacer("%5b", " ", "%5d", " ").Replace(strings.ToLower(key)), func(r rune) bool { return r < 'a' || r > 'z' })
	has := func(keys wordSet) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return keys[part] })
	}
	namesPage := has(pageKeys) || slices.ContainsFunc(parts, func(part string) bool {
		return means(part, sensePage) || strings.HasSuffix(part, "page") && part != "perpage"
	})
	switch {
	case key == pathKey:
		move.Relation = Elsewhere
	case key == pathNumberKey && (from == "" || to == "") && max(move.From, move.To) > 2:
		move.Relation = Elsewhere
	case key == pathNumberKey:
		move.Relation = OtherNumber
	case has(sizeKeys):
	case has(offsetKeys) && areNumbers:
		move.Relation = OtherOffset
	case has(cursorKeys) || has(offsetKeys) && strings.Count(to, "-") != 2: // A date starts a calendar.
		move.Relation = OtherCursor
	case namesPage && areNumbers:
		move.Relation = OtherPage
	case len(parts) == 1 && has(otherKeys) && from != "" || len(parts) == 1 && parts[0] == "step":
		move.Relation = Elsewhere
	}
	return move
}

type address struct{ site, path, query, fragment string }

func splitAddress(url string) (a address) {
	url, a.fragment, _ = strings.Cut(url, "#")
	a.path, a.query, _ = strings.Cut(url, "?")
	if scheme, rest, isWhole := strings.Cut(a.path, "//"); isWhole && !strings.Contains(scheme, "/") {
		a.site, a.path, _ = strings.Cut(rest, "/")
		a.path = "/" + a.path
	}
	return a
}

// follow resolves a link, and says whether it stays on the site.
func (a address) follow(link string) (address, bool) {
	to := splitAddress(link)
	switch {
	case to.site != "":
		return to, to.site == a.site
	case link[0] == '#':
		to.path, to.query = a.path, a.query
	case to.path == "":
		to.path = a.path
	case to.path[0] != '/':
		to.path = a.path[:strings.LastIndexByte(a.path, '/')+1] + to.path
	}
	return to, true
}

// parameters has those of the query, and the path under its own keys. A fragment that routes counts as more of both.
func (a address) parameters() map[string]string {
	route, routeQuery, hasQuery := strings.Cut(a.fragment, "?")
	if !hasQuery && strings.Contains(route, "=") {
		route, routeQuery = "", route
	} else if !strings.Contains(route, "/") {
		route = ""
	}
	found := pathParameters(a.path + "/" + route)
	for pair := range strings.SplitSeq(a.query+"&"+routeQuery, "&") {
		if key, value, _ := strings.Cut(pair, "="); key != "" {
			found[key] += strings.ReplaceAll(value, "+", "%20")
		}
	}
	return found
}

// pathParameters parts a path from the number at its end, as in /shop/page/2/, /shop/page-2.html and /shop/2.
func pathParameters(path string) map[string]string {
	var segments []string
	for segment := range strings.SplitSeq(path, "/") {
		switch name, _, _ := strings.Cut(segment, "."); {
		case segment == ".." && len(segments) > 0:
			segments = segments[:len(segments)-1]
		case name != "" && name != "index":
			segments = append(segments, name)
		}
	}
	whole := "/" + strings.Join(segments, "/")
	stem := strings.TrimRight(whole, "0123456789")
	digits := whole[len(stem):]
	if digits == "" {
		return map[string]string{pathKey: strings.TrimSuffix(whole, "/")}
	}
	stem = strings.TrimRight(stem, "/-_")
	start := strings.LastIndexAny(stem, "/-_")
	if last := strings.ToLower(stem[start+1:]); pageKeys[last] || means(last, sensePage) || last == "index" {
		return map[string]string{pathKey: stem[:start], pathPageKey: digits}
	} else if otherKeys[last] {
		return map[string]string{pathKey: whole}
	}
	return map[string]string{pathKey: stem, pathNumberKey: digits}
}
