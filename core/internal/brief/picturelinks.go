package brief

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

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
	var dropped []int
	for i := range items {
		isParent := i+1 < len(items) && items[i+1].parent == i
		if it := &items[i]; isPictureLink(&it.Line) && linked[it.Attrs[0].Value] && !isParent {
			dropped = append(dropped, i)
		}
	}
	return withoutItems(items, dropped)
}

// withoutItems drops the items at some ascending indexes, of which none is a parent.
func withoutItems(items []Item, dropped []int) []Item {
	if len(dropped) == 0 {
		return items
	}
	kept, next := items[:dropped[0]], 0
	for i := dropped[0]; i < len(items); i++ {
		if next < len(dropped) && dropped[next] == i {
			next++
			continue
		}
		it := items[i]
		droppedBefore, _ := slices.BinarySearch(dropped, it.parent)
		it.parent -= droppedBefore
		kept = append(kept, it)
	}
	return kept
}
