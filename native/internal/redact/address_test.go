package redact

import (
	"cmp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAddresses(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"/in?user=ana&password=dummy-pw&page=2", "/in?user=ana&password=***&page=2"},
		{"/in?user%5Bpassword%5D=dummy", "/in?user%5Bpassword%5D=***"},
		{"/cb#access_token=dummy&token_type=bearer", "/cb#access_token=***&token_type=bearer"},
		{"/#/reset?token=dummy", "/#/reset?token=***"},
		{"/cb?code=4/0Adummy1dummy2dummy3", "/cb?code=***"},
		{"/cb?code=DUMMYCODE&state=xyz", "/cb?code=***&state=xyz"},
		{"/v?otp=739184&verificationCode=739184&pin=7391", "/v?otp=***&verificationCode=***&pin=***"},
		{"/a;jsessionid=DUMMY", "/a;jsessionid=***"},
		{"/a?next=%2Fin%3Fpassword%3Ddummy&b=1", "/a?next=%2Fin%3Fpassword%3D***&b=1"},
		{"/a?next=/in?password=dummy", "/a?next=/in?password=***"},
		{"/a?t=eyJhbGciOiJ.eyJzdWIiOiI.c2ln", "/a?t=***"},
		{"http://ana:dum@my@shop.test/a@b", "http://ana:***@shop.test/a@b"},
		{"https://dummy1dummy2dummy3@shop.test/", "https://***@shop.test/"},
		{`"a \"/x?token=dummy\" b"`, `"a \"/x?token=***\" b"`},
		{`/x?token=dum\\my\nnext`, `/x?token=***\nnext`},
		{"[URL: /x?token=dummy]", "[URL: /x?token=***]"},
		{"/x?token=dum…", "/x?token=***"},

		{text: "/s?q=password&page=2&code=US&key=name&sort=pin"},
		{text: "/s?code=US&state=CA"},
		{text: "/s?code=560001&state=Karnataka"},
		{text: "/s?pageToken=CAoQAA12&author=ana&auth=1&pin=true&password="},
		{text: "/s?password_reset_email=ana%40shop.test"},
		{text: "http://shop.test:3000?to=ana@shop.test http://ana@shop.test/"},
		{text: "http://ana:{{PW}}@shop.test/?password={{PW}}&token=[redacted]"},
	} {
		want := cmp.Or(c.want, c.text)
		require.Equal(t, want, Addresses(c.text))
		require.Equal(t, want, Addresses(want))
	}
}

func TestHasMaskedCredential(t *testing.T) {
	for address, want := range map[string]bool{
		"/in?password=***": true, "/cb?code=***": true, "http://ana:***@shop.test": true,
		"/s?q=***": false, "/s?q=***&token=dummy": false, "/in?password=dummy": false, "": false,
	} {
		require.Equal(t, want, HasMaskedCredential(address), address)
	}
}

func TestNamesAreJudgedAlikePastTheLimitOfKnownOnes(t *testing.T) {
	for i := range 2 * maxKnownNames {
		require.False(t, isSecret("page"+strconv.Itoa(i), "dummy"))
		require.True(t, isSecret("password", "dummy"))
	}
	require.True(t, isSecret(strings.Repeat("a", maxKnownNameBytes)+"_token", "dummy"))
	require.LessOrEqual(t, len(knownNames.secrecy), maxKnownNames)
}
