package secret

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/redact"
)

func TestRedactReply(t *testing.T) {
	for line, masked := range map[string]bool{
		`Page "In" http://shop.test/?token=dummy (controls only)`: true,
		`url: #token=dummy`:       true,
		`[URL: /?token=dummy]`:    true,
		`console log: ?pwd=dummy`: true,
		`tab: page_name=main "shop.test/?token=dummy" http://ana:dummy@shop.test/`: true,
		`stopped at step 2: expect: the address is /?token=dummy`:                  true,
		`  - link "Out" [url=/out?token=dummy] [current] [ref=e2]`:                 true,
		`~ link "Out" [url=/out] [ref=e2] (was "In" [url=/in?token=dummy])`:        true,
		`my flows/a.flow:3: expect: the address is /?token=dummy`:                  true,
		`+ ref: e2  role: link  name: "Out"  url: "/?token=dummy"`:                 true,

		`- text: Share /join?token=dummy`:                 false,
		`- textbox [ref=e3]: [url=/join?token=dummy]`:     false,
		`~ text: Gone (was "[url=/join?token=dummy] in")`: false,
		`result: "/join?token=dummy"`:                     false,
		`Share /join?token=dummy`:                         false,
	} {
		want := line
		if masked {
			want = strings.ReplaceAll(line, "dummy", "***")
		}
		require.Equal(t, "a\n"+want+"\nb", redactReply("a\n"+line+"\nb", redact.Addresses, strings.ToUpper))
	}
}
