// Package redact is the one home of credentials: which names and shapes mark one, and what stands
// in its place in a reply, the CDP log, a HAR file, a flow and a report. It knows nothing of browsers or files.
package redact

import (
	"regexp"
	"strings"
	"sync"
)

const (
	// A shorter value does not count as drawn at random.
	minDrawnChars = 16
	// What is found of this many names, each at most this long, is kept. Then all are forgotten.
	maxKnownNames, maxKnownNameBytes = 1024, 80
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
)

// isSecret says whether a value under a name is a credential.
func isSecret(name, value string) bool { return secrecyOf(name).hides(value) }

// IsCredential says whether the value of a header or of an address's parameter is one.
func IsCredential(name, value string) bool {
	return isSecret(Unescape(name), value) || strings.Contains(value, "eyJ") && webToken.MatchString(value) || Cards(value) != value
}

// IsSecretMember says whether a member of a JSON object is a credential, or under a credential's name holds more of them.
func IsSecretMember(name string, value []byte) bool {
	switch found := secrecyOf(name); value[0] {
	case 't', 'f', 'n':
		return false
	case '"':
		return found != secrecy{} && found.hides(string(value[1:max(1, len(value)-1)]))
	default:
		return found.always
	}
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
