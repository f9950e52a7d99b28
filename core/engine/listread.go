package engine

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/cardlist"
	"github.com/tabdelta/tabdelta/core/internal/parts/pagelist"
)

const (
	// A capture cuts a text at this many characters, so a cell within the limit is whole.
	maxListCellBytes = 100_000
	maxListPartBytes = 64 << 20
	// A tab remembers this many lists. The least recently read goes first.
	maxMarkedLists = 4
	// A reading can go on from one of this many earlier ones.
	maxPastReadings = 64
)

// markedLists are the lists of a tab that are being read. They outlast its documents.
type markedLists struct {
	lists    []*markedList
	readings int
}

// markedList is what the next reading of a list needs of the earlier ones.
type markedList struct {
	id, name, role string
	mark           *pagelist.ListMark
	table          pagelist.TableReader
	layout         cardlist.CardLayout
	pager          pagerMemory
	past           []pastReading
	// columns and cards are those of the last reading.
	columns []ListColumn
	cards   []cardlist.Card
}

// pastReading says how many of the first rows of a reading have not changed since.
type pastReading struct {
	id        string
	unchanged int
}

// keptSince returns that count, or zero for a reading that is not known.
func (l *markedList) keptSince(id string) int {
	if at := slices.IndexFunc(l.past, func(r pastReading) bool { return r.id == id }); at >= 0 {
		return l.past[at].unchanged
	}
	return 0
}

// noteUnchanged takes how many of the first rows of a reading are those of the one before.
func (l *markedList) noteUnchanged(count int) {
	for i := range l.past {
		l.past[i].unchanged = min(l.past[i].unchanged, count)
	}
}

// forgetRows lets go of the page's elements. The next reading of each list is then a whole one.
func (m *markedLists) forgetRows() {
	for _, l := range m.lists {
		l.forgetRows()
	}
}

func (l *markedList) forgetRows() {
	l.table.ForgetRows()
	l.past, l.cards = nil, nil
}

// Needs implements [Operation].
func (q ReadList) Needs() Needs {
	needs := Needs{Selector: q.Next.captureSelector(), Tags: true}
	if q.Same == "" {
		needs.Selector = cmp.Or(q.Target.captureSelector(), needs.Selector)
	}
	return needs
}

func (q ReadList) answer(c *call) (ListPart, error) {
	marked, list, err := q.find(c)
	if err != nil {
		return ListPart{}, err
	}
	part, err := q.read(c, marked, list)
	if err != nil {
		marked.forgetRows()
		return ListPart{}, err
	}
	c.lists.readings++
	part.ID = strconv.Itoa(c.now.mainDoc) + "." + strconv.Itoa(c.lists.readings)
	marked.id, marked.columns = cmp.Or(marked.id, part.ID), part.Columns
	marked.past = appendBounded(marked.past, pastReading{part.ID, part.Kept + len(part.Rows)}, maxPastReadings)
	part.Mark = marked.id
	c.lists.lists = appendBounded(slices.DeleteFunc(c.lists.lists, func(l *markedList) bool { return l == marked }), marked, maxMarkedLists)
	return part, nil
}

// find returns the list. One with neither a table nor cards is the place where it stood while it had records.
func (q ReadList) find(c *call) (*markedList, *pagelist.PageList, error) {
	if q.Same != "" {
		return c.findMarked(q.Same)
	}
	if q.Target.captureSelector() != "" && q.Next.captureSelector() != "" {
		return nil, nil, &Refusal{Code: Ambiguous, Cause: "only one of the target and next may be a selector", Advice: "give the other by its name"}
	}
	finder := c.newListFinder()
	list, err := finder.find(c.masked(q.Target))
	if err != nil {
		return nil, nil, err
	}
	c.lists.forgetRows()
	return &markedList{name: list.Title(), role: list.Role, mark: pagelist.MarkOf(list, finder.all)}, list, nil
}

func (c *call) findMarked(id string) (*markedList, *pagelist.PageList, error) {
	at := slices.IndexFunc(c.lists.lists, func(l *markedList) bool { return l.id == id })
	if at < 0 {
		return nil, nil, &Refusal{Code: Gone, Cause: "this tab no longer knows the list that was being read"}
	}
	marked := c.lists.lists[at]
	if path := c.mirror.Path(marked.mark.Key); len(path) > 0 {
		if list := marked.mark.Still(parts.At(path), &marked.layout); list != nil {
			marked.mark.Move(list)
			return marked, list, nil
		}
	}
	root := parts.Root(c.now.root)
	list := marked.mark.Find(c.ctx, root, &marked.layout)
	if list == nil {
		list = &pagelist.PageList{Place: marked.mark.Vacancy(c.ctx, root)}
	}
	switch {
	case c.ctx.Err() != nil:
		return nil, nil, context.Cause(c.ctx)
	case list.Place == nil:
		return nil, nil, &Refusal{Code: Missing, Cause: "the list is no longer on the page"}
	case list.Table != nil || list.Cards != nil:
		marked.mark.Move(list)
	}
	return marked, list, nil
}

func (q ReadList) read(c *call, marked *markedList, list *pagelist.PageList) (part ListPart, err error) {
	part = ListPart{Name: marked.name, Busy: list.IsBusy()}
	part.Element = Element{Role: marked.role, Name: list.Name, Doc: list.Key.Doc(), ID: list.Key.ID()}
	links := linkResolver{captures: c.captures}
	var address func(*ax.Element) string
	if q.Links {
		address = links.address
	}
	var records []*ax.Element
	var unread *ax.Element
	var notice string
	switch {
	case list.Table != nil:
		reading, err := marked.table.Read(c.ctx, list.Table, marked.keptSince(q.After), address)
		if err != nil {
			return part, c.tableRefusal(err)
		}
		marked.noteUnchanged(reading.Unchanged)
		part.takeTable(&reading)
		records, unread = reading.Elements, reading.Unread
		if reading.Notice != nil {
			notice = reading.Notice.Text(parts.SmallPart, nil)
		}
	case list.Cards != nil && len(list.Cards.Cards) > 0:
		records = part.takeCards(marked, list.Cards, q.After, address)
		part.takeSkeletons(list.Element, records)
	default:
		marked.forgetRows()
		part.Columns = marked.columns
	}
	if err := cmp.Or(context.Cause(c.ctx), part.checkSize(), links.err); err != nil {
		return part, err
	}
	part.Paging, err = c.listPaging(marked, list.Place, records, q)
	if unread != nil && part.Paging.Doubtful == "" {
		part.Paging.DoubtfulKind = DoubtfulRow
		part.Paging.Doubtful = "the row " + quote(unread.Text(maxQuotedChars, nil))
	}
	if notice = cmp.Or(notice, list.FailureNotice(records)); notice != "" {
		part.Paging.DoubtfulKind = DoubtfulNotice
		part.Paging.Doubtful = "the notice " + quote(notice)
	}
	return part, err
}

func (c *call) tableRefusal(err error) error {
	if c.ctx.Err() != nil {
		return err
	}
	return &Refusal{Code: Unreadable, Cause: err.Error()}
}

func (p *ListPart) takeTable(reading *pagelist.TableReading) {
	p.Name, p.Busy = cmp.Or(p.Name, reading.Title), p.Busy || reading.Busy
	p.ColumnCount, p.Kept, p.Skipped, p.SkippedColumns = reading.ColumnCount, reading.Kept, reading.SkippedRows, reading.SkippedColumns
	for _, column := range reading.Columns {
		p.Columns = append(p.Columns, ListColumn{Key: column.Key, Header: column.Header, Index: column.Index})
	}
	for _, record := range reading.Records {
		p.Rows = append(p.Rows, ListRow{Cells: record.Cells, Doc: record.Key.Doc(), ID: record.Key.ID(), Index: record.Place, Loading: record.Loading})
	}
}

// takeCards reads the cards that are not as they were, and returns the elements of all.
func (p *ListPart) takeCards(marked *markedList, list *cardlist.CardList, after string, address func(*ax.Element) string) (records []*ax.Element) {
	isSame := func(a, b cardlist.Card) bool { return a.Element == b.Element && slices.Equal(a.Rest, b.Rest) }
	unchanged := 0
	for unchanged < min(len(list.Cards), len(marked.cards)) && isSame(list.Cards[unchanged], marked.cards[unchanged]) {
		unchanged++
	}
	marked.noteUnchanged(unchanged)
	marked.cards, p.Kept = list.Cards, marked.keptSince(after)
	columns, rows := marked.layout.Read(list, p.Kept, address)
	for _, column := range columns {
		p.Columns = append(p.Columns, ListColumn{Key: column.Key, Header: column.Header, OnlyIfVaried: column.OnlyIfVaried})
	}
	records = make([]*ax.Element, len(list.Cards))
	for i, card := range list.Cards {
		records[i] = card.Element
	}
	isNumbered := pagelist.AreNumbered(records)
	for i, cells := range rows {
		card := records[p.Kept+i]
		_, isBusy := card.Attr("busy")
		row := ListRow{Cells: cells, Doc: card.Key.Doc(), ID: card.Key.ID(), Loading: isBusy || list.Cards[p.Kept+i].IsStandIn()}
		if isNumbered {
			row.Index = card.Index
		}
		p.Rows = append(p.Rows, row)
	}
	// A script that places each card by itself may keep them in any order.
	if isNumbered && p.Kept == 0 && !slices.IsSortedFunc(p.Rows, byIndex) {
		slices.SortFunc(p.Rows, byIndex)
		marked.cards = nil
	}
	return records
}

// takeSkeletons adds a loading row at the end for each skeleton among some cards. Among numbered cards, the numbers tell what is missing.
func (p *ListPart) takeSkeletons(list *ax.Element, cards []*ax.Element) {
	if pagelist.AreNumbered(cards) {
		return
	}
	for _, e := range cardlist.SkeletonsAmong(list, cards[len(cards)-1]) {
		p.Rows = append(p.Rows, ListRow{Cells: make([]string, len(p.Columns)), Doc: e.Key.Doc(), ID: e.Key.ID(), Loading: true})
	}
}

func byIndex(a, b ListRow) int { return cmp.Compare(a.Index, b.Index) }

func (p *ListPart) checkSize() error {
	total := 0
	for _, row := range p.Rows {
		for i, cell := range row.Cells {
			if total += len(cell); len(cell) > maxListCellBytes {
				return &Refusal{Code: Unreadable, Cause: "a cell of the column " + quote(cmp.Or(p.Columns[i].Header, strconv.Itoa(i+1))) + " has more than 100,000 bytes"}
			}
		}
	}
	if total > maxListPartBytes {
		return &Refusal{Code: Unreadable, Cause: "the list draws more than 64 MB of text at once"}
	}
	return nil
}

// linkResolver makes the addresses of links absolute.
type linkResolver struct {
	captures []*ax.Capture
	// err is set once an address was not whole.
	err error
}

func (r *linkResolver) address(link *ax.Element) string {
	// A capture cuts an address at this many characters.
	const maxAddress = 2000
	target, _ := link.Attr("url")
	if len(target) > maxAddress && strings.HasSuffix(target, "…") {
		r.err = &Refusal{Code: Unreadable, Cause: "the address of the link " + quote(link.Name) + " has more than 2,000 characters", Advice: "collect without links"}
	}
	for _, capture := range r.captures {
		if capture.Doc == link.Key.Doc() {
			return pagelist.Absolute(cmp.Or(capture.BaseURL, capture.URL), target)
		}
	}
	return target
}
