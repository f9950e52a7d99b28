package verb

import (
	"slices"
	"strings"
)

// IsPath says whether the url of an expectation is matched by segments, and not as any part of an address.
func IsPath(url string) bool { return strings.HasPrefix(url, "/") && !strings.HasPrefix(url, "//") }

// AddressMeets says whether an address meets the url of an expectation.
//
// A url that starts with a slash must be a run of whole segments, anywhere in
// the address's path or in its route behind "#/". Saved flows rely on both parts
// of that: they check /items for /orders/12/items, and /orders/ to tell an order
// from the list at /orders. A lone slash is the root. With a query or a fragment
// the path must end there, and the address must have those too.
//
// Any other url may be any part of the address. The helper addressMeets of the package
// export has the same rule, and a test there holds the two together.
func AddressMeets(address, url string) bool {
	if !IsPath(url) {
		return strings.Contains(address, url)
	}
	_, afterScheme, hasHost := strings.Cut(address, "://")
	start := strings.IndexByte(afterScheme, '/')
	if !hasHost || start < 0 {
		return false
	}
	location := afterScheme[start:]
	_, fragment, _ := strings.Cut(location, "#")
	route := strings.TrimPrefix(fragment, "!")
	if !strings.HasPrefix(route, "/") {
		return locationMeets(location, url)
	}
	// The root of an application with routes is its root route, whatever the path.
	return locationMeets(route, url) || url != "/" && locationMeets(location, url)
}

// locationMeets is AddressMeets for a path with its query and fragment.
func locationMeets(location, url string) bool {
	path, query, fragment := splitLocation(location)
	wantedPath, wantedQuery, wantedFragment := splitLocation(url)
	switch url {
	case "/":
		return path == "/"
	case wantedPath:
		return hasSegments(path, url)
	}
	return strings.HasSuffix(path, wantedPath) && hasParameters(query, wantedQuery) && startsWithSegments(fragment, wantedFragment)
}

// hasSegments lets a segment end at a semicolon, after which some servers put a session's id.
func hasSegments(path, wanted string) bool {
	if strings.HasSuffix(wanted, "/") {
		return strings.Contains(path, wanted)
	}
	return strings.Contains(path+"/", wanted+"/") || strings.Contains(path, wanted+";")
}

func splitLocation(location string) (path, query, fragment string) {
	rest, fragment, _ := strings.Cut(location, "#")
	path, query, _ = strings.Cut(rest, "?")
	return path, query, fragment
}

// hasParameters takes them in any order. A wanted one with no value may have any.
func hasParameters(query, wanted string) bool {
	given := strings.Split(query, "&")
	for pair := range strings.SplitSeq(wanted, "&") {
		name, value, _ := strings.Cut(pair, "=")
		fits := func(other string) bool {
			otherName, otherValue, _ := strings.Cut(other, "=")
			return otherName == name && (value == "" || otherValue == value)
		}
		if pair != "" && !slices.ContainsFunc(given, fits) {
			return false
		}
	}
	return true
}

func startsWithSegments(fragment, wanted string) bool {
	rest, ok := strings.CutPrefix(fragment, wanted)
	return ok && (wanted == "" || rest == "" || strings.HasSuffix(wanted, "/") || strings.ContainsAny(rest[:1], "/?&"))
}
