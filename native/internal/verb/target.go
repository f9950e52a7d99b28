package verb

import "github.com/tabdelta/tabdelta/core/engine"

// Narrow are the arguments that pick one of the elements with a name.
type Narrow struct {
	In    string `json:"in,omitempty" kind:"scope"`
	Nth   int    `json:"nth,omitempty"`
	Exact bool   `json:"exact,omitempty"`
}

func (n *Narrow) narrow() *Narrow { return n }

// OnSnapshot are the arguments of every verb that acts on a target.
type OnSnapshot struct {
	SnapshotID string `json:"snapshot_id,omitempty" transient:""`
	Narrow
	OnTab
}

func (a *OnSnapshot) snapshotID() string { return a.SnapshotID }

// SnapshotID returns the snapshot that the step was chosen from, if it names one.
func (s Step) SnapshotID() string {
	if args, ok := s.Args.(interface{ snapshotID() string }); ok {
		return args.snapshotID()
	}
	return ""
}

// Target is a ref, a name or a selector, with what narrows it.
type Target struct {
	Text string
	Narrow
}

// targetList returns a list of one target, or an empty one if the text is empty.
func targetList(text string, n Narrow) []Target {
	if text == "" {
		return nil
	}
	return []Target{{text, n}}
}

// IsRef says whether the text of a target is a ref.
func IsRef(text string) bool { return engine.Target{Text: text}.IsRef() }

// ownTargets are arguments that have more than one target, or more than a target that Narrow applies to.
type ownTargets interface {
	targets() []Target
	// withTargets may change and return the arguments themselves.
	withTargets([]Target) []Args
}

// Targets returns the step's targets, in the order in which they are resolved.
func (s Step) Targets() []Target {
	if args, ok := s.Args.(ownTargets); ok {
		return args.targets()
	}
	if text, narrow := s.onlyTarget(); text != nil {
		return []Target{{*text, *narrow}}
	}
	return nil
}

// WithTargets returns steps that do the same to other targets, which stand for
// the first of its own. It takes several steps where words cannot narrow each
// target by itself. Their Targets, in order, are then the given ones.
func (s Step) WithTargets(targets []Target) []Step {
	s = s.Clone()
	if args, ok := s.Args.(ownTargets); ok {
		var all []Step
		for _, part := range args.withTargets(targets) {
			all = append(all, Step{s.Verb, part})
		}
		return all
	}
	if text, narrow := s.onlyTarget(); text != nil && len(targets) > 0 {
		*text, *narrow = targets[0].Text, targets[0].Narrow
	}
	return []Step{s}
}

// onlyTarget returns the arguments that make up the step's one target, or nils if it was given none.
// A target that the verb needs counts even if it is empty.
func (s Step) onlyTarget() (*string, *Narrow) {
	for _, p := range s.params() {
		if value := s.fields().FieldByIndex(p.Index); p.textKind() == TargetText && (p.has("need") || !value.IsZero()) {
			return value.Addr().Interface().(*string), s.Args.(interface{ narrow() *Narrow }).narrow()
		}
	}
	return nil, nil
}
