package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

// guard judges whether refs still mean what one agent was shown.
type guard struct {
	now   *version
	batch *batch
	// own is what the reader knows, and peer what its peer does, or nil.
	own, peer *knowledge
	follows   bool
}

// shown returns the version in which the agent saw a ref, and the ref's place in
// it. A ref that only the peer saw counts too: a script may have passed it on,
// or been given it. So does one that only an uncounted reply showed.
func (g guard) shown(ref int) (*version, *parts.Place) {
	versions := []*version{g.own.seen(ref, g.batch.name), g.own.introduced[ref].version}
	if g.peer != nil {
		own, theirs := versions[0], g.peer.seen(ref, g.batch.name)
		if g.follows && later(own, theirs) != own {
			own, theirs = theirs, own
		}
		versions = []*version{own, theirs, versions[1], g.peer.introduced[ref].version}
	}
	for _, v := range versions {
		if v == nil {
			continue
		}
		if p := v.place(ref); p != nil {
			return v, p
		}
	}
	return nil, nil
}

// verify returns a ref's place now, or a refusal.
func (g guard) verify(ref int) (*parts.Place, error) {
	seen, was := g.shown(ref)
	is := g.now.place(ref)
	if was == nil || is == nil {
		return nil, &Refusal{Code: Unseen, Cause: refs.Name(ref) + " was not in your latest view of the page", Advice: "check that it is the element you mean"}
	}
	if seen != g.now && g.batch.checked[ref] != g.now {
		if cause := g.drift(seen, was, is); cause != "" {
			return nil, &Refusal{Code: Changed, Cause: refs.Describe(was.Element) + " " + cause}
		}
	}
	g.batch.addCheck(ref, g.now)
	return is, nil
}

// drift compares what was seen with what is there now. It excuses a change of
// context, and an edit of the record, if the batch's own actions made them.
func (g guard) drift(seen *version, was, is *parts.Place) string {
	whole := g.compare(seen, was, g.now, is)
	if cause := whole.Control(); cause != "" {
		return cause
	}
	// The batch's last Check of the ref has judged all that came before it.
	start := later(seen, g.batch.checked[is.Ref])
	if cause := whole.Record(); cause != "" {
		if len(g.batch.effects) == 0 || g.foreignDrift(start, is.Ref, refs.Comparison.Record) != "" || !whole.RecordEdited() {
			return cause
		}
	}
	if whole.Context() == "" {
		return ""
	}
	return g.foreignDrift(start, is.Ref, refs.Comparison.Context)
}

// foreignDrift applies a comparison to each change since a version that was not
// the batch's own, and returns the first cause.
func (g guard) foreignDrift(from *version, ref int, differs func(refs.Comparison) string) string {
	was := from.place(ref)
	for _, s := range g.batch.steps(from, g.now) {
		is := s.place(ref)
		if is == nil {
			continue
		}
		if !s.own {
			if cause := differs(g.compare(from, was, s.version, is)); cause != "" {
				return cause
			}
		}
		from, was = s.version, is
	}
	return ""
}

func (g guard) compare(from *version, was *parts.Place, to *version, is *parts.Place) refs.Comparison {
	return refs.Comparison{Was: was, Is: is, WasRoute: from.route(was.Element), IsRoute: to.route(is.Element), Written: g.batch.wrote}
}
