package event

// QueryNote says how an answer could be misread.
type QueryNote string

func (e QueryNote) Line() string { return "note: " + string(e) }

// IncompleteAnswer says which of the tables behind an answer may lack rows, and why.
type IncompleteAnswer string

func (e IncompleteAnswer) Line() string { return "incomplete: " + string(e) }
