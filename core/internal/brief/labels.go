package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// In a form, a toolbar of this many lines may stand between a label and its field.
	maxLinesToLabel = 24
	// A heading or a link to it is the label of a field at most this many lines below.
	maxLinesToHeading = 3
)

// withoutRepeats drops from a field's line a star beside [required], and a placeholder that the name or the value makes needless.
func withoutRepeats(line tree.Line) tree.Line {
	if _, isRequired := line.Attr("required"); isRequired && strings.Trim(line.Name, " *") != "" {
		line.Name = strings.Trim(line.Name, " *")
	}
	prompt, hasPrompt := line.Attr("placeholder")
	if !hasPrompt || line.Name == "" {
		return line
	}
	if prompt = strings.Trim(prompt, " .…*"); line.Value != "" || prompt != "" && strings.Contains(strings.ToLower(line.Name), strings.ToLower(prompt)) {
		line.Attrs = withoutAttr(line.Attrs, "placeholder")
	}
	return line
}

func withoutAttr(attrs []tree.Attr, key string) []tree.Attr {
	return slices.DeleteFunc(slices.Clone(attrs), func(a tree.Attr) bool { return a.Key == key })
}

// withoutBlankOption drops the choice of nothing from a select's options.
func withoutBlankOption(options string) string {
	return strings.TrimPrefix(options, " | ")
}

// dropLabelOf takes out the text before a control, if that is its name. In a form, that may be a heading too.
func (l *lines) dropLabelOf(control piece) {
	if at := slices.IndexFunc(l.group, func(p piece) bool { return p.labels(control) }); at >= 0 {
		l.group = slices.Delete(l.group, at, at+1)
		return
	}
	isOfForm := l.traits&inForm != 0 && ax.RolesOf(control.line.Role)&ax.Field != 0
	reach := 1
	if isOfForm {
		reach = maxLinesToLabel
	}
	l.dropAbove(reach, func(it *Item, distance int) bool {
		if it.Role == tree.Text {
			return !it.has(isMessage) && (piece{text: it.Value}).labels(control)
		}
		return isOfForm && it.has(isHeading) && distance <= maxLinesToHeading && (piece{text: it.Name}).labels(control)
	})
}

// dropLinkTo takes out the link that leads to a heading from just above it.
func (l *lines) dropLinkTo(heading string) {
	l.endGroup()
	l.dropAbove(maxLinesToHeading, func(it *Item, _ int) bool { return it.has(isAnchor) && it.Value == heading })
}

// dropAbove takes out the nearest of the last items that matches. A field, a list or another level ends the search.
func (l *lines) dropAbove(reach int, match func(it *Item, distance int) bool) {
	for distance := 1; distance <= min(reach, len(l.items)); distance++ {
		at := len(l.items) - distance
		it := &l.items[at]
		if it.parent != l.parent || it.has(isField) || it.list != l.list {
			return
		}
		if match(it, distance) {
			l.items = slices.Delete(l.items, at, at+1)
			return
		}
	}
}

// isAnchor matches a link to a place on its own page.
func (p piece) isAnchor() bool {
	return p.kind == linkPiece && strings.HasPrefix(p.url, "#") && parts.IsScripted(p.url)
}

// isLabelledField says whether a record's pieces are one field of a form: its label, then itself and perhaps some help.
func isLabelledField(pieces []piece) bool {
	label, field := -1, -1
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.isFiller(), p.line.Role == "options":
		case p.kind == textPiece && label < 0 && field < 0:
			label = i
		case p.kind == textPiece:
		case field < 0 && ax.RolesOf(p.line.Role)&ax.Field != 0 && ax.RolesOf(p.line.Role)&ax.TickBox == 0:
			field = i
		default:
			return false
		}
	}
	return label >= 0 && field >= 0 && pieces[label].labels(pieces[field])
}

// isToolbar says whether a record's pieces are nothing but many icons. On lines of their own they fold as twins.
func isToolbar(pieces []piece) bool {
	icons := 0
	for i := range pieces {
		if p := &pieces[i]; p.icon && p.line.Role == "button" {
			icons++
		} else if !p.isFiller() {
			return false
		}
	}
	return icons >= minTwins+minTwins/2
}

// soleControl returns the control that is all of a record, or nil.
func soleControl(pieces []piece) *piece {
	at := slices.IndexFunc(pieces, func(p piece) bool { return !p.isFiller() })
	if at < 0 || pieces[at].kind != controlPiece || pieces[at].unprinted || pieces[at].line.Name == "" {
		return nil
	}
	if slices.ContainsFunc(pieces[at+1:], func(p piece) bool { return !p.isFiller() }) {
		return nil
	}
	return &pieces[at]
}
