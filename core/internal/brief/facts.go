package brief

import (
	"hash/maphash"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Facts say what an item is, and where it stands.
type Facts struct {
	Message, Heading, Record, Button bool
	// Field also holds for a record with a field in it.
	Field bool
	// InChrome is the site's navigation, header, footer or sidebar.
	InDialog, InChrome bool
}

// Facts returns those of the item.
func (it *Item) Facts() Facts {
	return Facts{
		Message: it.has(isMessage), Heading: it.has(isHeading), Record: it.has(isRecord), Button: it.has(isButton),
		Field: it.has(isField), InDialog: it.has(inDialog), InChrome: it.has(inChrome),
	}
}

// Labels are the texts and the names on the line. The caller must not change them.
func (it *Item) Labels() []string { return it.labels }

// Elements are those that the line was made from. A record's own is the first.
func (it *Item) Elements() []ax.Key { return it.elements }

// Shows says whether the line has some words. It leaves out the options that are not chosen, which a person does not see.
func (it *Item) Shows(q words.Query) bool {
	return it.digest.Holds(q.Digest) && it.Role != "options" && (q.In(it.labels...) || !it.Escaped && q.In(it.Value))
}

// SharesLine says whether two versions of a page have one line from the same unchanged record.
func (it *Item) SharesLine(other *Item) bool { return it.content == other.content }

// TextHash is equal for items with the same role and Text.
func (it *Item) TextHash() uint64 {
	if it.textHash == 0 {
		it.textHash = maphash.String(seed, it.Role+" "+it.Text())
	}
	return it.textHash
}

// The seed is random so that a page cannot build two texts with one hash.
var seed = maphash.MakeSeed()
