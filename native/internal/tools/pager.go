package tools

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// A client can page through its latest replies that were cut.
const keptLongReplies = 8

// pager cuts a client's replies into pages, and keeps the rest for their cursors.
type pager struct{ kept []*longReply }

// longReply is a reply that was cut into pages.
type longReply struct {
	id    string
	limit int
	// rests holds the text from each page on that a cursor was given for.
	rests map[string]string
	// finished says that the last page was fetched.
	finished bool
}

type replyPage struct{ text, nextCursor string }

// first returns the first page of a text, and the whole reply if there are more.
func (p *pager) first(text string, limit int) (replyPage, *longReply) {
	long := &longReply{id: strings.ToLower(rand.Text()[:6]), limit: limit, rests: map[string]string{}}
	page := long.cut(text, 1)
	if long.finished {
		return page, nil
	}
	p.kept = append(p.kept[max(0, len(p.kept)+1-keptLongReplies):], long)
	return page, long
}

// turn returns the page at a cursor. A limit of zero keeps the reply's own.
func (p *pager) turn(cursor string, limit int) (*replyPage, error) {
	cursor = strings.TrimPrefix(strings.TrimSpace(cursor), "nextCursor=")
	for _, long := range p.kept {
		rest, ok := long.rests[cursor]
		if !ok {
			continue
		}
		number, _ := strconv.Atoi(cursor[len(long.id)+1:])
		long.limit = cmp.Or(limit, long.limit)
		return new(long.cut(rest, number)), nil
	}
	return nil, fmt.Errorf("the cursor %s is unknown or too old; ask for the full text again", core.Quote(cursor, 40))
}

func (l *longReply) cut(text string, number int) replyPage {
	page, rest, next := core.Page(text, l.id, number, l.limit)
	if rest == "" {
		l.finished = true
	} else {
		l.rests[next] = rest
	}
	return replyPage{page, next}
}

// turnPage makes the page at a cursor a call's reply.
func turnPage(x *call, on verb.OnTab, cursor string, limit int) (err error) {
	x.reply.turned, err = x.client.pager.turn(cursor, limit)
	// The tab is only for the entries of refs. Pages outlive it.
	if err == nil && x.entries {
		if t, missing := x.lookUp(on); missing == nil {
			x.reply.concerns(t)
		}
	}
	return err
}
