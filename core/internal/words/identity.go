package words

import (
	"slices"
	"strings"
)

var (
	// A number after one of these words names something.
	idWords = newWordSet(`id no nr num number № ref order invoice ticket issue item case room seat table size version
		build job run task user account row line bestellung rechnung größe commande facture taille pedido factura talla
		заказ счёт размер`)
	outOf = newWordSet(`of von de sur di van из`)
)

// Record is a record's text, split into what names the record and its figures.
type Record struct {
	tokens []token
	// names marks the tokens of its name and id. The id is a guess for a bare
	// number that only stands where an id would.
	names   []bool
	guessed int
}

// ReadRecord reads the text of a row or a card.
func ReadRecord(p Passage) Record {
	r := ReadPane(p)
	if r.ids() != "" {
		return r
	}
	for i := range r.tokens {
		if r.looksLikeID(i) {
			r.names[i], r.guessed = true, i
			break
		}
	}
	return r
}

// ReadPane reads the text of a part that is no record, where no bare number is an id.
func ReadPane(p Passage) Record {
	r := Record{tokens: tokenize(p), guessed: -1}
	r.names = make([]bool, len(r.tokens))
	for i, t := range r.tokens {
		before := near(r.tokens, i, i-1)
		if before.text == ":" || before.text == "." {
			before = near(r.tokens, i, i-2)
		}
		switch t.kind {
		case code:
			r.names[i] = true
		case word:
			r.names[i] = before.kind != number || r.names[i-1] || !measures.has(t)
		case number:
			r.names[i] = !r.isFigure(i) && (idWords.has(before) || months.has(before) || months.has(near(r.tokens, i, i+1)) || r.inTitle(i))
		case duration:
			r.names[i] = r.inTitle(i) || strings.ContainsAny(near(r.tokens, i, i+1).text, "年月日")
		case mark, tick:
		}
	}
	return r
}

// isFigure matches money, a percentage, a count in brackets and a position
// such as "1–10 of 50".
func (r Record) isFigure(i int) bool {
	at := func(step int) token { return near(r.tokens, i, i+step) }
	position := func(step int) bool {
		return outOf.has(at(step)) && at(step-1).kind == number && at(step+1).kind == number
	}
	return isMoney(r.tokens, i) || at(1).text == "%" || at(-1).text == "(" && at(1).text == ")" || position(-1) || position(1) || position(3)
}

// inTitle says whether a token follows a word of the row's first run of text,
// as in "iPhone 128 GB".
func (r Record) inTitle(i int) bool {
	return i > 0 && r.tokens[i].part == r.tokens[0].part && r.names[i-1]
}

// looksLikeID matches a whole number that opens the row, ends its first words,
// or is long and has no unit.
func (r Record) looksLikeID(i int) bool {
	t, first := r.tokens[i], r.tokens[0]
	if t.kind != number || !isInteger(t.text) || r.isFigure(i) {
		return false
	}
	after := near(r.tokens, i, i+1)
	hasUnit := after.kind == word && after.cell == t.cell
	return i == 0 || !hasUnit && (len(t.text) > 3 || t.cell == first.cell && r.tokens[i-1].kind == word)
}

// nameAt returns a token of the name. A counted noun loses its plural.
func (r Record) nameAt(i int) string {
	if near(r.tokens, i, i-1).kind == number && !r.names[i-1] {
		return strings.TrimSuffix(r.tokens[i].text, "s")
	}
	return r.tokens[i].text
}

func (r Record) nameWords() []string {
	var words []string
	for i := range r.tokens {
		if r.names[i] {
			words = append(words, r.nameAt(i))
		}
	}
	return words
}

// Name is the record less its figures and times.
func (r Record) Name() string { return strings.Join(r.nameWords(), " ") }

// ids lists the ids that are beyond doubt.
func (r Record) ids() string {
	return join(r.tokens, func(i int) bool {
		return r.names[i] && r.tokens[i].kind != word && (i != r.guessed || len(r.tokens[i].text) > 2)
	})
}

func (r Record) figures() []string {
	return strings.Fields(join(r.tokens, func(i int) bool { return !r.names[i] && (r.tokens[i].kind == number || r.tokens[i].kind == duration) }))
}

// run returns the name's words in the run of text around a token.
func (r Record) run(at int) string {
	return join(r.tokens, func(i int) bool { return r.names[i] && r.tokens[i].part == r.tokens[at].part })
}

func (r Record) hasRun(run string) bool {
	for i, t := range r.tokens {
		if (i == 0 || t.part != r.tokens[i-1].part) && r.run(i) == run {
			return true
		}
	}
	return false
}

// SameRecord lets figures and times change as long as the rest still tells the
// record from the others that were shown with it.
func SameRecord(was, is Record, others []Record) bool {
	name := was.Name()
	if name != is.Name() || rescheduled(was.tokens, is.tokens) {
		return false
	}
	old, fresh := was.figures(), is.figures()
	if name == "" && !slices.Equal(old, fresh) {
		return false
	}
	for _, other := range others {
		if other.Name() != name {
			continue
		}
		// Between two rows of one name, the first figure that differs is the id.
		theirs, i := other.figures(), 0
		for i < len(old) && i < len(theirs) && old[i] == theirs[i] {
			i++
		}
		if i >= len(old) || i >= len(fresh) || old[i] != fresh[i] {
			return false
		}
	}
	return true
}

// RecordEdit is a change to a record that the agent's own actions made.
type RecordEdit struct {
	Was, Is Record
	// Before and After are the other records of its list.
	Before, After []Record
	// Filled says that the agent wrote to a field of this record.
	Filled bool
}

// KeepsRecord says whether the edit left it the same record, though a total or
// a status may have changed.
func (e RecordEdit) KeepsRecord() bool {
	if e.Was.ids() != e.Is.ids() || e.shifted() {
		return false
	}
	if e.Filled && e.Was.Name() == e.Is.Name() {
		return true
	}
	// owners counts the other records in which a word stood.
	owners := map[string]int{}
	for _, other := range e.Before {
		words := other.nameWords()
		slices.Sort(words)
		for _, w := range slices.Compact(words) {
			owners[w]++
		}
	}
	for i := range e.Was.tokens {
		if !e.Was.names[i] || owners[e.Was.nameAt(i)] > 0 {
			continue
		}
		if len(e.Before) == 0 {
			return e.Is.hasRun(e.Was.run(i)) && (e.Filled || e.Was.ids() != "" || e.keepsWords())
		}
		oneRun := e.Was.tokens[0].part == e.Was.tokens[len(e.Was.tokens)-1].part
		stands := e.Is.hasRun(e.Was.run(i)) || oneRun && slices.Contains(e.Is.nameWords(), e.Was.nameAt(i))
		return stands && e.listStands(owners)
	}
	return false
}

// shifted says whether the record now reads as another did, or another as it did.
func (e RecordEdit) shifted() bool {
	among := func(r Record, list []Record) bool {
		text := withoutTicks(r.tokens)
		return slices.ContainsFunc(list, func(other Record) bool { return withoutTicks(other.tokens) == text })
	}
	return among(e.Is, e.Before) || among(e.Was, e.After) && !among(e.Was, e.Before)
}

func (e RecordEdit) keepsWords() bool {
	words := func(r Record) []string {
		return strings.Fields(join(r.tokens, func(i int) bool { return r.names[i] && r.tokens[i].kind == word }))
	}
	return isSubsequence(words(e.Was), words(e.Is))
}

// listStands tells an edit from a new page of the list: half of the other
// records must still have a word that only one of them had.
func (e RecordEdit) listStands(owners map[string]int) bool {
	known := 0
	for _, other := range e.After {
		if slices.ContainsFunc(other.nameWords(), func(w string) bool { return owners[w] == 1 }) {
			known++
		}
	}
	return 2*known >= len(e.After)
}
