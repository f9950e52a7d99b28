// Package parts is the one reading of a page's structure: which elements are
// records, what a control stands in, which text labels a field, how far a
// heading reaches, and which layer is in front. The views, the guard, targets
// and flows all ask it. It knows nothing of readers or of how a line is printed.
package parts

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// Place is an element and where it stands in one version of a page.
// It remembers what it was asked, so it is not safe for concurrent use.
type Place struct {
	*ax.Element
	Parent *Place
	// Index is its position among the parent's Kids.
	Index, Depth int
	// Heading is the nearest one before it, which only a survey knows.
	Heading string

	// twins are the nearest on each side, where linked says that they were looked for.
	twins  [2]*Place
	linked [2]bool
	byHint bool

	knowsRecord, knowsLayer bool
	kind                    Kind
	// inLine says that a record around it fits a line.
	inLine bool
	layer  Layer
	row    *Row
}

// Root returns the place of a page's root.
func Root(e *ax.Element) *Place { return &Place{Element: e} }

// At returns the place of the last element of a path from the root.
func At(path []*ax.Element) *Place {
	p := Root(path[0])
	for _, e := range path[1:] {
		p = p.Child(p.IndexOf(e))
	}
	return p
}

// Child returns the place of a kid that is an element.
func (p *Place) Child(index int) *Place {
	return &Place{Element: p.Kids[index].El, Parent: p, Index: index, Depth: p.Depth + 1, byHint: p.byHint}
}

// Closest returns the place, or the nearest around it, that matches. It returns nil if none does.
func (p *Place) Closest(match func(*Place) bool) *Place {
	for p != nil && !match(p) {
		p = p.Parent
	}
	return p
}

// In returns the place, or the nearest around it, whose role is in some sets, or nil.
func (p *Place) In(roles ax.Roles) *Place {
	return p.Closest(func(a *Place) bool { return a.Is(roles) })
}

// Within says whether the element is e or lies in it.
func (p *Place) Within(e *ax.Element) bool {
	return p.Closest(func(a *Place) bool { return a.Element == e }) != nil
}

// Page returns the place of the root.
func (p *Place) Page() *Place { return p.Closest(func(a *Place) bool { return a.Parent == nil }) }

// HoldsAllText says whether the page has no text outside the element.
func (p *Place) HoldsAllText() bool {
	for a := p; a.Parent != nil; a = a.Parent {
		if a.Parent.Chars != p.Chars {
			return false
		}
	}
	return true
}

// LaysOutPage matches the document, its body, its main landmark and the wrappers around nearly all of its text.
func (p *Place) LaysOutPage() bool {
	const bodyDepth, minPageChars, maxWrappers = 2, 600, 12
	switch {
	case p.Is(ax.Item | ax.Dialog | ax.Form | ax.Chrome | ax.Container):
		return false
	case p.Role == "main" || p.Depth <= bodyDepth:
		return true
	}
	return p.Chars > minPageChars && p.Depth <= maxWrappers && 10*p.Chars > 9*p.Page().Chars
}

// LeadsToOwnTarget matches a link whose address says what it does.
func (p *Place) LeadsToOwnTarget() bool {
	url, _ := p.Attr("url")
	return url != "" && !IsScripted(url) && !p.HasTwin()
}

// IsScripted matches the address of a link that leads nowhere by itself.
func IsScripted(url string) bool {
	return strings.HasPrefix(url, "javascript:") || strings.HasPrefix(url, "#") && Route(url) == ""
}

// Site is the scheme and the host of an address.
func Site(url string) string {
	scheme, rest, _ := strings.Cut(url, "://")
	host, _, _ := strings.Cut(rest, "/")
	return scheme + "://" + host
}

// Route is the part of an address that names a view: the path, and a fragment
// such as #/users/7 or #inbox/42. Queries and anchors are left out.
func Route(url string) string {
	url, fragment, _ := strings.Cut(url, "#")
	path, _, _ := strings.Cut(url, "?")
	if _, rest, ok := strings.Cut(path, "://"); ok {
		_, path, _ = strings.Cut(rest, "/")
		path = "/" + strings.TrimSuffix(path, "/")
	}
	if fragment, _, _ = strings.Cut(fragment, "?"); strings.HasPrefix(fragment, "!") || strings.Contains(fragment, "/") {
		path += "#" + fragment
	}
	return path
}

// Layer says how far in front an element is.
type Layer struct {
	// Height counts the dialogs and the opened menus around it.
	Height int16
	// InPopup says that it is in a menu or a list of options, opened or not.
	InPopup bool
	// Offscreen says that no scrolling reveals it. It is then in no layer.
	Offscreen bool
}

// Layer returns that of the element.
func (p *Place) Layer() Layer {
	if p.knowsLayer {
		return p.layer
	}
	if around := p.Parent; around != nil {
		p.layer = around.Layer()
		p.layer.InPopup = p.layer.InPopup || around.Is(ax.Popup)
		if around.Is(ax.Dialog) || around.Is(ax.Popup) && around.wasOpened() {
			p.layer.Height++
		}
	}
	if _, offscreen := p.Attr("offscreen"); offscreen || p.layer.Offscreen {
		p.layer = Layer{Offscreen: true}
	}
	p.knowsLayer = true
	return p.layer
}

// wasOpened tells a menu that its button has opened from one that is part of the page.
func (p *Place) wasOpened() bool {
	expanded := func(e *ax.Element) bool {
		_, ok := e.Attr("expanded")
		return ok && (e.Role == "button" || e.Role == "combobox")
	}
	return p.Parent != nil && (expanded(p.Parent.Element) || slices.ContainsFunc(p.near(), func(k ax.Kid) bool { return k.El != nil && expanded(k.El) }))
}

// What makes an element a record, or opens it, is at most this many siblings away.
const SiblingReach = 12

// near returns the element and its nearest siblings.
func (p *Place) near() []ax.Kid {
	return p.Parent.Kids[max(0, p.Index-SiblingReach):min(len(p.Parent.Kids), p.Index+SiblingReach+1)]
}

// IsSamePage says whether two addresses have one site and one route.
func IsSamePage(a, b string) bool { return Site(a) == Site(b) && Route(a) == Route(b) }
