package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	headerPrefix   = "Page "
	maxURLChars    = 300
	maxSwitchChars = 80
	// The brief view shortens a longer query.
	maxQueryChars = 32
	// A page counts as a canvas app when canvases cover this much of the viewport.
	mostlyCanvas = 50
)

// Info is what a reply says of a page besides its tree.
type Info struct {
	URL, Title    string
	Width, Height int
	// Canvas is the percentage of the viewport that canvases cover.
	Canvas int
	// Switch names the button that has a drawn app give its controls, if there is one.
	Switch      string
	Interactive bool
	Selector    string
	// SameSite says that the reader knows the origin from the page before.
	SameSite bool
	// Brief asks for a long query to be shortened.
	Brief bool
}

func (i Info) url() string {
	url := i.URL
	if i.Brief {
		url = withShortQuery(url, "")
	}
	return tree.Escape(tree.Clip(url, maxURLChars))
}

// withShortQuery keeps of a long query the first parameters that have a short value, other than those of an address
// that is known. It cuts none in two, since a credential is later known by its name or its whole shape.
func withShortQuery(url, known string) string {
	path, query, fragment := splitQuery(url)
	if len(query) <= maxQueryChars {
		return url
	}
	var old []string
	if knownPath, knownQuery, _ := splitQuery(known); knownPath == path {
		old = strings.Split(knownQuery, "&")
	}
	kept := ""
	for parameter := range strings.SplitSeq(query, "&") {
		if !strings.HasSuffix(parameter, "=") && len(kept)+len(parameter) <= maxQueryChars && !slices.Contains(old, parameter) {
			kept += parameter + "&"
		}
	}
	return path + "?" + kept + "…" + fragment
}

// splitQuery also finds a query within the fragment, where a router may keep it. The fragment after it has its #.
func splitQuery(url string) (path, query, fragment string) {
	path, query, _ = strings.Cut(url, "?")
	if at := strings.IndexByte(query, '#'); at >= 0 {
		return path, query[:at], query[at:]
	}
	return path, query, ""
}

// Full prints a whole snapshot in the compact format.
func Full(info Info, root *tree.Node) string {
	return Header(info) + root.Print()
}

// Header is the part of Full above the tree.
func Header(info Info) string {
	shown := info
	if host, path := splitURL(info.URL); info.SameSite && host != "" {
		shown.URL = path
	}
	s := headerPrefix + tree.Quote(tree.Clip(info.Title, 120))
	if info.URL != "" || !info.SameSite {
		s += " " + shown.url()
	}
	if info.Selector != "" {
		s += " (within " + tree.Quote(tree.Clip(info.Selector, 120)) + ")"
	}
	if info.Interactive {
		s += " (controls only)"
	}
	if app := info.canvasApp(); info.Switch != "" {
		s += "\ncanvas: This page draws its content. To get its text and controls, click " + tree.Quote(tree.Clip(info.Switch, maxSwitchChars)) + " first."
	} else if app != "" {
		s += "\ncanvas: " + app + " " + canvasAdvice
	}
	return s + "\n"
}

// Moves reports a change of address or title within one document.
func Moves(old, now Info) string {
	s := ""
	if old.URL != now.URL {
		short := now.URL
		if now.Brief {
			short = withShortQuery(short, old.URL)
		}
		was, _, _ := strings.Cut(old.URL, "#")
		if rest, ok := strings.CutPrefix(short, was+"#"); ok {
			short = "#" + rest
		} else if host, path := splitURL(short); host != "" {
			short = path
		}
		s += "url: " + Info{URL: short}.url() + "\n"
	}
	if old.Title != now.Title {
		s += "title: " + tree.Quote(tree.Clip(now.Title, 120)) + "\n"
	}
	return s
}

// OnlyLongQueryDiffers says whether the brief view would have nothing new to print of an address.
func OnlyLongQueryDiffers(old, now string) bool {
	path, _, fragment := splitQuery(old)
	return withShortQuery(now, old) == path+"?…"+fragment
}

func splitURL(url string) (host, path string) {
	_, rest, _ := strings.Cut(url, "://")
	host, path, _ = strings.Cut(rest, "/")
	return host, "/" + path
}

const canvasAdvice = "draws its content, so refs do not reach it. Take a screenshot, click by position or x and y, and type with keyboard."

var canvasApps = []struct {
	name, domain string
	paths        []string
}{
	{"Google Docs", "docs.google.com", []string{"document"}},
	{"Google Sheets", "docs.google.com", []string{"spreadsheets"}},
	{"Google Slides", "docs.google.com", []string{"presentation"}},
	{"Figma", "figma.com", []string{"file", "design", "board", "proto", "slides"}},
	{"Canva", "canva.com", []string{"design"}},
	{"Miro", "miro.com", []string{"app"}},
}

func (i Info) canvasApp() string {
	host, path := splitURL(i.URL)
	host, _, _ = strings.Cut(host, ":")
	first, _, _ := strings.Cut(path[1:], "/")
	for _, app := range canvasApps {
		if (host == app.domain || strings.HasSuffix(host, "."+app.domain)) && slices.Contains(app.paths, first) {
			return app.name
		}
	}
	if i.Canvas >= mostlyCanvas {
		return "This page"
	}
	return ""
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
