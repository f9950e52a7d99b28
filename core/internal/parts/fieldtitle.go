package parts

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// An editor lies at most this many levels below its title.
const maxTitleLevels = 24

// TakesValue matches any field but a tick box that is only on or off.
func TakesValue(e *ax.Element) bool { return e.IsField() && (!e.Is(ax.TickBox) || e.Role == "radio") }

// SectionTitle returns the name of the nearest group around a field, or the heading above it, if no other field
// there competes with it. The title of a page names no field, and a search box is not what its section is about.
func (p *Place) SectionTitle(competes func(*ax.Element) bool) string {
	s := titleSearch{competes: competes}
	a := p
	if box := p.dropdownBox(); box != nil {
		a = box
	}
	for ; p.Role != "searchbox" && a.Parent != nil && p.Depth-a.Depth < maxTitleLevels; a = a.Parent {
		title, isAlone := s.among(a)
		switch parent := a.Parent; {
		case !isAlone:
			return ""
		case title != nil && Level(title) > 1 && s.charsBetween <= SmallPart:
			return strings.TrimRight(title.Text(maxLabelBytes, isButton), " :")
		case parent.Name != "" && (parent.Role == "group" || parent.Role == "region"):
			if countRivals(parent.Element, competes) > 1 {
				return ""
			}
			return strings.TrimRight(parent.Name, " :")
		case title != nil, parent.Is(ax.Dialog | ax.Chrome), parent.Is(ax.Item) && parent.Chars > a.Chars, parent.Role == "search", parent.Role == "toolbar", parent.Key.ID() == 0:
			return ""
		}
	}
	return ""
}

type titleSearch struct {
	competes func(*ax.Element) bool
	// charsBetween counts the text that was passed on the way back from the field.
	charsBetween int
}

// among returns the title before an element among its siblings, if any, and says whether no rival stands under it.
func (s *titleSearch) among(p *Place) (title *ax.Element, isAlone bool) {
	kids := p.Parent.Kids
	for i := p.Index - 1; i >= 0 && title == nil; i-- {
		e := kids[i].El
		switch {
		case e == nil:
			s.charsBetween += len(strings.TrimSpace(kids[i].Text))
		case countRivals(e, s.competes) > 0:
			return nil, false
		case e.Role == "toolbar":
		default:
			title = p.Parent.All().titleAt(i, false)
			if title == nil && e.HoldsHeading { // Another section lies between.
				return nil, false
			}
			if title == nil {
				s.charsBetween += e.Chars
			}
		}
	}
	for _, k := range kids[p.Index+1:] {
		if next := Title(k.El); title != nil && next != nil && Level(next) <= Level(title) {
			break
		}
		if k.El != nil && countRivals(k.El, s.competes) > 0 {
			return nil, false
		}
	}
	return title, true
}

// countRivals counts the fields that compete, in an element or as it, apart from those in toolbars and out of sight. It stops at two.
func countRivals(e *ax.Element, competes func(*ax.Element) bool) (count int) {
	if _, offscreen := e.Attr("offscreen"); !e.HoldsField || offscreen || e.Role == "toolbar" {
		return 0
	}
	if e.IsField() && competes(e) {
		return 1
	}
	for _, k := range e.Kids {
		if k.El != nil {
			count += countRivals(k.El, competes)
		}
		if count > 1 {
			break
		}
	}
	return count
}
