package ax

import "strings"

// Undoubled shortens a text of the element's that a picture's description and its caption have
// doubled, as in "Edit Edit". Words that the page itself writes twice stay.
func (e *Element) Undoubled(text string) string {
	const maxCaptionBytes = 80
	for at := 1; e.Chars > 0 && at < maxCaptionBytes && 2*at < len(text); at++ {
		rest := text[at+1:]
		if text[at] != ' ' || !strings.HasPrefix(rest, text[:at]) || len(rest) > at && rest[at] != ' ' {
			continue
		}
		if written := e.Text(2*len(text), func(e *Element) bool { return e.Role == "img" }); strings.EqualFold(written, rest) {
			return rest
		}
	}
	return text
}
