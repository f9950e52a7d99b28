package input

import (
	"context"
	"errors"
	"slices"

	"github.com/tabdelta/tabdelta/core"
)

// findPath opens each option of a path but the last, and returns that.
func (l *customList) findPath(ctx context.Context, labels []string) (option, error) {
	if l.above != nil {
		l.above = nil
		if err := l.owner.Document.Call(ctx, nil, "leaveBranches"); err != nil {
			return option{}, err
		}
	}
	for i, label := range labels[:len(labels)-1] {
		o, err := l.find(ctx, label, false)
		if err == nil {
			err = l.enter(ctx, o)
		}
		var below []option
		if err == nil {
			below, err = l.awaitOptions(ctx, labels[i+1])
		}
		if err == nil && len(below) == 0 && l.awaited == "" {
			err = Incomplete("%s was clicked in %s, but it has no options below it", core.Quote(o.Label, 80), l.owner)
		}
		if err != nil {
			return o, err
		}
	}
	return l.find(ctx, labels[len(labels)-1], len(labels) == 1)
}

// enter opens the options below one, and has the list give only those. An option that
// says nothing of them while others do is not clicked, since that would choose it.
func (l *customList) enter(ctx context.Context, o option) error {
	shown, err := l.options(ctx)
	at := slices.IndexFunc(shown, o.is)
	switch {
	case err != nil:
		return err
	case at < 0:
		return l.gone(o)
	case !o.Parent && (o.Plain || slices.ContainsFunc(shown, func(other option) bool { return other.Parent })):
		return l.owner.Refuse("has no options below %s", core.Quote(o.path(), 120))
	}
	var opener int
	if err := l.owner.Document.Call(ctx, &opener, "enterBranch", shown[at].ID); err != nil {
		return err
	}
	l.above = append(slices.Clip(o.above), o.Label)
	if opener == 0 {
		return nil
	}
	return l.press(ctx, opener)
}

// refuseParent fails if the click on an option has only opened others.
func (l *customList) refuseParent(ctx context.Context, o option) error {
	if shows, err := l.shows(ctx); err != nil || !shows {
		return err
	}
	now, err := l.holding(ctx)
	hasChanged := !slices.Equal(now.Texts, l.before.Texts)
	if err != nil || now.Field && (now.shows(o.Label) || hasChanged && now.took(o, l.before, l.offered)) {
		return err
	}
	var shown, below []option
	doc := l.owner.Document
	if err := errors.Join(doc.Call(ctx, &shown, "listOptions", false), doc.Call(ctx, &below, "listOptions", true)); err != nil {
		return err
	}
	if len(below) == 0 && !o.Parent || slices.ContainsFunc(shown, func(now option) bool { return now.is(o) && now.Chosen }) {
		return nil
	}
	l.chosen--
	example, opens := o.path()+pathMark+"…", "only opens more options"
	if len(below) > 0 {
		example, opens = o.path()+pathMark+below[0].Label, opens+": "+listOptions(below, ByLabel)
	}
	return l.owner.Refuse("does not take %s, which %s; give a path, as %s", core.Quote(o.Label, 80), opens, core.Quote(example, 160))
}
