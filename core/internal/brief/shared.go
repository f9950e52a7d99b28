package brief

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A control is named once for a list if this many of its rows have it, and most of them.
	minSharingRows = 4
	// In a shorter list all rows must have it, and naming it once must save this many bytes.
	minSavedBytes = 110
	// This many of a list's first rows decide what it is like.
	sampledRows = 32
)

// controlKind is what the like controls of several rows have in common, apart from their states.
type controlKind struct {
	role, name, hint, value string
	// nth counts the controls of the kind that come before it in its row.
	nth int
}

// sharedControl is a kind of control that a list's rows leave out while it has these states.
type sharedControl struct {
	controlKind
	states []tree.Attr
}

// sharedControls are those of one list. A row that differs says so, so no change is lost.
type sharedControls struct {
	controls []sharedControl
	// clickable says that the rows themselves take a click.
	clickable bool
	// cells is how many kids the middle one of the first rows has.
	cells     int
	columns   columns
	hasHeader bool
	// content is the line that names them all, and layout says how they shorten a row.
	content *content
	layout  string
}

// rowControl is a piece of a row that others may have alike.
type rowControl struct {
	controlKind
	*piece
	// isCommand says that it cannot be a datum, by its name or by its column.
	isCommand bool
}

// sharedIn returns what the rows of a list share, or nil. It is kept in the list's element.
func sharedIn(holder *ax.Element, list *parts.List) *sharedControls {
	if len(list.Records) < 2 || holder.Controls < min(len(list.Records), minSharingRows) {
		return nil
	}
	shared, known := holder.Brief.(*sharedControls)
	if !known {
		shared = findShared(holder, list)
		holder.Brief = shared
	}
	return shared
}

func findShared(holder *ax.Element, list *parts.List) *sharedControls {
	sample := list.Records[:min(len(list.Records), sampledRows)]
	rows, lines, clickable := make([][]piece, len(sample)), 0, 0
	for i, record := range sample {
		if record.Kind != parts.Line {
			continue
		}
		rows[i], lines = piecesOfRecord(record.Element), lines+1
		if record.Actionable() {
			clickable++
		}
	}
	isCommon := func(count int) bool { return count >= min(minSharingRows, len(sample)) && 2*count > len(sample) }
	s := &sharedControls{clickable: isCommon(clickable), cells: len(sample[len(sample)/2].Kids), columns: columnsOf(list, rows), hasHeader: len(list.Header) > 0}
	savedBytes := clickable * len(" [ref=e100]")
	for _, alike := range s.columns.likeControls(sample, rows) {
		if !isCommon(len(alike)) || alike[0].kind == linkPiece && !areCommands(alike, lines) {
			continue
		}
		s.controls = append(s.controls, sharedControl{alike[0].controlKind, usualStates(alike)})
		for _, c := range alike {
			c.unprinted, savedBytes = true, savedBytes+max(len(c.line.String()), len(c.text))
		}
	}
	if s.controls == nil && !s.clickable {
		return nil
	}
	s.columns.survey(rows)
	names := s.describe(nil)
	if len(sample) < minSharingRows && savedBytes-len(names) < minSavedBytes {
		return nil
	}
	s.layout = names + s.columns.signature()
	s.content = newContent(tree.Line{Role: "controls", Value: s.describe(list.Records)}, nil, []ax.Key{holder.Key})
	return s
}

// likeControls groups the controls of some records, given their pieces, in the order of their first.
func (cs columns) likeControls(records []parts.Record, rows [][]piece) (groups [][]rowControl) {
	indexes := map[controlKind]int{}
	for i, row := range rows {
		for _, c := range cs.rowControls(records[i].Element, row) {
			at, known := indexes[c.controlKind]
			if !known {
				at, groups = len(groups), append(groups, nil)
				indexes[c.controlKind] = at
			}
			groups[at] = append(groups[at], c)
		}
	}
	return groups
}

// areCommands tells links that act on their row from those that are a datum which many rows have, such as an owner.
func areCommands(links []rowControl, rows int) bool {
	if links[0].url == "" {
		return links[0].isCommand
	}
	return links[0].url != links[1].url && (links[0].isCommand || len(links) == rows)
}

func piecesOfRecord(e *ax.Element) []piece {
	var r recordPieces
	r.kids(e)
	takeOptions(r.pieces)
	return withoutEchoes(withoutLabels(r.pieces))
}

// rowControls leaves out what may be the row's data: a field, and a button or a link whose text stands
// among the other texts. It also leaves out what no name would reach, and all of a row that has no text.
func (cs columns) rowControls(row *ax.Element, pieces []piece) (controls []rowControl) {
	first, last, lastPlain := -1, -1, -1
	for i := range pieces {
		if p := &pieces[i]; p.kind <= linkPiece && !p.isFiller() {
			if last = i; first < 0 {
				first = i
			}
			if p.kind == textPiece {
				lastPlain = i
			}
		}
	}
	cell := 0
	for i := 0; i < len(pieces) && first >= 0; i++ {
		if pieces[i].kind == cellGapPiece {
			cell++
		}
		if pieces[i].kind != linkPiece && pieces[i].kind != controlPiece {
			continue
		}
		c := rowControl{piece: &pieces[i]}
		name, general := c.line.Name, ""
		if c.kind == linkPiece {
			name = c.text
		}
		if c.kind == controlPiece || i > first && !cs.holdsData(cell) {
			general = parts.GeneralName(name, row)
		}
		c.isCommand = general != "" || cs.holdsCommands(cell)
		switch role := c.line.Role; {
		case c.kind == linkPiece && (general != "" || i > max(lastPlain, first)):
			c.controlKind = controlKind{role: "link", name: cmp.Or(general, name)}
		case c.kind != controlPiece, role != "checkbox" && role != "button" && role != "link" && role != "clickable" && role != "menu":
			continue
		case !c.icon && role != "checkbox" && (role != "button" || general == "" && i > first && i < last && i < lastPlain):
			continue
		case role == "checkbox" && general != "" && !hasOtherOfRole(pieces, i): // Its role is name enough.
			c.controlKind = controlKind{role: role}
		default:
			c.controlKind = controlKind{role: role, name: cmp.Or(general, name), value: c.line.Value}
			c.hint, _ = c.line.Attr("hint")
		}
		if c.name == "" && c.hint == "" && hasOtherOfRole(pieces, i) {
			continue
		}
		for _, earlier := range controls {
			if earlier.controlKind == c.controlKind {
				c.nth++
			}
		}
		controls = append(controls, c)
	}
	return controls
}

func hasOtherOfRole(pieces []piece, index int) bool {
	role := pieces[index].line.Role
	for i := range pieces {
		if p := &pieces[i]; i != index && (p.line.Role == role || role == "link" && p.kind == linkPiece && p.url != "") {
			return true
		}
	}
	return false
}

func statesOf(p *piece) (states []tree.Attr) {
	for _, a := range p.line.Attrs {
		if a.Key != "hint" && a.Key != "url" {
			states = append(states, a)
		}
	}
	return states
}

// usualStates returns those that nearly all of some controls have, or else none.
func usualStates(alike []rowControl) []tree.Attr {
	for _, candidate := range alike {
		states, count := statesOf(candidate.piece), 0
		for _, p := range alike {
			if slices.Equal(statesOf(p.piece), states) {
				count++
			}
		}
		if 4*count >= 3*len(alike) {
			return states
		}
	}
	return nil
}

// describe says of a ticked box in how many of some records, if any, it is so. It has no double quotes, which a fold's line would escape.
func (s *sharedControls) describe(records []parts.Record) string {
	names := make([]string, len(s.controls))
	for i, c := range s.controls {
		names[i] = c.role
		if name := cmp.Or(c.name, c.hint); name != "" {
			names[i] += " '" + strings.ReplaceAll(name, `"`, "'") + "'"
		}
		for _, state := range c.states {
			names[i] += " " + state.String()
		}
		if records != nil && slices.Contains(c.states, tree.Attr{Key: "checked"}) {
			names[i] += " (" + strconv.Itoa(c.countTicked(records)) + " of " + strconv.Itoa(len(records)) + ")"
		}
	}
	names = append(names, s.columns.labels()...)
	switch {
	case len(names) == 0:
		return "rows are clickable"
	case s.clickable:
		return "rows are clickable, and have " + strings.Join(names, ", ")
	}
	return "rows have " + strings.Join(names, ", ")
}

func (c controlKind) countTicked(records []parts.Record) (count int) {
	isTicked := func(e *ax.Element) bool {
		mixed, checked := e.Attr("checked")
		hint, _ := e.Attr("hint")
		return checked && mixed == "" && e.Role == c.role && (c.name == "" || e.Name == c.name || strings.Contains(c.name, words.Gap)) && hint == c.hint
	}
	for _, record := range records {
		if record.Holds(isTicked) {
			count++
		}
	}
	return count
}

func (s *sharedControls) columnsOrNone() columns {
	if s == nil {
		return nil
	}
	return s.columns
}

// signature is equal for two lists whose rows are laid out alike. That of nil is empty.
func (s *sharedControls) signature() string {
	if s == nil {
		return ""
	}
	return s.layout
}

// takeFrom marks the shared controls among a row's pieces as unprinted. The row then says how it differs.
func (s *sharedControls) takeFrom(e *ax.Element, row tree.Line, pieces []piece) (tree.Line, []piece) {
	own := s.columns.rowControls(e, pieces)
	var lacking []string
	for _, c := range s.controls {
		at := slices.IndexFunc(own, func(o rowControl) bool { return o.controlKind == c.controlKind })
		switch {
		case at >= 0 && slices.Equal(statesOf(own[at].piece), c.states):
			own[at].unprinted = true
		case at >= 0:
			own[at].line.Attrs = withLackingStates(own[at].line.Attrs, c.states)
		case c.nth > 0 || !slices.ContainsFunc(pieces, c.isLike):
			lacking = append(lacking, "no "+cmp.Or(c.name, c.hint, c.role))
		}
	}
	lacking = append(lacking, s.columns.shorten(pieces)...)
	switch {
	case !s.clickable:
	case row.Ref == "":
		lacking = append(lacking, "not clickable")
	case slices.ContainsFunc(pieces, func(p piece) bool { return p.kind == textPiece && !p.isFiller() }): // A click on that text reaches the row.
		row.Ref = ""
	}
	if lacking != nil && !s.isOfOtherKind(e) {
		pieces = append(pieces, piece{text: " (" + strings.Join(lacking, ", ") + ")", isRemark: true})
	}
	return row, pieces
}

// isOfOtherKind matches a row of a table that has few wide cells, such as the title of a group. With no header, any fewer tell.
func (s *sharedControls) isOfOtherKind(e *ax.Element) bool {
	return e.Role == "row" && (2*len(e.Kids) < s.cells || len(e.Kids) < s.cells && !s.hasHeader)
}

// isLike also matches a control that its row has to show.
func (c controlKind) isLike(p piece) bool {
	hint, _ := p.line.Attr("hint")
	return p.line.Role == c.role && (p.line.Name == c.name && hint == c.hint || c.name == "" && c.hint == "") || p.kind == linkPiece && p.text == c.name
}

func withLackingStates(attrs, usual []tree.Attr) []tree.Attr {
	for _, state := range usual {
		if !slices.ContainsFunc(attrs, func(a tree.Attr) bool { return a.Key == state.Key }) {
			attrs = append(slices.Clip(attrs), tree.Attr{Key: state.Key, Value: "false"})
		}
	}
	return attrs
}

// sharedItems finds the line that names a list's shared controls on a page. It returns a line
// for each of the list's rows, by its number, with the refs that its own line leaves out.
func sharedItems(page []Item, key itemKey) (items []Item) {
	at := slices.IndexFunc(page, func(it Item) bool { return it.key == key && it.has(isShared) })
	if at < 0 {
		return nil
	}
	list := page[at].list
	for i, record := range list.Records {
		if record.Kind != parts.Line {
			continue
		}
		line := tree.Line{Role: "row", Name: strconv.Itoa(i + 1)}
		if list.shared.clickable && record.Actionable() {
			line.Ref = refs.Name(record.Ref)
		}
		_, pieces := list.shared.takeFrom(record.Element, line, piecesOfRecord(record.Element))
		var taken []piece
		for _, p := range pieces {
			if p.isDatum {
				p.kind = controlPiece
			}
			if p.unprinted || p.isDatum {
				p.unprinted = false
				taken = append(taken, p)
			}
		}
		w := lineWriter{isRecord: true, elements: []ax.Key{record.Key}}
		w.write(taken)
		items = append(items, Item{content: newContent(w.line(line), w.labels, w.elements), key: itemKey{record.Key, sharedKey}, traits: isRecord, parent: -1})
	}
	return items
}
