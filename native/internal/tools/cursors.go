package tools

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// A client can page through its latest replies that were cut.
const keptLongReplies = 8

// longReply is a reply that was cut into pages.
type longReply struct {
	id    string
	limit int
	// rests holds the text from each page on that a cursor was given for.
	rests    map[string]string
	finished bool
}

func (x *call) compose() {
	if x.result.Text != "" {
		return
	}
	parts := append(slices.Clone(x.notices), x.body)
	// A classic reply starts with its header, unless a cut would then hide the notices.
	if x.classic() && !x.result.IsError && len(strings.Join(parts, "\n")) <= x.maxChars {
		parts = slices.Insert(x.notices, 0, x.body)
	}
	text := strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "\n")
	long := &longReply{id: strings.ToLower(rand.Text()[:6]), limit: x.maxChars, rests: map[string]string{}}
	if x.page(long, text, 1); x.result.Truncated {
		x.cursors = append(x.cursors[max(0, len(x.cursors)+1-keptLongReplies):], long)
		if x.cut != nil {
			x.cut(long)
		}
	}
}

func (x *call) page(long *longReply, text string, number int) {
	var rest string
	x.result.Text, rest, x.result.NextCursor = core.Page(text, long.id, number, long.limit)
	if x.result.Truncated = rest != ""; rest != "" {
		long.rests[x.result.NextCursor] = rest
	} else {
		long.finished = true
	}
}

// turnPage replies with the page at a cursor. A limit of zero keeps the reply's own.
func (x *call) turnPage(cursor string, limit int) error {
	cursor = strings.TrimPrefix(strings.TrimSpace(cursor), "nextCursor=")
	for _, long := range x.cursors {
		if rest, ok := long.rests[cursor]; ok {
			if err := within("max_chars", &limit, long.limit, core.MinPageChars, largestMaxChars); err != nil {
				return err
			}
			number, _ := strconv.Atoi(cursor[len(long.id)+1:])
			long.limit = limit
			x.page(long, rest, number)
			x.tab, _ = x.findTab(false) // for entries; the pages outlive their tab
			return nil
		}
	}
	return fmt.Errorf("the cursor %s is unknown or too old; ask for the full text again", core.Quote(cursor, 40))
}
