package verb

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// The views, as the argument mode names them.
const (
	ActionablesMode = "actionables"
	OutlineMode     = "outline"
	BriefMode       = "brief"
)

// LargestMaxChars is the size of the longest reply that can be asked for.
const LargestMaxChars = 5_000_000

func checkMaxChars(limit int) error {
	return checkRange("max_chars", limit, core.MinPageChars, LargestMaxChars)
}

// View are the arguments that set the view of a tab's action replies.
type View struct {
	InteractiveOnly *bool `json:"interactive_only,omitempty" transient:"" help:"Default true; false shows all text"`
	MaxChars        int   `json:"max_chars,omitempty" transient:""`
}

// ImpliedMode is the view that interactive_only stands for, or empty if that was not given.
func (a View) ImpliedMode() string {
	switch {
	case a.InteractiveOnly == nil:
		return ""
	case *a.InteractiveOnly:
		return ActionablesMode
	}
	return OutlineMode
}

// Paged are the arguments of a look that may be narrowed, repeated in full or continued.
type Paged struct {
	FullSnapshot bool   `json:"full_snapshot,omitempty" help:"Everything, not a diff"`
	Selector     string `json:"selector,omitempty" kind:"selector" help:"CSS"`
	Search       string `json:"search,omitempty"`
	Cursor       string `json:"cursor,omitempty" help:"A reply's nextCursor"`
}

func (a Paged) checkSearch() error {
	if a.Search != "" && len(core.NewSearch(a.Search).Alternatives) == 0 {
		return errors.New(`search has only separators; give words, as in "rye | spelt", or \| for a bar itself`)
	}
	return nil
}

// ToFile is the argument of a verb whose output may go to a file, whole, in place of the reply.
type ToFile struct {
	To string `json:"to,omitempty" kind:"output" predictor:"file" placeholder:"FILE" help:"Save it all to this file"`
}

// Snapshot shows the page, a part of it, or what changed.
type Snapshot struct {
	Ref string `json:"ref,omitempty" arg:"" optional:"" also:"target,fold" kind:"target" help:"Only this part or fold"`
	View
	Mode string `json:"mode,omitempty" of:"actionables,outline,brief"`
	Paged
	Narrow
	OnTab
}

// ChosenMode is the view that either argument asks for, or empty.
func (a *Snapshot) ChosenMode() string { return cmp.Or(a.Mode, a.ImpliedMode()) }

func (a *Snapshot) check() error {
	switch {
	case a.Cursor != "": // The next page is of a reply that was made already.
	case a.Ref != "" && a.Selector != "":
		return errors.New("snapshot takes a target or a selector, not both")
	case a.InteractiveOnly != nil && a.ChosenMode() != a.ImpliedMode():
		return errors.New("mode and interactive_only are the same switch and disagree; give one")
	}
	return cmp.Or(a.checkSearch(), checkMaxChars(a.MaxChars))
}

func (a *Snapshot) dropFillers(gaveAll bool) {
	if gaveAll && a.Mode != "" {
		a.InteractiveOnly = nil
	}
}

// Read gives the page as Markdown or as clean HTML.
type Read struct {
	Format string `json:"format,omitempty" arg:"" optional:"" of:"markdown,html"`
	Paged
	Links    *bool `json:"links,omitempty" negatable:"" help:"False drops link targets and pictures"`
	MaxChars int   `json:"max_chars,omitempty"`
	ToFile
	OnTab
}

func (a *Read) check() error {
	if a.To != "" && (a.Search != "" || a.Cursor != "") {
		return errors.New("to saves the whole text, so it goes with neither search nor cursor; a selector picks a part")
	}
	return cmp.Or(a.checkSearch(), checkMaxChars(a.MaxChars))
}

func (a *Read) isRecorded() bool { return a.To != "" }

// Screenshot pictures the viewport, an element or the whole page.
type Screenshot struct {
	Ref      string `json:"ref,omitempty" arg:"" optional:"" kind:"target"`
	FullPage bool   `json:"full_page,omitempty"`
	Labels   bool   `json:"labels,omitempty" help:"Draw refs"`
	ToFile
	Narrow
	OnTab
}

func (a *Screenshot) check() error {
	if extension := filepath.Ext(a.To); extension != "" && !strings.EqualFold(extension, ".png") {
		return errors.New("a screenshot is a PNG, so give its file a name that ends in .png")
	}
	return nil
}

func (a *Screenshot) isRecorded() bool { return a.To != "" }

// Logs lists what the page's console and network have logged.
type Logs struct {
	Search string `json:"search,omitempty"`
	OnTab
}

// Evaluate runs JavaScript in the page.
type Evaluate struct {
	Code string `json:"code,omitempty" arg:"" optional:"" also:"expression,function,script" kind:"sent"`
	File string `json:"file,omitempty" kind:"input" predictor:"file" placeholder:"FILE" help:"A script to run first"`
	ToFile
	OnTab
}

func (a *Evaluate) check() error {
	if a.Code == "" && a.File == "" {
		return errors.New("evaluate needs code, or a file that has it")
	}
	return nil
}

// isRecorded is true though the verb is a look, since its code may change the page.
func (*Evaluate) isRecorded() bool { return true }
