package pagelist

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// appendLinks appends the links within an element that have an address.
func appendLinks(links []*ax.Element, e *ax.Element) []*ax.Element {
	if url, _ := e.Attr("url"); url != "" {
		return append(links, e)
	}
	for _, k := range e.Kids {
		if k.El != nil && (k.El.Controls > 0 || k.El.Role == "link") && !parts.IsOpenList(k.El) {
			links = appendLinks(links, k.El)
		}
	}
	return links
}

// Absolute resolves a link's address against that of its document. Package net/url would bring fmt into the WebAssembly module.
func Absolute(base, address string) string {
	scheme, rest, isHierarchical := strings.Cut(base, "://")
	if at := strings.IndexAny(address, ":/?#"); at > 0 && address[at] == ':' || !isHierarchical || address == "" {
		return address
	}
	if strings.HasPrefix(address, "//") {
		return scheme + ":" + address
	}
	rest, _, _ = strings.Cut(rest, "#")
	if address[0] == '#' {
		return scheme + "://" + rest + address
	}
	rest, _, _ = strings.Cut(rest, "?")
	host, basePath, _ := strings.Cut(rest, "/")
	end := strings.IndexAny(address+"?", "?#")
	path, isRooted := strings.CutPrefix(address[:end], "/")
	if end == 0 {
		path = basePath
	} else if !isRooted {
		path = basePath[:strings.LastIndex(basePath, "/")+1] + path
	}
	return scheme + "://" + host + "/" + strings.ReplaceAll(withoutDotSegments(path)+address[end:], " ", "%20")
}

func withoutDotSegments(path string) string {
	var kept []string
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if segment != "." && segment != ".." {
			kept = append(kept, segment)
			continue
		}
		if segment == ".." && len(kept) > 0 {
			kept = kept[:len(kept)-1]
		}
		if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	return strings.Join(kept, "/")
}
