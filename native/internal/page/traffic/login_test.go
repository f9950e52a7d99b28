package traffic

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestChallenges(t *testing.T) {
	for header, want := range map[string]*Challenge{
		`Basic realm="Staging", charset="UTF-8"`: {Realm: "Staging"},
		`Bearer, digest realm="a", nonce="1"`:    {Realm: "a"},
		"Negotiate\nNTLM":                        {},
		`Bearer realm="basic api"`:               nil,
		"xBasic":                                 nil,
		"":                                       nil,
	} {
		require.Equal(t, want, challengeOf("", 401, header), header)
	}
	require.Nil(t, challengeOf("", 200, "Basic"))
}

func TestCutLogin(t *testing.T) {
	for address, want := range map[string][4]string{
		"http://ana:p%40s:1@a.test:80/x#50%": {"http://a.test:80/x#50%", "http://a.test", "ana", "p@s:1"},
		"https://ana:5%@b@A.test:8443":       {"https://A.test:8443", "https://a.test:8443", "ana", "5%@b"},
	} {
		rest, login := CutLogin(address)
		require.Equal(t, want, [4]string{rest, login.origin, login.user, login.password})
	}
	for _, address := range []string{"http://a.test/@ana", "http://a.test?to=a@b", `http://a.test\@b.test`, "data:,a@b"} {
		rest, login := CutLogin(address)
		require.Equal(t, address, rest)
		require.Nil(t, login)
	}
}

func TestHostsReadAnAddressAsABrowserDoes(t *testing.T) {
	hosts := Hosts{Client: []string{"a.test"}}
	for address, allowed := range map[string]bool{
		"http://a.test/#50%": true, "http://a.test/%zz": true, "http://b.test:1@a.test/": true, `http://a.test\@b.test`: true,
		"http://a.test@b.test/": false, `http://b.test\@a.test`: false, "HTTP:b.test": false, "http:///b.test": false, "http://b.test#@a.test": false,
	} {
		require.Equal(t, allowed, hosts.Allow(address), address)
	}
}
