package engine

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/pagelist"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// anyList is the target that means each list of the page, for Nth to pick from.
const anyList = "list"

// listFinder chooses among the lists of a page.
type listFinder struct {
	*call
	// all has those outside of any record, and central those of them that are in front, or else not aside.
	all, central []*pagelist.PageList
}

func (c *call) newListFinder() listFinder {
	f := listFinder{call: c, all: pagelist.ListsIn(c.ctx, parts.Root(c.now.root))}
	front := c.aboveBackdrop()
	// A drawer is often marked up as a sidebar.
	isInFront := func(l *pagelist.PageList) bool {
		return front.HoldsAny([]ax.Key{l.Key}) && (!l.IsAside || l.Header() != nil)
	}
	f.central = listsThat(f.all, isInFront)
	if f.central == nil {
		f.central = listsThat(f.all, func(l *pagelist.PageList) bool { return !l.IsAside && l.IsInDialog() })
	}
	if f.central == nil {
		f.central = listsThat(f.all, isNotAside)
		// A table that is all of its sidebar is the page's, unless that has another list of any substance, or one in its main part.
		if !slices.ContainsFunc(f.central, func(l *pagelist.PageList) bool { return !l.IsSlight() || l.IsInMain() }) {
			f.central = listsThat(f.all, func(l *pagelist.PageList) bool {
				box := l.In(ax.Chrome)
				return !l.IsAside || l.Header() != nil && box != nil && box.Role == "complementary" && box.Chars <= l.Chars+parts.MaxBesideTitle && !box.HoldsHeading
			})
		}
	}
	return f
}

func isNotAside(l *pagelist.PageList) bool { return !l.IsAside }

func listsThat(lists []*pagelist.PageList, match func(*pagelist.PageList) bool) (found []*pagelist.PageList) {
	for _, l := range lists {
		if match(l) {
			found = append(found, l)
		}
	}
	return found
}

// find returns the one list that a masked target means.
func (f listFinder) find(target Target) (*pagelist.PageList, error) {
	lists, err := f.meantBy(target)
	switch {
	case f.ctx.Err() != nil: // A search that was cut short proves nothing.
		return nil, context.Cause(f.ctx)
	case err != nil:
		return nil, err
	case len(lists) == 1:
		return lists[0], nil
	case len(lists) > 1:
		return nil, &Refusal{Code: Ambiguous, Cause: strconv.Itoa(len(lists)) + " lists could be meant: " + f.offer(lists), Advice: "give one as the target"}
	}
	refusal := &Refusal{Code: Missing, Cause: "the page shows no table, list or cards", Advice: "look with snapshot"}
	if target.Text != "" {
		refusal.Cause = target.spelt() + " is no list, and no title of one"
	}
	if others := pagelist.MainLists(f.central); len(others) > 0 {
		refusal.Advice = "the page has " + f.offer(others)
	} else if len(f.all) > 0 && target.Text == "" {
		refusal.Cause, refusal.Advice = "the page has lists only in its menus, sidebars and footer", "to read one, give it as the target: "+f.offer(pagelist.MainLists(f.all))
	}
	return nil, refusal
}

func (f listFinder) meantBy(target Target) ([]*pagelist.PageList, error) {
	if target.Text == "" && target.In != "" {
		target.Text, target.In = target.In, ""
	}
	role, name := targets.Split(target.Text)
	isName := !target.IsRef() && role != "css"
	switch {
	case target.Text == "" && target.Nth == 0:
		return pagelist.MainLists(f.central), nil
	case target.Text == "":
		return pickList(f.central, target)
	case isName && target.In == "":
		if called := f.called(name, target.Nth); called != nil {
			return pickList(called, target)
		}
	case isName:
		around, err := f.meantBy(Target{Text: target.In})
		if called := pagelist.ListsCalled(f.all, name); err == nil && called != nil {
			around = append(around, pagelist.ListsCalled(f.all, target.In)...)
			if both := listsThat(called, func(l *pagelist.PageList) bool { return slices.Contains(around, l) }); both != nil {
				return pickList(both, target)
			}
		}
	}
	places, err := f.placesOf(target)
	if isName && CodeOf(err) == Missing && target.In == "" && target.Nth == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var lists []*pagelist.PageList
	for _, p := range places {
		if f.ctx.Err() != nil {
			break
		}
		if _, isSelected := p.Attr("selected"); p.Role == "tab" && !isSelected && len(places) == 1 {
			return nil, &Refusal{Code: Missing, Cause: "the tab " + quote(p.Name) + " is not selected", Advice: "click it first"}
		}
		for _, l := range f.listsAt(p, isName) {
			if !slices.ContainsFunc(lists, func(known *pagelist.PageList) bool { return known.Element == l.Element }) {
				lists = append(lists, l)
			}
		}
	}
	return lists, nil
}

// called returns the lists that a name means. Without an nth, those are the main ones under that title.
func (f listFinder) called(name string, nth int) (lists []*pagelist.PageList) {
	switch word := strings.ToLower(name); {
	case word == anyList && nth != 0:
		return f.all
	case word == anyList:
		return pagelist.MainLists(f.central)
	case word == "table" || word == "grid":
		lists = listsThat(f.all, func(l *pagelist.PageList) bool { return l.Table != nil })
	default:
		lists = pagelist.ListsCalled(f.all, name)
	}
	if central := listsThat(lists, func(l *pagelist.PageList) bool { return slices.Contains(f.central, l) }); central != nil {
		lists = central
	}
	if nth != 0 {
		return lists
	}
	lists = pagelist.MainLists(lists)
	isOwnTitle := func(l *pagelist.PageList) bool {
		_, rank := words.Best(name, []string{l.Title()})
		return rank.IsWhole()
	}
	if titled := listsThat(lists, isOwnTitle); titled != nil {
		return titled
	}
	return lists
}

func pickList(lists []*pagelist.PageList, target Target) ([]*pagelist.PageList, error) {
	at := target.Nth - 1
	if target.Nth < 0 {
		at = len(lists) + target.Nth
	}
	switch {
	case target.Nth == 0:
		return lists, nil
	case at < 0 || at >= len(lists):
		return nil, &Refusal{Code: Missing, Cause: "nth is " + strconv.Itoa(target.Nth) + ", but the lists number " + strconv.Itoa(len(lists))}
	}
	return lists[at : at+1], nil
}

// placesOf returns the matches of a target. Several may well be the rows of one list.
func (f listFinder) placesOf(target Target) (places []*parts.Place, err error) {
	if ref, isRef := refs.Parse(target.Text); isRef {
		if f.element(ref) == nil {
			return nil, &Refusal{Code: Gone, Cause: refs.Name(ref) + " is not on the page", Advice: "take a snapshot"}
		}
		return []*parts.Place{f.now.place(ref)}, nil
	}
	target.Use = ToShow
	q, err := f.query(target)
	if err != nil {
		return nil, err
	}
	r := targets.Find(f.ctx, f.now.root, q)
	if len(r.Matches) == 0 {
		_, err = f.theOne(target, q, r)
	}
	for i, m := range r.Matches {
		// The rows of one parent say the same.
		if i == 0 || m.Parent == nil || m.Parent != r.Matches[i-1].Parent || !m.IsRecord() || len(r.Matches) <= maxListedMatches {
			places = append(places, m.Place)
		}
	}
	return places, err
}

// listsAt returns the lists that an element is, lies in, holds or is the title of. Mere words in a menu do not mean that menu.
func (f listFinder) listsAt(p *parts.Place, byName bool) []*pagelist.PageList {
	around := listsThat(f.all, func(l *pagelist.PageList) bool { return p.Within(l.Element) })
	if len(around) > 0 {
		outer := around[len(around)-1]
		if byName && outer.IsAside {
			return nil
		}
		if groups := listsThat(outer.Groups, func(l *pagelist.PageList) bool { return l.Element == p.Element }); groups != nil {
			return groups
		}
		if inner := listInRecord(p, outer); inner != nil && !byName {
			return []*pagelist.PageList{inner}
		}
		return []*pagelist.PageList{outer}
	}
	if within := listsThat(f.all, func(l *pagelist.PageList) bool { return l.Within(p.Element) }); within != nil {
		if central := listsThat(within, isNotAside); central != nil {
			within = central
		}
		return pagelist.MainLists(within)
	}
	if byName {
		return nil
	}
	if called := f.called(cmp.Or(p.Name, p.Text(parts.ShortText, nil)), 0); called != nil && p.Chars <= parts.ShortText && p.Role != "link" {
		return called
	}
	if l := pagelist.SmallListAt(p); l != nil {
		return []*pagelist.PageList{l}
	}
	return nil
}

// listInRecord returns the list within a record of another that an element is, or whose row it is. It returns nil if there is none.
func listInRecord(p *parts.Place, outer *pagelist.PageList) *pagelist.PageList {
	inner := p.Closest(func(a *parts.Place) bool { return parts.IsTable(a.Element) || a == p && a.Role == "list" })
	if inner == nil || inner.Depth <= outer.Depth {
		return nil
	}
	if inner.Parent.Closest(func(a *parts.Place) bool { return a.Depth > outer.Depth && (a.Is(ax.Item) || a.IsRecord()) }) == nil {
		return nil
	}
	return pagelist.ListAt(inner)
}

// offer prints some lists, each as the target that chooses it, with its size.
func (f listFinder) offer(lists []*pagelist.PageList) string {
	const maxHeaderChars = 40
	var lines []string
	for _, l := range lists[:min(len(lists), maxListedMatches)] {
		count := l.Records(f.ctx)
		about := strconv.Itoa(count) + " rows"
		if count == 1 {
			about = "1 row"
		}
		target, isTitle := f.targetOf(l)
		if !isTitle {
			about += ": " + tree.Quote(tree.Clip(cmp.Or(strings.Join(l.Header(), " | "), l.Text(maxHeaderChars, nil)), maxHeaderChars))
		}
		lines = append(lines, target+" ("+about+")")
	}
	if len(lists) > len(lines) {
		lines = append(lines, "and "+strconv.Itoa(len(lists)-len(lines))+" more")
	}
	return strings.Join(lines, ", ")
}

// targetOf returns a target that chooses the list, and whether that is a title of its own.
func (f listFinder) targetOf(l *pagelist.PageList) (target string, isTitle bool) {
	for _, title := range append([]string{l.Title()}, l.Titles()...) {
		if role, _ := targets.Split(title); title == "" || len(title) > maxQuotedChars || role != "" || (Target{Text: title}).IsRef() {
			continue
		}
		if called := f.called(title, 0); len(called) == 1 && called[0] == l {
			return tree.Quote(title), true
		}
	}
	return anyList + " --nth " + strconv.Itoa(1+slices.Index(f.all, l)), false
}
