package redact

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	// Redacted stands for a credential in a request or a response.
	Redacted = "[redacted]"
	// A value within a value, such as JSON in a form, is opened down to this depth.
	maxNesting = 3
	jsonString = `"(?:[^"\\]|\\.)*"`
)

var (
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

// Redactor takes credentials out of the texts of requests and responses. It is the function that
// masks the client's own secrets, which runs first and on whole texts.
type Redactor func(string) string

// Text redacts a URL or a line that may hold one.
func (mask Redactor) Text(text string) string { return Text(mask(text)) }

// Text is Redactor.Text for a text whose client is not known.
func Text(text string) string { return Cards(redactText(text, maxNesting)) }

// Header redacts a header's value. It keeps the names of cookies, their attributes and the scheme of an authorization, which explain many failures.
func (mask Redactor) Header(name, value string) string {
	value = mask(value)
	switch {
	case strings.EqualFold(name, "cookie"):
		return Cookies(value)
	case strings.EqualFold(name, "set-cookie"):
		cookie, _, _ := strings.Cut(value, ";")
		return Cookies(cookie) + value[len(cookie):]
	case isSecret(name, value):
		return authScheme.FindString(value) + Redacted
	}
	return Text(value)
}

// Cookies redacts the values in a Cookie header.
func Cookies(line string) string { return cookiePair.ReplaceAllString(line, "${1}${2}"+Redacted) }

// Anywhere masks a text of no known format, which may be an address, a form or JSON, or may quote one.
func Anywhere(text string) string { return Addresses("&" + redactJSONPairs(text, maxNesting))[1:] }

// Body redacts a text of a media type.
func (mask Redactor) Body(text, mediaType string) string {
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
	text = redactJSONPairs(text, depth)
	if strings.Contains(text, "=") {
		text = redactForm(formPair, text, depth)
	}
	return webToken.ReplaceAllString(userInfo.ReplaceAllString(text, "${1}"+Redacted+"@"), Redacted)
}

func redactJSONPairs(text string, depth int) string {
	if strings.Contains(text, `":`) || strings.Contains(text, `" :`) {
		text = replaceValues(jsonPair, text, func(name, value string) string { return redactJSON(secrecyOf(name), value, depth) })
		if strings.Contains(text, `"value"`) {
			text = replaceValues(jsonWrapped, replaceValues(jsonNamed, text, redactValue), redactValue)
		}
	}
	return text
}

func redactValue(name, value string) string {
	if isSecret(name, value) {
		return Redacted
	}
	return Cards(value)
}

func redactForm(pair *regexp.Regexp, text string, depth int) string {
	return replaceValues(pair, text, func(name, value string) string {
		plain := Unescape(value)
		if isSecret(Unescape(name), plain) {
			return Redacted
		}
		if inner := redactText(plain, depth-1); inner != plain {
			return strings.ReplaceAll(url.QueryEscape(inner), url.QueryEscape(Redacted), Redacted)
		}
		return Cards(value)
	})
}

// Unescape decodes a part of a query, and leaves it as it is if its escapes are broken.
func Unescape(text string) string {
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
		return `"` + Redacted + `"`
	}
	if value[0] == '"' { // Stars in a number would break the JSON, and a long number is an id.
		value = Cards(value)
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
				return `"` + Redacted + `"`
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
