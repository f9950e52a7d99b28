package parts

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// GeneralName returns the name of a record's control with a gap in place of the longest of the record's
// own texts that it has, as "Edit …" is for "Edit Rye". It returns "" if the name has none of them.
func GeneralName(name string, record *ax.Element) (general string) {
	if !strings.Contains(name, " ") {
		return ""
	}
	for _, k := range record.Kids {
		var found string
		switch e := k.El; {
		case e == nil:
			found = words.WithoutTitle(name, strings.TrimSpace(k.Text))
		case e.Chars > 0 && e.Role != "button" && e.Name != name:
			found = GeneralName(name, e)
		}
		if found != "" && (general == "" || len(found) < len(general)) {
			general = found
		}
	}
	return general
}
