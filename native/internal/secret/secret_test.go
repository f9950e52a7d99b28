package secret

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
)

func write(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "secrets.env")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func keyring(t *testing.T, text string) *Keyring {
	k := NewKeyring(nil)
	require.NoError(t, k.Load(write(t, text)))
	return k
}

func typed(t *testing.T, k *Keyring, template, origin string) (string, error) {
	text, err := k.Parse(template)
	if err != nil {
		return "", err
	}
	revealed, _, err := k.Reveal(t.Context(), text, origin)
	return revealed, err
}

func TestParse(t *testing.T) {
	for template, want := range map[string][]Part{
		"":                      nil,
		"a{{B}}{{c_1}}d":        {{Text: "a"}, {Name: "B"}, {Name: "c_1"}, {Text: "d"}},
		"{{{{B}} {{{{{{B}}":     {{Text: "{{B}} {{"}, {Name: "B"}},
		"{{{B}}}":               {{Text: "{"}, {Name: "B"}, {Text: "}"}},
		"{{ B }} {{a.b}} {{1}}": {{Text: "{{ B }} {{a.b}} {{1}}"}},
	} {
		require.Equal(t, want, Parse(template), template)
		require.Equal(t, Parse(Escape("x"+template)), []Part{{Text: "x" + template}})
	}
}

func TestValuesAreTakenAsWritten(t *testing.T) {
	for written, want := range map[string]string{
		`dummy`:                    `dummy`,
		` dummy x  # the shop`:     `dummy x`,
		`du$HOME${A}$(b)\$c`:       `du$HOME${A}$(b)\$c`,
		`#du#m'm"y\n`:              `#du#m'm"y\n`,
		`"du $A #'my " # a remark`: `du $A #'my `,
		`'du\n"$A\'`:               `du\n"$A\`,
		"\"dum\n# my\"":            "dum\n# my",
		`dümmy=à`:                  `dümmy=à`,
	} {
		got, err := typed(t, keyring(t, "PW="+written+"\nPW_HOSTS=*"), "{{PW}}", "null")
		require.NoError(t, err)
		require.Equal(t, want, got, written)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "# The shop\n\nexport PW = \"dümmy 1\"\n\tPW_HOSTS='a.example, b.example'\n"
	windows := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{clean, strings.TrimSpace(clean), windows, string(wide)} {
		got, err := typed(t, keyring(t, text), "{{PW}}", "https://b.example")
		require.NoError(t, err)
		require.Equal(t, "dümmy 1", got)
	}
}

func TestBrokenFiles(t *testing.T) {
	const hosts = "\nPW_HOSTS=*"
	var many strings.Builder
	for i := range maxSecrets + 1 {
		fmt.Fprintf(&many, "A%d=dummy\nA%[1]d_HOSTS=*\n", i)
	}
	k := keyring(t, "PW=earlier"+hosts)
	for _, c := range [][2]string{
		{"A='x\ny'\n\ndummy", ":4: the line is not NAME=VALUE"},
		{`PW="dummy` + hosts, ":1: PW has a value that can be read in more than one way"},
		{`PW="dummy\x"` + hosts, "more than one way"},
		{`PW="dummy\""` + hosts, "more than one way"},
		{`PW='dummy'x'` + hosts, "more than one way"},
		{`PW=dummy #1` + hosts, "more than one way"},
		{`PW= # dummy` + hosts, "more than one way"},
		{"PW=dummy", ":1: PW has no hosts"},
		{"PW=dummy\nPW_HOSTS=", ":2: PW_HOSTS takes hosts"},
		{"PW=dummy\nPW_HOSTS=https://dummy.example", ":2: PW_HOSTS takes hosts"},
		{"PASS_HOSTS=*", "hosts of PASS, which the file does not have"},
		{"PW=dummy\nPW=dummy2" + hosts, ":2: PW is given on line 1 too"},
		{"PW=ab" + hosts, "from 3 to 8192 characters"},
		{"PW=otpauth://hotp/dummy?secret=GEZDGNBV" + hosts, "otpauth://totp/"},
		{"PW=otpauth://totp/x?secret=dummy-1" + hosts, "base32"},
		{"PW=otpauth://totp/dummy?secret=GEZDGNBV&period=0" + hosts, "a period from 1"},
		{"PW=otpauth://totp/dummy?secret=GEZDGNBV&algorithm=SHA224" + hosts, "unknown algorithm"},
		{"PW=otpauth://totp/dummy?secret=GEZDGNBV&Algorithm=SHA256" + hosts, "unknown algorithm"},
		{"PW=otpauth://totp/dummy?secret=GEZDGNBV&algorithm=MD5" + hosts, "algorithm MD5"},
		{"PW=otpauth://totp/dummy?secret=GEZDGNBV&period=60s" + hosts, "unknown period"},
		{"PW=otpauth://totp/dummy?secret=GEZDGNBV&amp;digits=8" + hosts, "with & alone"},
		{"PW=`dummy`" + hosts, ":1: PW has a value that starts with a backtick"},
		{"PW= “dummy”" + hosts, "curly quote"},
		{"PW=dummy\xe9" + hosts, "save it as UTF-8"},
		{many.String(), "up to 200 secrets"},
		{strings.Repeat("#", maxFileBytes+1), "limit of 1 MB"},
	} {
		err := k.Load(write(t, c[0]))
		require.ErrorContains(t, err, c[1])
		require.ErrorContains(t, err, "secrets.env")
		require.NotContains(t, err.Error(), "dummy")
	}
	require.ErrorContains(t, k.Load(t.TempDir()), "not a regular file")
	require.ErrorContains(t, k.Load(filepath.Join(t.TempDir(), "none")), "cannot be read")
	kept, err := typed(t, k, "{{PW}}", "null")
	require.NoError(t, err)
	require.Equal(t, "earlier", kept)
}

func TestHosts(t *testing.T) {
	k := keyring(t, "PW=dummy\nPW_HOSTS=*.shop.example,localhost:3000")
	for origin, refusal := range map[string]string{
		"https://shop.example": "", "https://id.shop.example:8443/login": "", "http://localhost:3000": "",
		"http://localhost:3001": `on "localhost:3001"`, "https://myshop.example": `on "myshop.example"`, "https://shop.example@other.example/": `on "other.example"`,
		"null": "in a document that has no host", "about:blank": "in a document", "file://": "in a document", "": "in a document",
	} {
		if _, err := typed(t, k, "{{PW}}", origin); refusal == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "{{PW}} may not be typed "+refusal)
		}
	}
}

func TestANameOfNoSecret(t *testing.T) {
	registry := &Registry{}
	k := NewKeyring(registry)
	got, err := typed(t, k, "Dear {{name}} {{{{", "")
	require.NoError(t, err)
	require.Equal(t, "Dear {{name}} {{", got)
	_, err = typed(t, k, " {{name}}\n", "")
	require.ErrorContains(t, err, "no secret {{name}}; this client has no secrets file")
	for template, refused := range map[string]bool{"x{{PW}}1": true, "x{{{{PW}}1": false} {
		text, err := k.Parse(template)
		require.NoError(t, err)
		require.Equal(t, refused, k.AsSecret(text) != nil, template)
	}
	require.NoError(t, NewKeyring(registry).Load(write(t, "PW=dummy\nPW_HOSTS=*")))
	_, err = typed(t, k, "password: {{PW}}", "")
	require.ErrorContains(t, err, "no secret {{PW}}", "that is how another client's value is shown")
	_, err = typed(t, keyring(t, "PW=dummy\nPW_HOSTS=*"), "{{name}}", "")
	require.EqualError(t, err, "there is no secret {{name}}; the secrets are PW. To type it as it is, write {{{{name}}")
}

// The key and the codes are those of RFC 6238, appendix B.
func TestOneTimeCodes(t *testing.T) {
	const seed = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ"
	k := keyring(t, "OTP=otpauth://totp/Shop:ana?secret="+seed+"&digits=8\nOTP_HOSTS=*")
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			at, until int64
			code      string
		}{{1111111104, 1111111104, "07081804"}, {1111111109, 1111111110, "14050471"}} {
			time.Sleep(time.Until(time.Unix(c.at, 0)))
			got, err := typed(t, k, "{{OTP}}", "")
			require.NoError(t, err)
			require.Equal(t, c.code, got)
			require.Equal(t, c.until, time.Now().Unix())
		}
	})
	require.Equal(t, "{{OTP}} {{OTP}}", k.Masker.Mask(seed+" 07081804"))
}

func TestClientsShareMasksButNotSecrets(t *testing.T) {
	r, err := NewRegistry(write(t, "ALL=dummy-all\nALL_HOSTS=*"))
	require.NoError(t, err)
	one, two := NewKeyring(r), NewKeyring(r)
	require.NoError(t, one.Load(write(t, "A=dummy-a\nA_HOSTS=*\nB=dummy-b\nB_HOSTS=*")))
	require.NoError(t, two.Load(write(t, "C=dummy-b\nC_HOSTS=*")))
	one.Masker.Add("VAR", "dummy-var")
	const text = "dummy-all dummy-a dummy-b dummy-var"
	require.Equal(t, "{{ALL}} {{A}} {{B}} {{VAR}}", one.Masker.Mask(text))
	require.Equal(t, "{{ALL}} {{A}} {{C}} dummy-var", two.Masker.Mask(text))
	got, err := typed(t, two, "{{ALL}}", "")
	require.NoError(t, err)
	require.Equal(t, "dummy-all", got)
	_, err = two.Parse("{{A}}")
	require.ErrorContains(t, err, "no secret {{A}}")

	var logged strings.Builder
	_, err = fmt.Fprint(r.Masker.Writer(&logged), "panic: dummy-a")
	require.NoError(t, err)
	require.Equal(t, "panic: {{A}}", logged.String())
}

func TestASecretWithNoHostsIsTypedNowhere(t *testing.T) {
	require.ErrorContains(t, (&Secret{Name: "PW"}).checkOrigin("https://a.test"), "may not be typed")
}
