package page

import (
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// A page that is busy for this long takes new rules when it next takes commands.
const rulesLimit = 3 * time.Second

// Watch has a client's recorder follow the tab, and its rules hold there. The caller has the turn.
func (t *Tab) Watch(ctx context.Context, w traffic.Watch) error {
	if t.Interceptor.SetWatch(w) == w || !w.Ruled() {
		return nil
	}
	return t.ApplyRules(ctx)
}

// ApplyRules follows a change of the rules. It may be used without the tab's turn.
func (t *Tab) ApplyRules(ctx context.Context) error {
	limit := rulesLimit
	if info := t.Info(); info.Dialog || info.Broken != nil {
		limit = 0
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err := t.Interceptor.ApplyRules(limited, t.state.sessions()...); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}
