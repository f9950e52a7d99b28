package redact

import (
	"net/url"
	"regexp"
	"strings"
)

const (
	// Stars stands for a credential in an address. It needs no escape in a URL, a snapshot or JSON.
	Stars = "***"
	// A shorter value, such as the 1 of auth=1, is a setting.
	minCredentialChars = 3
	minGrantChars      = 6
)

var (
	// A value takes an escape as a whole, and ends before that of a quote or a line break.
	addressPair = regexp.MustCompile(`[?&#;]([\w.%\[\]\\$+:-]{1,80})=((?:[^&#\s"<>\\]|\\[^\s"n])+)`)
	addressUser = regexp.MustCompile(`://([^/?#:@\s"]*)(:[^/?#\s"]+)?@`)
	// noCredential matches a setting, and what stands for a value that was masked before.
	noCredential = regexp.MustCompile(`^(?i:true|false|null|none|yes|off)$|^(\{\{\w+\}\}|\[(redacted|token)\])\W*$`)
	oauthState   = regexp.MustCompile(`[?&#]state=`)
)

// Addresses puts Stars in place of the credentials of each address in a text: in its
// query, in its fragment and before its host. It masks card numbers too. The text may be escaped as a reply's is.
func Addresses(text string) string { return Cards(maskAddresses(text, maxNesting)) }

// HasMaskedCredential says whether an address came from Addresses, and so no longer works.
func HasMaskedCredential(address string) bool {
	filled := strings.ReplaceAll(address, Stars, strings.Repeat("a1", minDrawnChars))
	emptied := strings.ReplaceAll(address, Stars, "")
	return maskedCard.MatchString(address) || strings.Count(Addresses(filled), Stars) > strings.Count(Addresses(emptied), Stars)
}

func maskAddresses(text string, depth int) string {
	if depth == 0 {
		return text
	}
	if strings.Contains(text, "=") && strings.ContainsAny(text, "?&#;") {
		isRedirect := oauthState.MatchString(text)
		text = replaceValues(addressPair, text, func(name, value string) string {
			value, bracket := cutBracket(value)
			if isRedirect && name == "code" && isGrant(value) {
				return Stars + bracket
			}
			return maskParameter(name, value, depth) + bracket
		})
	}
	if strings.Contains(text, "@") {
		text = addressUser.ReplaceAllStringFunc(text, maskUser)
	}
	if strings.Contains(text, "eyJ") {
		text = webToken.ReplaceAllString(text, Stars)
	}
	return text
}

// cutBracket takes off a last bracket that closes one before the address.
func cutBracket(text string) (value, bracket string) {
	if strings.ContainsAny(text, `[(\`) {
		return text, ""
	}
	value = strings.TrimRight(text, "])")
	return value, text[len(value):]
}

// isGrant says whether a code beside a state is OAuth's, and not that of a country or a district.
func isGrant(code string) bool {
	return len(code) >= minGrantChars && strings.Trim(code, "0123456789") != "" && !noCredential.MatchString(code)
}

func maskParameter(name, value string, depth int) string {
	plain := Unescape(value)
	if len(plain) < minCredentialChars || noCredential.MatchString(plain) {
		return value
	}
	if isSecret(Unescape(name), plain) {
		return Stars
	}
	// The value may be an address itself, such as that of the page to return to.
	switch inner := maskAddresses(plain, depth-1); {
	case inner == plain:
		return value
	case plain == value:
		return inner
	default:
		return strings.ReplaceAll(url.QueryEscape(inner), url.QueryEscape(Stars), Stars)
	}
}

// maskUser masks the password before a host, and a token that stands in the user's place.
func maskUser(part string) string {
	found := addressUser.FindStringSubmatch(part)
	user, password := found[1], found[2]
	if isDrawn(user) && !strings.Contains(user, "%40") {
		user = Stars
	}
	if password != "" && !strings.HasPrefix(password, ":{{") {
		password = ":" + Stars
	}
	return "://" + user + password + "@"
}
