package redact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var noSecrets = Redactor(func(text string) string { return text })

// sides gives a text in which «this» is a credential: as it is sent, and as it is shown.
func sides(text string) (sent, shown string) {
	for i, part := range strings.FieldsFunc(" "+text, func(r rune) bool { return r == '«' || r == '»' }) {
		sent += part
		if i%2 == 1 {
			part = Redacted
		}
		shown += part
	}
	return sent[1:], shown[1:]
}

func TestRedactedHeaders(t *testing.T) {
	for _, line := range []string{
		"Authorization: Bearer «abc»", "authorization: «abc def»", "Proxy-Authorization: Basic «YTpi»", "Cookie: sid=«1»; theme=«dark»; «bare»",
		"Set-Cookie: sid=«a=b»; Path=/; SameSite=Lax", "X-API-Key: «k»", "apikey: «k»", "X-CSRFToken: «t»", "X-XSRF-TOKEN: «t»", "X-Auth: «t»",
		"Ocp-Apim-Subscription-Key: «k»", "X-Amz-Security-Token: «t»", "Location: /in?next=%2F&access_token=«t»#id_token=«u»",
		"Access-Control-Allow-Credentials: true", "Access-Control-Allow-Headers: authorization", `WWW-Authenticate: Bearer error="invalid_token"`, "X-Author: Ana",
	} {
		sent, shown := sides(line)
		name, value, _ := strings.Cut(sent, ": ")
		require.Equal(t, shown, name+": "+noSecrets.Header(name, value))
	}
}

func TestRedactedTexts(t *testing.T) {
	for mediaType, texts := range map[string][]string{
		"": {
			"https://ana:«pw»@a.test/x?q=rye&token=«t»&api_key=«k»&page=2", "/x?code=AT&key=name&monkey=1&passenger=2", "/cb?code=«4a7f00b2c9d1e8f3aa»&state=x",
			"/x?user%5Bpassword%5D=«p»", "/x?next=%2Fy%3Ftoken%3D«t»", "/x;jsessionid=«A1»", "see «eyJhbGciOi.eyJzdWIiOi.c2ln» here",
		},
		"application/x-www-form-urlencoded": {
			`user=ana&password=«a "b" #c»&csrfmiddlewaretoken=«t»&pw=«x»`, "password=&new_password2=«b»", "v=%7B%22password%22%3A%22«p»%22%7D", `{"password":"«p»"}`,
		},
		"application/json": {
			`{"user": {"name": "ana", "password" : "«a\"b»"}, "accessToken":"«t»", "token_type":"Bearer", "client_secret":"«s»"}`,
			`{"rye": 17, "code": "VALIDATION_FAILED_2", "max_tokens": 9, "hasPassword": true, "secretary": "Ben"}`,
			`{"errors":{"password":["is too short"]},"tokens":["«a»","«b»"]}`, `[{"name":"password","value":"«p»"},{"name":"user","value":"ana"}]`,
			`{"token":{"value":"«t»"}}`, `{"body":"{\"password\":\"«p»\"}"}`, `{"url":"/x?token=«t»"}` + "\n" + `{"pin":"«1»"}`,
		},
		"multipart/form-data": {"--b\r\nContent-Disposition: form-data; name=\"user\"\r\n\r\nana\r\n--b\r\nContent-Disposition: form-data; name=\"password\"\r\n\r\n«p q»\r\n--b--"},
		"text/html":           {`<meta name="csrf-token" content="«t»"><input value="«t»" name=_token><input name=q value=rye><a href="/x?token=«t»">Password</a>`},
		"text/xml":            {"<login><user>ana</user><w:Password Type=\"text\">«p»</w:Password></login>"},
		"text/javascript":     {"a;password=b.value"},
	} {
		for _, text := range texts {
			sent, shown := sides(text)
			require.Equal(t, shown, noSecrets.Body(sent, mediaType))
		}
	}
	require.JSONEq(t, `{"otp":"[redacted]"}`, noSecrets.Body(`{"otp":123456}`, "application/json"))
}

func TestSecretsAreMaskedWhole(t *testing.T) {
	mask := Redactor(strings.NewReplacer("a&b", "{{PW}}").Replace)
	require.Equal(t, "/x?password=[redacted]&q={{PW}}", mask.Text("/x?password=a&b&q=a&b"))
}

func BenchmarkRedactAMegabyteOfJSON(b *testing.B) {
	text := strings.Repeat(`{"name":"rye","count":1234567},`, 1<<15)
	for b.Loop() {
		noSecrets.Body(text, "application/json")
	}
}
