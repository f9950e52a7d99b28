package flow

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

var (
	scheme      = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+-]*:(//)?`)
	webAddress  = regexp.MustCompile(`(?i)^(https?://|/|([^\s/\\?#:@]+|\[[0-9a-f:]+\])(:\d+)?([/?#]|$))`)
	hostAndPort = regexp.MustCompile(`^[^\s/\\?#:@]+(:\d+)?$`)
)

// inAddress keeps a cell within the part of an address in which it stands. At the very start it is a web address of its own.
func inAddress(cell string, at slot) (string, error) {
	afterScheme := at.before
	if found := scheme.FindString(at.before); strings.HasSuffix(found, "//") {
		afterScheme = at.before[len(found):]
	} else if strings.EqualFold(found, "data:") {
		return "", errors.New("would be markup in a data: address")
	}
	if strings.ContainsAny(afterScheme, "/?#") {
		return afterHost(cell, at)
	}
	cell = strings.TrimSpace(cell)
	endsHost := at.after == "" || strings.ContainsAny(at.after[:1], "/?#")
	var fits bool
	switch {
	case cell == "":
		return "", errEmptyCell
	case at.before == "" && endsHost:
		if !webAddress.MatchString(cell) {
			return "", errors.New("is no http or https address")
		}
		return cell, nil
	case afterScheme == "" && (endsHost || at.after[0] == ':'):
		fits = hostAndPort.MatchString(cell)
	case endsHost && !strings.HasSuffix(afterScheme, ":"):
		fits = strings.ContainsAny(cell[:1], "/?#")
	default:
		fits = hasOnly(cell, "-")
	}
	if !fits {
		return "", errors.New("would lead to another host than the step names")
	}
	return cell, nil
}

// inAddressPart spells a cell as inAddress would have, so that a step finds the address that another has loaded.
func inAddressPart(cell string, at slot) (string, error) {
	if at.before == "" {
		return inWords(cell, at)
	}
	return afterHost(cell, at)
}

// afterHost makes a cell one segment of a path or of a route, or one value of a query.
func afterHost(cell string, at slot) (string, error) {
	switch {
	case strings.Contains(at.before, "?"):
		return strings.ReplaceAll(url.QueryEscape(cell), "+", "%20"), nil
	case isBlank(cell):
		return "", errEmptyCell
	case cell == "." || cell == "..":
		return "", errors.New("would lead to another path than the step names")
	}
	return url.PathEscape(cell), nil
}
