package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTickingOf(t *testing.T) {
	for want, pairs := range map[Ticking][][2]string{
		Aged: {
			{"Now 10:41:59", "Now 10:42:00"}, {"Saved 59 minutes ago", "Saved an hour ago"}, {"just now", "a minute ago"},
			{"3 s ago, due in 9 s", "40 s ago, due in 9 s"},
		},
		Ticked: {
			{"Limit 30 seconds", "Limit 31 seconds"}, {"0:59", "0:58"}, {"Resend in 28", "Resend in 27"}, {"10:41", "10:42"},
			{"23 hours ago", "yesterday"}, {"vor 6 Tagen", "vor einer Woche"},
		},
		Ran: {{"Limit 30 seconds", "Limit 45 seconds"}, {"Up 0:00:10", "Up 0:07:31"}, {"Retry (9s)", "Retry"}},
		Set: {
			{"Backup 3 days ago", "Backup 2 seconds ago"}, {"an hour ago", "2 minutes ago"}, {"yesterday", "just now"},
			{"Starts 10:05", "Starts 11:20"}, {"2 months", "3 months"}, {"Open 0:59", "Closed 0:58"},
		},
	} {
		for _, pair := range pairs {
			assert.Equal(t, want, TickingOf(pair[0], pair[1]), "%q to %q", pair[0], pair[1])
		}
	}
}

func TestSameButMilliseconds(t *testing.T) {
	assert.True(t, SameButMilliseconds("Page: 8ms Template: 7.5 ms", "Page: 19ms Template: 17 ms"))
	assert.False(t, SameButMilliseconds("3 items in 8ms", "4 items in 8ms"))
	assert.False(t, SameButMilliseconds("3 msgs", "4 msgs"))
}
