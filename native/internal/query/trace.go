package query

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// value is what is known of a register before the program runs.
type value struct {
	// column is one whose cells the register may hold. Of several, it is one of text.
	column *column
	// edits are the replacements that the query has made in those cells.
	edits []func(string) string
	// isNumber says that it may hold a number, and isDate the result of a date function.
	isNumber, isDate bool
	// literal, if not nil, is a text of the query.
	literal *string
	// integer, if not nil, is a whole number of the query.
	integer *int
	// textOf names the function whose text it may hold.
	textOf string
	// fields are those of a record.
	fields []value
	// from is the cursor that it was last read from.
	from *cursor
}

// either is the value of a register that two paths lead to.
func either(a, b value) value {
	if a.column == nil || a.column.Numeric && b.column != nil {
		a.column, a.edits = b.column, b.edits
	}
	a.isNumber, a.isDate = a.isNumber || b.isNumber, a.isDate || b.isDate
	a.literal, a.from = cmp.Or(a.literal, b.literal), cmp.Or(a.from, b.from)
	a.integer, a.textOf = cmp.Or(a.integer, b.integer), cmp.Or(a.textOf, b.textOf)
	if len(b.fields) > 0 {
		fields := make([]value, max(len(a.fields), len(b.fields)))
		for i := range fields {
			fields[i] = either(a.field(i), b.field(i))
		}
		a.fields = fields
	}
	return a
}

func (v value) isOnlyNumber() bool {
	return v.isNumber && v.textOf == "" && v.literal == nil && (v.column == nil || v.column.Numeric)
}

func (v value) field(i int) value {
	if i < len(v.fields) {
		return v.fields[i]
	}
	return value{}
}

// cursor reads a source, or the records that the program has put aside to sort, group or join.
type cursor struct {
	source *source
	record value
	// register, if not 0, holds the cursor's one record.
	register int
	keys     int
	// groups says that neighbouring records are compared, as group by does after it has sorted them.
	groups bool
	// merges says that its records are merged with those of another select.
	merges bool
}

type registers map[int]value

func (r registers) merge(other registers) registers {
	if r == nil {
		return maps.Clone(other)
	}
	for register, v := range other {
		r[register] = either(r[register], v)
	}
	return r
}

// tracer follows the cells of each column through a program. Aliases, subqueries, common table expressions
// and windows have all become registers and cursors there, so it needs no knowledge of SQL's grammar.
type tracer struct {
	sources   []*source
	registers registers
	cursors   map[int]*cursor
	// atAddress has the registers of the jumps to an address, and atYield those of the switches to and from a coroutine.
	atAddress, atYield map[int]registers
	sorted             []*cursor
	uses               []use
}

// trace marks the sources and columns that a program reads, and returns what it does with their cells.
func trace(program []instruction, sources []*source, order orderBy) []use {
	t := tracer{sources: sources, registers: registers{}, cursors: map[int]*cursor{}, atAddress: map[int]registers{}, atYield: map[int]registers{}}
	// The first instruction jumps to the constants at the end. The second pass sees what loops carry back.
	start := program[0].p2
	for range 2 {
		t.uses, t.sorted = nil, nil
		for i := range program {
			address := (start + i) % len(program)
			t.registers.merge(t.atAddress[address])
			t.step(program[address])
		}
	}
	if order.isAsked {
		t.addSorts(order.compoundTerms)
	}
	return t.uses
}

// addSorts leaves out a sort that serves group by, unless there is no other, and it serves order by as well.
// A union sorts by all of its columns, of which only the first compoundTerms were asked for.
func (t *tracer) addSorts(compoundTerms int) {
	onlyGroups := compoundTerms == 0 && !slices.ContainsFunc(t.sorted, func(c *cursor) bool { return !c.groups && !c.merges })
	for _, c := range t.sorted {
		keys := c.keys
		switch {
		case c.merges:
			keys = min(keys, compoundTerms)
		case c.groups && !onlyGroups:
			keys = 0
		}
		for key := range keys {
			t.note(ordering, c.record.field(key), value{})
		}
	}
}

// compare notes a comparison from both of its sides.
func (t *tracer) compare(kind useKind, in instruction) {
	a, b := t.registers[in.p1], t.registers[in.p3]
	for range 2 {
		if a.textOf != "" && !a.isNumber && b.isOnlyNumber() && !in.converts() {
			t.uses = append(t.uses, use{mistyping, a, b})
		}
		t.note(kind, a, b)
		a, b = b, a
	}
}

func (t *tracer) note(kind useKind, v, other value) {
	if v.column != nil {
		t.uses = append(t.uses, use{kind, v, other})
	}
}

func (t *tracer) cursor(number int) *cursor {
	if t.cursors[number] == nil {
		t.cursors[number] = new(cursor)
	}
	return t.cursors[number]
}

func (t *tracer) span(first, count int) []value {
	values := make([]value, count)
	for i := range values {
		values[i] = t.registers[first+i]
	}
	return values
}

func (t *tracer) copy(from, to, count int) {
	for i, v := range t.span(from, count) {
		t.registers[to+i] = v
	}
}

// step must know each opcode that writes a register, since SQLite uses a register again for other values.
// Of the jumps it needs only those that pass over another write of a result: case, coalesce and subroutines.
func (t *tracer) step(in instruction) {
	r := t.registers
	switch in.opcode {
	case "Goto", "NotNull", "Gosub":
		t.atAddress[in.p2] = t.atAddress[in.p2].merge(r)
	case "Yield":
		t.atYield[in.p1] = t.atYield[in.p1].merge(r)
		r.merge(t.atYield[in.p1])
	case "Copy":
		t.copy(in.p1, in.p2, in.p3+1)
	case "Move":
		t.copy(in.p1, in.p2, in.p3)
	case "SCopy", "IntCopy":
		t.copy(in.p1, in.p2, 1)
	case "Null", "BeginSubrtn":
		for register := in.p2; register <= max(in.p2, in.p3); register++ {
			delete(r, register)
		}
	case "Blob", "Not", "IsTrue", "ZeroOrNull", "Sequence", "NewRowid":
		delete(r, in.p2)
	case "Concat", "And", "Or", "VColumn":
		delete(r, in.p3)
	case "Integer":
		r[in.p2] = value{isNumber: true, integer: &in.p1}
	case "Int64", "Real", "Count", "Rowid", "IdxRowid", "BitNot":
		r[in.p2] = value{isNumber: true}
	case "String8", "String":
		r[in.p2] = value{literal: &in.p4}
	case "Add", "Subtract", "Multiply", "Divide", "Remainder", "BitAnd", "BitOr", "ShiftLeft", "ShiftRight":
		t.note(computing, r[in.p1], value{})
		t.note(computing, r[in.p2], value{})
		r[in.p3] = value{isNumber: true}
	case "Cast":
		toNumber := in.p2 > 'B' // The affinities A and B are blob and text.
		if toNumber {
			t.note(casting, r[in.p1], value{})
		}
		r[in.p1] = value{isNumber: toNumber}
	case "Lt", "Le", "Gt", "Ge":
		t.compare(ordering, in)
	case "Eq", "Ne":
		t.compare(equating, in)
	case "Function", "PureFunc", "AggStep":
		r[in.p3] = t.call(in.function(), t.arguments(in))
	case "AggValue":
		r[in.p3] = r[in.p1]
	default:
		t.stepOnCursor(in)
	}
}

func (t *tracer) stepOnCursor(in instruction) {
	r := t.registers
	switch in.opcode {
	case "OpenRead":
		if at := slices.IndexFunc(t.sources, func(s *source) bool { return s.root == in.p2 }); at >= 0 {
			t.sources[at].isRead = true
			t.cursor(in.p1).source = t.sources[at]
		}
	case "OpenEphemeral", "SorterOpen":
		t.cursor(in.p1).keys = in.keyCount()
	case "OpenDup":
		t.cursors[in.p1] = t.cursor(in.p2)
	case "OpenPseudo":
		t.cursor(in.p1).register = in.p2
	case "MakeRecord":
		r[in.p3] = value{fields: t.span(in.p1, in.p2)}
	case "Insert", "IdxInsert", "SorterInsert":
		c := t.cursor(in.p1)
		c.record = either(c.record, r[in.p2])
	case "SorterData", "RowData":
		c := t.cursor(in.p1)
		r[in.p2] = value{fields: c.record.fields, from: c}
	case "Column":
		r[in.p3] = t.read(t.cursor(in.p1), in.p2)
	case "Sort", "SorterSort":
		t.sorted = append(t.sorted, t.cursor(in.p1))
	case "Found", "NotFound":
		if listed := t.cursor(in.p1).record.field(0); listed.column == nil { // The cursor holds the list of an in.
			t.note(equating, r[in.p3], listed)
		}
	case "Compare":
		t.markCompared(in)
	}
}

// markCompared tells a merge from a grouping by its keys, of which a merge has one more than it compares.
func (t *tracer) markCompared(in instruction) {
	isMerge := in.keyCount() > in.p3
	for _, v := range slices.Concat(t.span(in.p1, in.p3), t.span(in.p2, in.p3)) {
		switch {
		case v.from == nil:
		case isMerge:
			v.from.merges = true
		default:
			v.from.groups = true
		}
	}
}

func (t *tracer) read(c *cursor, field int) value {
	if c.source != nil && field < len(c.source.columns) {
		column := c.source.columns[field]
		column.isRead = true
		return value{column: column, isNumber: column.Numeric}
	}
	record := c.record
	if c.register != 0 {
		record = t.registers[c.register]
	}
	v := record.field(field)
	v.from = cmp.Or(record.from, c)
	return v
}

// arguments returns those of a call. A listing does not say how many a variadic function gets, so these are the ones that it must have.
func (t *tracer) arguments(in instruction) []value {
	count := in.argumentCount()
	if count >= 0 {
		return t.span(in.p2, count)
	}
	switch format := t.registers[in.p2].literal; in.function() {
	case "min", "max", "strftime":
		return t.span(in.p2, 2)
	case "printf", "format":
		if format != nil {
			return t.span(in.p2, 1+strings.Count(strings.ReplaceAll(*format, "%%", ""), "%"))
		}
	}
	return t.span(in.p2, min(in.p2, 1)) // A call with no argument has 0 there.
}

// call returns what a function gives. One that it does not know gives something new, which the query has made on purpose.
func (t *tracer) call(function string, arguments []value) (result value) {
	noteAll := func(kind useKind) {
		for _, v := range arguments {
			t.note(kind, v, value{})
		}
	}
	switch function {
	case "sum", "total", "avg",
		"abs", "round", "sign", "ceil", "ceiling", "floor", "trunc", "mod", "pow", "power", "sqrt", "exp", "ln", "log", "log2", "log10":
		noteAll(computing)
		return value{isNumber: true}
	case "count", "length", "instr", "number":
		return value{isNumber: true}
	case "printf", "format":
		if len(arguments) > 0 && arguments[0].literal != nil && !strings.ContainsAny(*arguments[0].literal, "sqQwzc") {
			noteAll(computing)
		}
	case "date", "datetime", "strftime", "julianday", "unixepoch":
		noteAll(dating)
		if function == "julianday" || function == "unixepoch" {
			return value{}
		}
		return value{isDate: function != "strftime", textOf: function}
	case "like", "glob":
		if len(arguments) > 1 {
			t.note(matching, arguments[1], value{})
		}
	case "min", "max":
		for _, v := range arguments {
			result = either(result, v)
		}
		for _, v := range arguments {
			t.note(ordering, v, value{isNumber: result.isNumber})
		}
	case "nullif", "lower", "upper", "first_value", "last_value", "nth_value":
		return value{fields: arguments}.field(0)
	case "replace", "trim", "ltrim", "rtrim":
		if function == "replace" && dropsPoints(arguments) {
			t.note(droppingPoints, arguments[0], value{})
		}
		result = edited(function, arguments)
		result.textOf = function
	case "substr", "substring":
		t.note(cutting, arguments[0], value{})
		result = cut(arguments[0], arguments[1:])
		result.textOf = function
	}
	return result
}
