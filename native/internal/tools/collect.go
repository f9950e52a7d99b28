package tools

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/lists"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(collect) }

const (
	// The walk ends itself, with its rows, before the page counts as hung.
	collectLimit = lists.TimeLimit + 2*time.Minute
	// A list that is not there yet is awaited this long while the last action's requests are open.
	listLimit = 30 * time.Second
)

func collect(x *call, a *verb.Collect) error {
	if err := cmp.Or(x.client.tables.CheckRoom(a.Table()), x.checkTableFile(a.ToFile)); err != nil {
		return event.Refuse("%w", err)
	}
	var c lists.Collection
	err := x.onTab(a.OnTab, collectLimit, func(ctx context.Context, v *visit) error {
		request := listRequest(a)
		first, err := findList(ctx, v, request)
		if err != nil {
			return err
		}
		list := newListPage(v, request, first)
		c, err = lists.Collect(ctx, list, first, lists.Options{
			Earlier:  list.stateSince(0),
			ThisPage: a.ThisPage, Links: a.Links, MaxRows: cmp.Or(a.MaxRows, verb.DefaultMaxRows), MaxRowsGiven: a.MaxRows > 0,
			Progress: func(rows, total int) { x.progress(rows, total, "rows collected") },
		})
		if err != nil {
			return err
		}
		c.Table.Source, c.Table.OnePage = sourceOf(a, c.Start), a.ThisPage
		if c.Table.Incomplete != "" && x.ctx.Err() != nil {
			c.Table.Incomplete = "the call was cancelled"
		} else if c.Table.Incomplete != "" && ctx.Err() != nil {
			c.Table.Incomplete = context.Cause(ctx).Error()
		}
		return nil
	})
	if err != nil {
		return err
	}
	return keepCollection(x, a, c)
}

func listRequest(a *verb.Collect) engine.ReadList {
	return engine.ReadList{
		Target: engine.Target{Text: a.Ref, In: a.In, Nth: a.Nth, Exact: a.Exact, Use: engine.ToShow},
		Next:   engine.Target{Text: a.Next, Use: engine.ToPoint},
		Links:  a.Links,
	}
}

// findList reads the list for the first time, and gives one that is on its way time to come.
func findList(ctx context.Context, v *visit, request engine.ReadList) (part engine.ListPart, err error) {
	if v.tab.Info().Dialog {
		return part, page.ErrDialog
	}
	patience := time.Now().Add(v.patience(matchLimit))
	mayCome := func(err error) bool {
		if v.tab.Settler.Pending().Started {
			patience = time.Now().Add(matchLimit)
		}
		return isNoMatch(err) && time.Now().Before(patience)
	}
	err = await(ctx, max(listLimit, v.patience(0)), mayCome, func() (err error) {
		part, err = ask(ctx, v, request)
		if err == nil && request.Next.Text != "" && part.Paging.Next == nil && part.Paging.More == nil && part.Paging.Previous == nil {
			return event.Errorf(event.NoMatch, "no control by the list is named %s", core.Quote(request.Next.Text, 60))
		}
		return err
	})
	if err != nil {
		v.tellMatches(err)
		return part, err
	}
	for _, target := range []engine.Target{request.Target, request.Next} {
		recordListTarget(ctx, v, target)
	}
	return part, nil
}

// recordListTarget shows the recording a target of collect. A name stays as it was given, and a ref needs one.
func recordListTarget(ctx context.Context, v *visit, target engine.Target) {
	if target.Text == "" {
		return
	}
	found := page.Element{Target: target}
	if target.IsRef() && v.draft.WantsName(target) {
		e, err := v.check(ctx, target, true)
		if err != nil {
			return
		}
		found = e
	}
	v.recordTarget(ctx, found)
}

// firstPageParameter is what a pager adds to an address on its way back to the first page.
var firstPageParameter = regexp.MustCompile(`(?i)^(p|pg|page[a-z_]*|[a-z_]+page|offset|start|skip|from|cursor|after)=[01]?$`)

// sourceOf names a list by its target and the address of its first page.
func sourceOf(a *verb.Collect, address string) string {
	parts := strings.FieldsFunc(address, func(r rune) bool { return r == '?' || r == '&' })
	parts = slices.DeleteFunc(parts, firstPageParameter.MatchString)
	list := strings.TrimSuffix(strings.TrimSuffix(strings.Join(parts, "&"), "/"), "/page/1")
	if !verb.IsRef(a.Ref) {
		list += fmt.Sprintf(" %q %q %d", a.Ref, a.In, a.Nth)
	}
	return list
}

// movedList is the failure of a collect that says where it has left its list. The page's change is then only other rows.
type movedList struct{ error }

func (e movedList) Unwrap() error { return e.error }

// keepCollection stores the rows, writes their file if they are all, and tells what came.
func keepCollection(x *call, a *verb.Collect, c lists.Collection) error {
	name, fresh := a.Table(), x.maskedTable(c.Table)
	if a.Links {
		fresh = fresh.Map(x.redactAddress)
	}
	fresh.Incomplete = x.client.secrets.Redact(fresh.Incomplete)
	earlier := x.client.tables.Get(name)
	if err := x.client.tables.Put(name, fresh); err != nil {
		return err
	}
	told := event.Collected{Table: name, Rows: len(fresh.Rows), Reason: c.Reason, Left: c.Left, Repeats: c.Repeats}
	for _, column := range x.client.tables.Columns(name) {
		told.Columns = append(told.Columns, event.CollectedColumn{Name: column.Name, Numeric: column.Numeric})
	}
	if fresh.Incomplete != "" {
		told.IsIncomplete, told.FileSkipped = true, a.To != ""
		x.reply.tell(event.FromEngine(told.Line()))
		err := event.Errorf(event.Incomplete, "incomplete: %s", fresh.Incomplete)
		if c.Left != "" {
			return movedList{err}
		}
		return err
	}
	told.Changes = changesOf(a, fresh, earlier, func() *table.Table { return x.existingTable(a.ToFile, fresh) })
	told.Sample = fresh.Rows[:min(len(fresh.Rows), event.SampleRows)]
	x.reply.tell(event.FromEngine(told.Line()))
	if a.To == "" {
		return nil
	}
	return x.saveTable(a.ToFile, fresh)
}

// redactAddress hides the credentials in a cell that is an address, as a snapshot does in the target of a link.
func (x *call) redactAddress(cell string) string {
	if strings.Contains(cell, "://") {
		return x.client.secrets.Redact(cell)
	}
	return cell
}

// changesOf words how a table differs from the file that it replaces, or else from
// the earlier table of its name. It is nil if neither is a reading of the same rows.
func changesOf(a *verb.Collect, fresh, earlier *table.Table, readFile func() *table.Table) []string {
	// This comes first so that the earlier table can be freed before the file takes as much memory again.
	changes := changesSince(a, fresh, earlier)
	if file := readFile(); file != nil && sharesColumns(file, fresh) && !fresh.Capped {
		return table.Compare(file, fresh).Lines()
	}
	return changes
}

func changesSince(a *verb.Collect, fresh, earlier *table.Table) []string {
	if earlier == nil || earlier.Incomplete != "" || !sharesColumns(earlier, fresh) {
		return nil
	}
	if earlier.OnePage != fresh.OnePage || earlier.Capped != fresh.Capped || fresh.Capped && len(earlier.Rows) != len(fresh.Rows) {
		return nil
	}
	// Any list may come to be in the default table. It is the same one if it has the same address, or mostly the same rows.
	diff := table.Compare(earlier, fresh)
	paired := len(fresh.Rows) - len(diff.Came) - len(diff.Changed)
	if a.As == "" && earlier.Source != fresh.Source && 2*paired <= max(len(fresh.Rows), len(earlier.Rows)) {
		return nil
	}
	return diff.Lines()
}

// sharesColumns says whether two tables have most of their columns in common.
func sharesColumns(a, b *table.Table) bool {
	names, others := table.Names(a.Headers), table.Names(b.Headers)
	shared := 0
	for _, name := range names {
		if slices.Contains(others, name) {
			shared++
		}
	}
	return 3*shared >= 2*max(len(names), len(others))
}
