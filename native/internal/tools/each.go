package tools

import (
	"context"
	"errors"
	"fmt"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/recording"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(each) }

// Even with keep_going, this many failures in a row end a run. The site has then most likely logged the client out, or gone.
const maxFailuresInARow = 100

// eachRun runs the rows of one each.
type eachRun struct {
	x     *call
	args  *verb.Each
	steps *flow.Each
	ran   event.EachRan
	log   rowLog
	// draft is nil unless the each is to be recorded.
	draft *recording.EachDraft
}

func each(x *call, a *verb.Each) error {
	steps, rows, err := prepareEach(x, a)
	if err != nil {
		return event.Errorf(event.Invalid, "%v. No row was run", err)
	}
	restore, err := x.client.tabs.within(a.OnTab)
	if err != nil {
		return err
	}
	defer restore()
	first := max(a.From, 1)
	e := &eachRun{x: x, args: a, steps: steps, ran: event.EachRan{First: first, Last: len(rows.Rows), Reached: first - 1}}
	e.passOnEarlierNotices()
	// Even a panic must leave the count of the rows that are done.
	defer func() { x.client.eachReports.add(a, e.ran, e.log.stopAt(e.ran.Reached)) }()
	e.runRows(rows)
	e.draft.Finish(e.ran.IsDone())
	if e.ran.IsDone() {
		x.reply.tell(e.ran)
	} else {
		err = e.ran
	}
	x.reply.tell(e.log.events()...)
	return err
}

// prepareEach reads the steps and the rows, and checks the one against the other.
func prepareEach(x *call, a *verb.Each) (steps *flow.Each, rows *table.Table, err error) {
	if x.client.eachReports.wouldRepeat(a) {
		return nil, nil, errors.New("this would repeat rows of an earlier each, of which the note below tells; call it again if you mean that")
	}
	var around flowContext
	if x.inFlow != nil {
		around = *x.inFlow
	}
	steps, err = flow.NewEach(a, around.written, around.settings, x.client.secrets, x.policy)
	if err != nil {
		return nil, nil, err
	}
	if a.IsSelect() {
		rows, err = x.selectRows(a.Source)
	} else {
		rows, err = steps.ReadFile()
	}
	if err != nil {
		return nil, nil, err
	}
	if rows.Incomplete != "" {
		return nil, nil, fmt.Errorf("the select reads an incomplete table (%s); collect it again, or give collect --max-rows or --this-page if a part will do", rows.Incomplete)
	}
	return steps, rows, steps.Check(x.ctx, rows)
}

// passOnEarlierNotices tells what the tabs have logged before the each, which is none of its first row's doing.
func (e *eachRun) passOnEarlierNotices() {
	for _, t := range e.x.client.tabs.known {
		notices, end := t.Notices.Since(t.tools.notices)
		e.x.reply.tell(event.Summarize(notices)...)
		t.tools.notices = end
	}
	e.x.reply.toldAlready = true
}

func (e *eachRun) runRows(rows *table.Table) {
	x, ran := e.x, &e.ran
	for failures := 0; ran.Reached < ran.Last; {
		if x.ctx.Err() != nil {
			ran.Cause = context.Cause(x.ctx).Error()
			return
		}
		x.progress(ran.Reached-ran.First+1, ran.Last-ran.First+1, "rows")
		ran.Reached++
		row := &rowRun{eachRun: e, number: ran.Reached, cells: rows.Rows[ran.Reached-1]}
		err := protect(row.run)
		row.leaveTabs()
		if err == nil {
			failures, ran.Untouched = 0, false
			continue
		}
		failures++
		ran.Failed.Add(row.number)
		ran.Untouched = !row.acted
		e.log.addFailure(row.failure(err))
		ran.Cause = row.obstacle()
		if failures == maxFailuresInARow {
			ran.Cause = fmt.Sprintf("%d rows have failed one after the other", failures)
		}
		if ran.Cause != "" || !e.args.KeepGoing {
			return
		}
	}
}
