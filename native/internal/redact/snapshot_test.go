package redact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSnapshot(t *testing.T) {
	for line, masked := range map[string]bool{
		`Page "In" http://shop.test/?token=dummy (controls only)`: true,
		`url: #token=dummy`:    true,
		`[URL: /?token=dummy]`: true,
		`  - link "Out" [url=/out?token=dummy] [current] [ref=e2]`:          true,
		`~ link "Out" [url=/out] [ref=e2] (was "In" [url=/in?token=dummy])`: true,
		`+ ref: e2  role: link  name: "Out"  url: "/?token=dummy"`:          true,

		`- text: Share /join?token=dummy`:                 false,
		`- textbox [ref=e3]: [url=/join?token=dummy]`:     false,
		`~ text: Gone (was "[url=/join?token=dummy] in")`: false,
		`Share /join?token=dummy`:                         false,
	} {
		want := line
		if masked {
			want = strings.ReplaceAll(line, "dummy", "***")
		}
		require.Equal(t, "a\n"+want+"\nb", new(Typed).Snapshot("a\n"+line+"\nb"))
	}
}
