package storage

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func fileWith(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), fileName)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

const sampleState = `{
  "cookies": [{"name": "id", "value": "é", "url": "https://shop.example/cart/list"}],
  "origins": [{"origin": "https://Shop.example:443/", "localStorage": [{"name": "a", "value": "\ud800<"}]}]
}`

func TestAFileReadsAsPeopleSaveIt(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sampleState)
	require.NoError(t, err)
	for _, content := range []string{sampleState, "\ufeff" + sampleState, strings.ReplaceAll(sampleState, "\n", "\r\n"), wide} {
		require.True(t, IsState([]byte(content)))
		s, err := ReadFile(fileWith(t, content))
		require.NoError(t, err)
		require.Equal(t, []Cookie{{Name: new("id"), Value: new("é"), Domain: "shop.example", Path: "/cart", Secure: true}}, s.Cookies)
		require.Equal(t, `[{"origin":"https://shop.example","localStorage":[{"name":"a","value":"\ud800<"}]}]`, string(encode(s.Origins)))
	}
}

func TestABrokenFileIsExplainedWithoutItsValues(t *testing.T) {
	cookie := func(more string) string { return `{"cookies": [{"name": "id", "value": "hush"` + more + `}]}` }
	for content, cause := range map[string]string{
		"":                                    "it is empty",
		"{\n\"cookies\": [":                   "breaks off in line 2",
		"{\n\"cookies\": [],\nhush}":          "line 3 is not valid JSON",
		"{\"cookies\": [\"hush\xe9\"]}":       "not UTF-8",
		`[{"name": "id"}]`:                    "not a storageState",
		`{"name": "package"}`:                 "not a storageState",
		`{"cookies": [{"value": 7700}]}`:      "cookies.value cannot be a JSON number",
		`{"cookies": [{"name": "id"}]}`:       `cookie 1 ("id") has no value`,
		`{"origins": [{"origin": "a.test"}]}`: "origin 1 is not an http",
		`{"cookies": [{"value": "hush"}]}`:    "cookie 1 has no name",
		cookie(""):                            "needs a domain",
		cookie(`, "domain": "a.test", "expires": 1900000000000`):                       "seconds since 1970",
		cookie(`, "domain": "a.test", "sameSite": "hush"`):                             "Strict, Lax or None",
		`{"origins": [{"origin": "http://a.test"}, {"origin": "http://a.test:80"}]}`:   "http://a.test twice",
		`{"origins": [{"origin": "http://a.test", "localStorage": [{"name": "id"}]}]}`: "item 1 of http://a.test",
		`{"cookies": [` + strings.Repeat("{},", maxCookies) + `{}]}`:                   "the limit is 10000",
		`{"cookies": ` + strings.Repeat("[", 20_000):                                   "not valid JSON",
	} {
		_, err := ReadFile(fileWith(t, content))
		require.ErrorContains(t, err, cause)
		require.NotRegexp(t, "hush|7700", err.Error())
		require.False(t, IsState([]byte(content)))
	}
	huge := fileWith(t, "")
	require.NoError(t, os.Truncate(huge, maxFileBytes+1))
	_, err := ReadFile(huge)
	require.ErrorIs(t, err, errTooLarge)
}

func TestTheFirstFormatOpensAndIsWrittenAgain(t *testing.T) {
	sample, err := os.ReadFile("testdata/logins-v1.json")
	require.NoError(t, err)
	file := loginsFile(fileWith(t, string(sample)))
	s, found, note, err := file.read()
	require.NoError(t, err)
	require.True(t, found, note)
	var r record
	require.Empty(t, r.set(s))
	require.NoError(t, r.writeTo(file))
	written, err := os.ReadFile(string(file))
	require.NoError(t, err)
	require.Equal(t, string(sample), string(written))
}

func TestACorruptFileIsSetAside(t *testing.T) {
	for _, content := range []string{"", `{"version":1,"cookies":[`, `{"cookies":[]}`} {
		path := fileWith(t, content)
		_, found, note, err := loginsFile(path).read()
		require.NoError(t, err)
		require.False(t, found)
		_, aside, _ := strings.Cut(note, "It is kept as ")
		kept, err := os.ReadFile(aside)
		require.NoError(t, err)
		require.Equal(t, content, string(kept))
		require.NoFileExists(t, path)
	}
}

func TestARecordForgetsWhatChangedLongestAgo(t *testing.T) {
	holding := func(n, chars int) Origin {
		return Origin{Origin: fmt.Sprintf("https://%d.test", n), LocalStorage: []item{{json.RawMessage(`"a"`), encode(strings.Repeat("x", chars))}}}
	}
	var r record
	for n := range maxKeptOrigins {
		require.Empty(t, r.setOrigin(holding(n, 1)))
	}
	r.unwritten = false
	require.Empty(t, r.setOrigin(holding(1, 1)))
	require.False(t, r.unwritten)
	require.Empty(t, r.setOrigin(holding(0, 2)))
	require.Contains(t, r.setOrigin(holding(-1, 1))[0], "https://1.test")
	require.Contains(t, r.setOrigin(holding(0, maxKeptBytes))[0], "over 48 MB")
	require.Len(t, r.origins, maxKeptOrigins-1)
}

func TestCachesDoNotPushOutALogin(t *testing.T) {
	var r record
	require.Equal(t, maxKeptDatabases, r.roomFor("https://0.test"))
	for n := range 8 {
		origin := fmt.Sprintf("https://%d.test", n)
		full := json.RawMessage(`"` + strings.Repeat("x", r.roomFor(origin)) + `"`)
		require.Empty(t, r.setOrigin(Origin{Origin: origin, IndexedDB: []json.RawMessage{full}}))
	}
}

func TestAVisitorOwnsTheCookiesOfItsSites(t *testing.T) {
	var v Visitor
	v.visit("https://app.shop.example")
	v.adopt(State{Cookies: []Cookie{{Domain: ".loaded.example"}}})
	want := []Cookie{{Domain: ".shop.example"}, {Domain: "id.shop.example"}, {Domain: "loaded.example"}, {Domain: "chat.example", PartitionKey: "https://shop.example"}}
	own, others := v.ownCookies(append(want, Cookie{Domain: "bank.example"}, Cookie{Domain: "myshop.example"}, Cookie{Domain: "shop.example", PartitionKey: "https://bank.example"}))
	require.Equal(t, want, own)
	require.Equal(t, 2, others)
}

func TestALargeOriginRestsOnlyAfterManyReadings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r lastReading
		for range 5 {
			r.charge(200 * time.Millisecond)
			require.False(t, r.resting())
		}
		r.charge(200 * time.Millisecond)
		require.True(t, r.resting())
		time.Sleep(2 * time.Second)
		require.False(t, r.resting())
	})
}

func TestOriginsAndSites(t *testing.T) {
	for address, want := range map[string][2]string{
		"https://app.Shop.co.uk:443/100%?a": {"https://app.shop.co.uk", "shop.co.uk"},
		"http://127.0.0.1:8080":             {"http://127.0.0.1:8080", "127.0.0.1"},
		"http://ana:pw@localhost/":          {"http://localhost", "localhost"},
		"about:blank":                       {},
		"file:///tmp/a":                     {},
	} {
		require.Equal(t, want, [2]string{originOf(address), siteOf(originOf(address))})
	}
}

func FuzzState(f *testing.F) {
	f.Add([]byte(sampleState))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := parse(data); err == nil {
			var r record
			r.set(s)
			require.Len(t, r.state().Cookies, len(s.Cookies))
		}
	})
}
