package verb

import (
	"cmp"
	"errors"
	"slices"
)

const (
	// DefaultMaxRows is how many rows collect reads unless it is told otherwise, and LargestMaxRows how many a table holds.
	DefaultMaxRows = 10_000
	LargestMaxRows = 200_000
	// DefaultTable is the name of a table that was given none.
	DefaultTable = "t"
)

// Collect reads a whole list into a table.
type Collect struct {
	Ref string `json:"ref,omitempty" arg:"" optional:"" also:"target" kind:"target" help:"The list, or its heading; default: the page's main list"`
	As  string `json:"as,omitempty" kind:"keyword" placeholder:"NAME" help:"The table's name in query and each; default t"`
	ToFile
	Next     string `json:"next,omitempty" kind:"target" placeholder:"TARGET" help:"The control that leads to more rows, if it is not found"`
	ThisPage bool   `json:"this_page,omitempty" help:"Only the page that is shown"`
	MaxRows  int    `json:"max_rows,omitempty" help:"Stop after this many; default 10000"`
	Links    bool   `json:"links,omitempty" help:"Add a column with the address of each link"`
	Narrow
	OnTab
}

// Table is the name of the table that gets the rows.
func (a *Collect) Table() string { return cmp.Or(a.As, DefaultTable) }

func (a *Collect) check() error {
	if a.ThisPage && a.Next != "" {
		return errors.New("this_page presses nothing, so it does not go with next")
	}
	if a.Ref == "" && a.Narrow != (Narrow{}) {
		return errors.New("in, nth and exact narrow a target; name the list too, as in `collect table: --nth 2`")
	}
	return checkRange("max_rows", a.MaxRows, 1, LargestMaxRows)
}

// isRecorded is true though the verb is a look, since later steps may use its table or the page that it has left.
func (*Collect) isRecorded() bool { return true }

func (a *Collect) targets() []Target {
	return slices.Concat(targetList(a.Ref, a.Narrow), targetList(a.Next, Narrow{}))
}

// withTargets keeps next as it was given if its new target needs narrowing, for which there is no argument.
func (a *Collect) withTargets(targets []Target) []Args {
	if len(targets) > 0 && a.Ref != "" {
		a.Ref, a.Narrow = targets[0].Text, targets[0].Narrow
		targets = targets[1:]
	}
	if len(targets) > 0 && a.Next != "" && targets[0].Narrow == (Narrow{}) {
		a.Next = targets[0].Text
	}
	return []Args{a}
}
