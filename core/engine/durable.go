package engine

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/wire"
)

// Durable is a target by name that finds an element now, and should on another day too.
type Durable struct {
	// Target is empty if there is none.
	Target, In string
	Nth        int
	Exact      bool
	// Whole is the element's name, if Target has only a part of it.
	Whole string
	// Varies says that Target or In has words that may differ next time.
	Varies bool
}

func (d *Durable) fields(r *wire.Record) {
	r.Text(&d.Target)
	r.Text(&d.In)
	r.Signed(&d.Nth)
	r.Bool(&d.Exact)
	r.Text(&d.Whole)
	r.Bool(&d.Varies)
}

// addDurable names the one target of a response, if the request asks for that.
// For a ref with a Selector, it tries that selector in place of names.
func (t *tab) addDurable(q *Request, p *Response) {
	if !q.Durable || len(q.Refs) != 1 || len(p.Targets) != 1 || p.Kind == Refused {
		return
	}
	given := targets.Query{Use: uses[q.Use]}
	if _, isRef := refs.Parse(q.Refs[0]); !isRef {
		given.In, given.Nth = q.In, q.Nth
	}
	if q.Selector != "" {
		given.Selected = t.selected()
	}
	found := &p.Targets[0]
	path := t.mirror.Path(ax.NewKey(found.Doc, found.ID))
	if len(path) == 0 {
		return
	}
	if d, ok := targets.Name(path, given, t.steps.typed); ok {
		target := strings.TrimPrefix(d.Role+":", ":") + d.Name + q.Selector
		found.Durable = Durable{Target: target, In: d.In, Nth: d.Nth, Exact: d.Exact, Whole: d.Whole, Varies: d.Varies}
	}
}
