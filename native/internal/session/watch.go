package session

import (
	"context"

	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Watch has a client's recorder and rules follow an acquired tab, its frames and the tabs that it opens.
func (t *Tab) Watch(ctx context.Context, w traffic.Watch) error {
	var err error
	if w.Ruled() {
		err = t.Session.ruleNewTabs(ctx)
	} else if t.Session.Launched { // A popup's first request is then recorded whole.
		err = t.Session.holdPopups(ctx)
	}
	if err != nil {
		return err
	}
	return t.Tab.Watch(ctx, w)
}

// ruleNewTabs has rules hold from a new tab's first request on. One that is
// opened with a modifier key has no opener and is not held, so documents are paused too.
func (s *Session) ruleNewTabs(ctx context.Context) error {
	if err := s.holdPopups(ctx); err != nil {
		return err
	}
	return s.pauseNewTabs(ctx)
}

// ChangeRules gives a set of rules the list that change returns, and returns once
// that holds in each tab that has the set. If it fails, the rules stay as they were.
func (s *Session) ChangeRules(ctx context.Context, rules *traffic.Rules, change func() []*traffic.Rule) error {
	s.ruling.Lock()
	defer s.ruling.Unlock()
	before := rules.List()
	if err := rules.Set(change()); err != nil {
		return err
	}
	err := s.applyRules(ctx, rules)
	if err != nil && rules.Set(before) == nil {
		_ = s.applyRules(ctx, rules) // The first failure is the news.
	}
	return err
}

func (s *Session) applyRules(ctx context.Context, rules *traffic.Rules) (err error) {
	if len(rules.List()) > 0 {
		err = s.ruleNewTabs(ctx)
	}
	for _, t := range s.Tabs() {
		if err == nil && t.Interceptor.Watch().Rules == rules {
			err = t.ApplyRules(ctx)
		}
	}
	return err
}
