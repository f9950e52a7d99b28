package brief

import (
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// takeOptions removes the longer lists of options from a record's pieces, each named by its dropdown.
// They stand behind the record, where they can fold.
func takeOptions(pieces []piece) (options []piece) {
	for i := 1; i < len(pieces); i++ {
		if p := pieces[i]; p.line.Role == "options" && len(p.line.Value) > maxOptionBytes/2 {
			p.line.Name = "of " + pieces[i-1].line.Ref
			options, pieces[i] = append(options, p), piece{text: " "}
		}
	}
	return options
}

func isPictureLink(line *tree.Line) bool {
	return line.Role == "link" && line.Name == "" && len(line.Attrs) == 1 && line.Attrs[0].Key == "url"
}

// withoutPictureLinks drops the lines of nameless links, such as avatars, that lead where a link with a text does.
func withoutPictureLinks(items []Item, urls []string) []Item {
	linked := map[string]bool{}
	for i := range items {
		if isPictureLink(&items[i].Line) {
			linked[items[i].Attrs[0].Value] = false
		}
	}
	for _, url := range urls {
		if _, ofPicture := linked[url]; ofPicture {
			linked[url] = true
		}
	}
	kept, indexes := items[:0], make([]int, len(items))
	for i := range items {
		it := items[i]
		isParent := i+1 < len(items) && items[i+1].parent == i
		if isPictureLink(&it.Line) && linked[it.Attrs[0].Value] && !isParent {
			continue
		}
		if it.parent >= 0 {
			it.parent = indexes[it.parent]
		}
		indexes[i], kept = len(kept), append(kept, it)
	}
	return kept
}
