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
)

const (
	// A control is named once for a list if this many of its rows have it, and most of them.
	minSharingRows = 4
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
	cells int
	// content is the line that names them all, and names is that without any count.
	content *content
	names   string
}

// rowControl is a piece of a row that others may have alike.
type rowControl struct {
	controlKind
	*piece
}

// sharedIn returns what the rows of a list share, or nil. It is kept in the list's element.
func sharedIn(holder *ax.Element, list *parts.List) *sharedControls {
	if len(list.Records) < minSharingRows || holder.Controls < minSharingRows {
		return nil
	}
	shared, known := holder.Brief.(*sharedControls)
	if !known {
		shared = findShared(holder, list.Records)
		holder.Brief = shared
	}
	return shared
}

func findShared(holder *ax.Element, records []parts.Record) *sharedControls {
	sample := records[:min(len(records), sampledRows)]
	var kinds []controlKind
	alike, rows, clickable := map[controlKind][]*piece{}, 0, 0
	for _, record := range sample {
		if record.Kind != parts.Line {
			continue
		}
		rows++
		if record.Actionable() {
			clickable++
		}
		for _, c := range rowControls(piecesOfRecord(record.Element)) {
			if alike[c.controlKind] == nil {
				kinds = append(kinds, c.controlKind)
			}
			alike[c.controlKind] = append(alike[c.controlKind], c.piece)
		}
	}
	isCommon := func(count int) bool { return count >= minSharingRows && 2*count > len(sample) }
	s := &sharedControls{clickable: isCommon(clickable), cells: len(sample[len(sample)/2].Kids)}
	for _, kind := range kinds {
		if found := alike[kind]; isCommon(len(found)) && (found[0].kind != linkPiece || len(found) == rows && found[0].url != found[1].url) {
			s.controls = append(s.controls, sharedControl{kind, usualStates(found)})
		}
	}
	if s.controls == nil && !s.clickable {
		return nil
	}
	s.names = s.describe(nil)
	s.content = newContent(tree.Line{Role: "controls", Value: s.describe(records)}, nil, []ax.Key{holder.Key})
	return s
}

func piecesOfRecord(e *ax.Element) []piece {
	var r recordPieces
	r.kids(e)
	takeOptions(r.pieces)
	return withoutEchoes(withoutLabels(r.pieces))
}

// rowControls leaves out what may be the row's data: a field, and a button or a link whose text stands
// among the other texts. It also leaves out what no name would reach, and all of a row that has no text.
func rowControls(pieces []piece) (controls []rowControl) {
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
	for i := 0; i < len(pieces) && first >= 0; i++ {
		c := rowControl{piece: &pieces[i]}
		switch role := c.line.Role; {
		case c.kind == linkPiece && c.url != "" && i > max(lastPlain, first):
			c.controlKind = controlKind{role: "link", name: c.text}
		case c.kind != controlPiece, role != "checkbox" && role != "button" && role != "link" && role != "clickable" && role != "menu":
			continue
		case !c.icon && role != "checkbox" && (role != "button" || i > first && i < last && i < lastPlain):
			continue
		default:
			c.controlKind = controlKind{role: role, name: c.line.Name, value: c.line.Value}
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
func usualStates(alike []*piece) []tree.Attr {
	for _, candidate := range alike {
		states, count := statesOf(candidate), 0
		for _, p := range alike {
			if slices.Equal(statesOf(p), states) {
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
		return checked && mixed == "" && e.Role == c.role && (c.name == "" || e.Name == c.name) && hint == c.hint
	}
	for _, record := range records {
		if record.Holds(isTicked) {
			count++
		}
	}
	return count
}

// signature is equal for two lists whose rows are laid out alike. That of nil is empty.
func (s *sharedControls) signature() string {
	if s == nil {
		return ""
	}
	return s.names
}

// takeFrom marks the shared controls among a row's pieces as unprinted. The row then says how it differs.
func (s *sharedControls) takeFrom(e *ax.Element, row tree.Line, pieces []piece) (tree.Line, []piece) {
	own := rowControls(pieces)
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
	switch {
	case !s.clickable:
	case row.Ref == "":
		lacking = append(lacking, "not clickable")
	case slices.ContainsFunc(pieces, func(p piece) bool { return p.kind == textPiece && !p.isFiller() }): // A click on that text reaches the row.
		row.Ref = ""
	}
	// A row of few wide cells is plainly of another kind, such as the title of a group.
	if lacking != nil && (e.Role != "row" || 2*len(e.Kids) >= s.cells) {
		pieces = append(pieces, piece{text: " (" + strings.Join(lacking, ", ") + ")", isRemark: true})
	}
	return row, pieces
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
			if p.unprinted {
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
