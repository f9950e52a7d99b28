package traffic

import (
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	redacted = "[redacted]"
	// A value within a value, such as JSON in a form, is opened down to this depth.
	maxNesting = 3
	// A shorter value does not count as drawn at random.
	minDrawnChars = 16
	// What is found of this many names, each at most this long, is kept. Then all are forgotten.
	maxKnownNames, maxKnownNameBytes = 1024, 80
	jsonString                       = `"(?:[^"\\]|\\.)*"`
)

var (
	wordBreak  = regexp.MustCompile(`([a-z])([A-Z\d])|[^a-zA-Z\d]+`)
	secretName = regexp.MustCompile(`pass ?(word|wd|phrase|code)|secret\b|token(\b|s\b)|api ?key|[cx]srf|credential|signature|authorization|cookie|sess(ion)? ?id|assertion|` +
		`(private|access|subscription|auth|session|functions) ?key|card ?(number|num\b|no\b)|(code|oauth) verifier|saml ?response|` +
		`(verif(y|ication)|security|one ?time|sms|login|reset|recovery|backup|access|mfa|2 ?fa|oob) ?code|\b(pass|pwd?|pin|sig|sid|auth|authentication|jwt|bearer|t?otp|cvv|cvc)\b`)
	// aboutSecret names say something of a credential, and hold none.
	aboutSecret = regexp.MustCompile(`^access control |\b(type|expires|expiry|at|in|count|length|hint|url|uri|endpoint|name|user|username|policy|required|enabled|methods?|error|message|email|(page|next|continuation|pagination) ?token|(max|total|input|output|prompt|completion) tokens)$`)
	// vagueName may be that of a credential, or of a country or an error. The value decides.
	vagueName  = regexp.MustCompile(`\b(key|code|session|ticket|nonce)$`)
	looksDrawn = regexp.MustCompile(`^\S*(\d\S*[a-z]|[a-z]\S*\d)\S*$`)

	userInfo    = regexp.MustCompile(`(://[^/:@\s"]*:)[^/@\s"]+@`)
	webToken    = regexp.MustCompile(`eyJ[\w-]{6,}\.[\w-]{6,}\.[\w-]*`)
	formPair    = regexp.MustCompile(`(?:^|[?&#;])([\w.%\[\]$+:-]{1,80})=([^&#\s"<>\\]+)`)
	wholePair   = regexp.MustCompile(`(?:^|&)([^=&]{1,200})=([^&]+)`)
	jsonPair    = regexp.MustCompile(`"([^"\\\n]{1,80})"\s*:\s*(` + jsonString + `|-?\d[\d.]*|\[\s*(?:` + jsonString + `\s*,?\s*)+\])`)
	jsonStrings = regexp.MustCompile(jsonString)
	jsonNamed   = regexp.MustCompile(`"(?:name|key)"\s*:\s*"([^"\\]{1,80})"\s*,\s*"value"\s*:\s*"((?:[^"\\]|\\.)+)"`)
	jsonWrapped = regexp.MustCompile(`"([^"\\\n]{1,80})"\s*:\s*\{[^{}]{0,200}?"value"\s*:\s*"((?:[^"\\]|\\.)+)"`)
	formPart    = regexp.MustCompile(`(?s); name="([^"]{1,200})"[^\r]*\r\n(?:[^\r]+\r\n)*\r\n(.*?)\r\n--`)
	element     = regexp.MustCompile(`<(?:\w+:)?([\w-]{1,80})(?:\s[^<>]*)?>([^<]+)</`)
	fieldTag    = regexp.MustCompile(`(?i)<(?:input|meta)\s[^>]*>`)
	attribute   = regexp.MustCompile(`\s([\w-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)`)
	cookiePair  = regexp.MustCompile(`(^|; )([^=;]*=)?[^;]*`)
	authScheme  = regexp.MustCompile(`(?i)^(basic|bearer|digest|token|negotiate|ntlm|dpop) `)
)

// isSecret says whether a value under a name is a credential.
func isSecret(name, value string) bool { return secrecyOf(name).hides(value) }

// IsCredential says whether the value of a header or of an address's parameter is one.
func IsCredential(name, value string) bool {
	return isSecret(unescape(name), value) || webToken.MatchString(value)
}

// secrecy is what a name says of its values.
type secrecy struct{ always, ifDrawn bool }

// knownNames keeps what was found of names, since a long list has the same few in each item.
var knownNames = struct {
	sync.Mutex
	secrecy map[string]secrecy
}{secrecy: map[string]secrecy{}}

func secrecyOf(name string) secrecy {
	if len(name) > maxKnownNameBytes {
		return judgeName(name)
	}
	knownNames.Lock()
	defer knownNames.Unlock()
	found, known := knownNames.secrecy[name]
	if known {
		return found
	}
	if len(knownNames.secrecy) == maxKnownNames {
		clear(knownNames.secrecy)
	}
	found = judgeName(name)
	knownNames.secrecy[strings.Clone(name)] = found // The name may be a part of a large text.
	return found
}

func judgeName(name string) secrecy {
	words := strings.TrimSpace(strings.ToLower(wordBreak.ReplaceAllString(name, "$1 $2")))
	return secrecy{always: secretName.MatchString(words) && !aboutSecret.MatchString(words), ifDrawn: vagueName.MatchString(words)}
}

func (s secrecy) hides(value string) bool {
	return s.always && value != "" || s.ifDrawn && isDrawn(value)
}

func isDrawn(value string) bool { return len(value) >= minDrawnChars && looksDrawn.MatchString(value) }

// Redactor takes credentials out of a record's texts. It is the function that
// masks the client's own secrets, which runs first and on whole texts.
type Redactor func(string) string

// Text redacts a URL or a line that may hold one.
func (mask Redactor) Text(text string) string { return redactText(mask(text), maxNesting) }

// Sent returns a request's headers.
func (mask Redactor) Sent(r *Record) []Header { return mask.headers(r.sent) }

// Received returns the headers of its response.
func (mask Redactor) Received(r *Record) []Header { return mask.headers(r.received) }

// headers keeps the names of cookies, their attributes and the scheme of an authorization, which explain many failures.
func (mask Redactor) headers(block headerBlock) []Header {
	headers := block.list()
	for i, h := range headers {
		value := mask(h.Value)
		switch name := strings.ToLower(h.Name); {
		case name == "cookie":
			value = redactCookies(value)
		case name == "set-cookie":
			cookie, _, _ := strings.Cut(value, ";")
			value = redactCookies(cookie) + value[len(cookie):]
		case isSecret(h.Name, value):
			value = authScheme.FindString(value) + redacted
		default:
			value = redactText(value, maxNesting)
		}
		headers[i] = Header{mask(h.Name), value}
	}
	return headers
}

func redactCookies(line string) string { return cookiePair.ReplaceAllString(line, "${1}${2}"+redacted) }

// body redacts a text of a media type.
func (mask Redactor) body(text, mediaType string) string {
	text = mask(text)
	switch {
	case strings.Contains(mediaType, "javascript") && !strings.HasPrefix(text, "{"), mediaType == "text/css":
		return text // In code, password=x is no credential.
	case mediaType == "application/x-www-form-urlencoded" && !strings.HasPrefix(text, "{"):
		return redactForm(wholePair, text, maxNesting)
	case strings.HasPrefix(mediaType, "multipart/"):
		text = replaceValues(formPart, text, redactValue)
	case strings.Contains(mediaType, "html"):
		text = fieldTag.ReplaceAllStringFunc(text, redactField)
	case strings.Contains(mediaType, "xml"):
		text = replaceValues(element, text, redactValue)
	}
	return redactText(text, maxNesting)
}

// redactText looks for pairs by their shape and parses no whole document, so that it
// finds them in lines of JSON, in a page's scripts and under a wrong media type too.
func redactText(text string, depth int) string {
	if depth == 0 {
		return text
	}
	if strings.Contains(text, `":`) || strings.Contains(text, `" :`) {
		text = replaceValues(jsonPair, text, func(name, value string) string { return redactJSON(secrecyOf(name), value, depth) })
		if strings.Contains(text, `"value"`) {
			text = replaceValues(jsonWrapped, replaceValues(jsonNamed, text, redactValue), redactValue)
		}
	}
	if strings.Contains(text, "=") {
		text = redactForm(formPair, text, depth)
	}
	return webToken.ReplaceAllString(userInfo.ReplaceAllString(text, "${1}"+redacted+"@"), redacted)
}

func redactValue(name, value string) string {
	if isSecret(name, value) {
		return redacted
	}
	return value
}

func redactForm(pair *regexp.Regexp, text string, depth int) string {
	return replaceValues(pair, text, func(name, value string) string {
		plain := unescape(value)
		if isSecret(unescape(name), plain) {
			return redacted
		}
		if inner := redactText(plain, depth-1); inner != plain {
			return strings.ReplaceAll(url.QueryEscape(inner), url.QueryEscape(redacted), redacted)
		}
		return value
	})
}

// unescape leaves a text as it is if its escapes are broken.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

// redactJSON takes a string, a number or a list of strings.
func redactJSON(name secrecy, value string, depth int) string {
	if value[0] == '[' {
		return jsonStrings.ReplaceAllStringFunc(value, func(item string) string {
			if strings.Contains(item, " ") && !authScheme.MatchString(item[1:]) {
				return item // A sentence in a list is what a server has against a field.
			}
			return redactJSON(name, item, depth)
		})
	}
	if name.hides(strings.Trim(value, `"`)) {
		return `"` + redacted + `"`
	}
	var plain string
	if strings.Contains(value, `\`) && cdpconn.Decode([]byte(value), &plain) == nil {
		if inner := redactText(plain, depth-1); inner != plain {
			return string(cdpconn.Quote(inner))
		}
	}
	return value
}

// redactField takes an input or meta tag, where a page keeps its CSRF token.
func redactField(tag string) string {
	var names []string
	for _, m := range attribute.FindAllStringSubmatch(tag, -1) {
		if strings.EqualFold(m[1], "name") || strings.EqualFold(m[1], "id") || strings.EqualFold(m[1], "type") {
			names = append(names, m[2])
		}
	}
	return replaceValues(attribute, tag, func(key, value string) string {
		for _, name := range names {
			if (strings.EqualFold(key, "value") || strings.EqualFold(key, "content")) && isSecret(name, strings.Trim(value, `"'`)) {
				return `"` + redacted + `"`
			}
		}
		return value
	})
}

// replaceValues replaces the second group of each match, whose first group is a name.
func replaceValues(pair *regexp.Regexp, text string, replace func(name, value string) string) string {
	var out strings.Builder
	done := 0
	for _, m := range pair.FindAllStringSubmatchIndex(text, -1) {
		value := text[m[4]:m[5]]
		if replaced := replace(text[m[2]:m[3]], value); replaced != value {
			out.WriteString(text[done:m[4]])
			out.WriteString(replaced)
			done = m[5]
		}
	}
	return out.String() + text[done:]
}
