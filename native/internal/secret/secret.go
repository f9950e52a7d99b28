package secret

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/totp"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

const (
	anyHost = "*"
	// A one-time code with less time left, or less than a third of its period, is not typed.
	minCodeLife   = 5 * time.Second
	maxCodePeriod = time.Hour
)

// Secret is a value that may be typed on some hosts.
type Secret struct {
	Name  string
	value string
	hosts []string
	// key is set if the value is an otpauth:// URL.
	key *otp.Key
}

// checkOrigin refuses a document in which the secret may not be typed, by its origin or its URL.
func (s *Secret) checkOrigin(origin string) error {
	if slices.Contains(s.hosts, anyHost) {
		return nil
	}
	where := "in a document that has no host"
	if u, err := url.Parse(origin); err == nil && (u.Scheme == "http" || u.Scheme == "https") {
		if hosts := (traffic.Hosts{Client: s.hosts}); hosts.Limited() && hosts.Allow(origin) {
			return nil
		}
		where = "on " + core.Quote(u.Host, 100)
	}
	return event.Refuse("{{%s}} may not be typed %s; %s%s allows only %s", s.Name, where, s.Name, hostsSuffix, strings.Join(s.hosts, ", "))
}

// reveal returns what to type. If a one-time code is about to lapse, it waits for the next.
func (s *Secret) reveal(ctx context.Context) (string, error) {
	if s.key == nil {
		return s.value, nil
	}
	period := time.Duration(s.key.Period()) * time.Second
	at := time.Now()
	if left := period - time.Duration(at.UnixNano())%period; left < min(minCodeLife, period/3) {
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case <-time.After(left):
			at = at.Add(left)
		}
	}
	return codeAt(s.key, at)
}

// maskIn adds all that would give the secret away to a masker.
func (s *Secret) maskIn(m *redact.Masker) {
	m.Add(s.Name, s.value)
	if s.key != nil {
		m.Add(s.Name, s.key.Secret())
	}
}

func codeAt(key *otp.Key, at time.Time) (string, error) {
	return totp.GenerateCodeCustom(key.Secret(), at, totp.ValidateOpts{Period: uint(key.Period()), Digits: key.Digits(), Algorithm: key.Algorithm(), Encoder: key.Encoder()})
}

// parseKey words its own errors, since the library's quote the URL.
func parseKey(address string) (*otp.Key, error) {
	key, err := otp.NewKeyFromURL(address)
	switch {
	case err != nil || !strings.EqualFold(key.Type(), "totp"):
		return nil, errors.New("is no URL of the form otpauth://totp/LABEL?secret=KEY")
	case key.Period() == 0 || key.Period() > uint64(maxCodePeriod.Seconds()) || key.Digits() < 4 || key.Digits() > 10:
		return nil, fmt.Errorf("needs from 4 to 10 digits, and a period from 1 to %.0f seconds", maxCodePeriod.Seconds())
	}
	if err := checkParameters(key); err != nil {
		return nil, err
	}
	if _, err := codeAt(key, time.Now()); err != nil || key.Secret() == "" {
		return nil, errors.New("has no secret= in base32 in its otpauth:// URL")
	}
	return key, nil
}

// checkParameters refuses what the library would replace with its default, which gives wrong codes.
func checkParameters(key *otp.Key) error {
	_, query, _ := strings.Cut(key.URL(), "?")
	given, err := url.ParseQuery(query)
	if err != nil {
		return errors.New("has a ; or a stray % in its otpauth:// URL; part its parameters with & alone")
	}
	for _, p := range []struct{ name, read, takes string }{
		{"algorithm", key.Algorithm().String(), "SHA1, SHA256 or SHA512"},
		{"digits", key.Digits().String(), "a whole number"},
		{"period", strconv.FormatUint(key.Period(), 10), "a whole number of seconds"},
		{"encoder", string(key.Encoder()), "steam"},
	} {
		for name, values := range given {
			if strings.EqualFold(name, p.name) && slices.ContainsFunc(values, func(v string) bool { return v != "" && !strings.EqualFold(v, p.read) }) {
				return fmt.Errorf("has an unknown %s in its otpauth:// URL; %[1]s= takes %s", p.name, p.takes)
			}
		}
	}
	if key.Algorithm() == otp.AlgorithmMD5 { // Its digest is too short for RFC 4226's truncation.
		return errors.New("has the algorithm MD5 in its otpauth:// URL; algorithm= takes SHA1, SHA256 or SHA512")
	}
	return nil
}
