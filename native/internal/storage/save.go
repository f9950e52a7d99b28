package storage

import (
	"cmp"
	"context"
	"slices"
	"time"
)

const (
	saveLimit = 10 * time.Second
	// A save starts on no further origin after this long. The next one goes on.
	saveBudget = 3 * time.Second
	// The time to read an origin of more than smallOrigin characters counts restFactor
	// times against it, and it is passed over while it owes more than maxDebt. So it
	// is saved at once after a login, but not after each of many steps.
	smallOrigin = 256 << 10
	restFactor  = 10
	maxDebt     = 10 * time.Second
)

// lastReading is what Save remembers of an origin.
type lastReading struct {
	digest string
	// paidAt is when the time spent on it has been made up for.
	paidAt time.Time
}

func (r *lastReading) resting() bool { return time.Until(r.paidAt) > maxDebt }

func (r *lastReading) charge(spent time.Duration) {
	r.paidAt = time.Now().Add(max(0, time.Until(r.paidAt)) + spent*restFactor)
}

// Occasion says why logins are saved, which decides how much time that may take.
type Occasion int

// Before a reply, logins in memory leave what needs a hidden page to the next
// idle save. At the end, no origin is passed over for its cost.
const (
	BeforeReply Occasion = iota
	Idle
	AtEnd
)

// OnDisk says whether the logins go to a file.
func (l *Logins) OnDisk() bool { return l.file != "" }

// Save takes in what has changed in a context. What it cannot read stays as it was.
func (l *Logins) Save(ctx context.Context, c *Context, occasion Occasion) error {
	if !c.kept || occasion == AtEnd && !l.OnDisk() {
		return nil
	}
	ctx, end, err := l.begin(ctx, saveLimit)
	if err != nil {
		return err
	}
	defer end()
	cookies, err := c.jar.read(ctx)
	if err == nil {
		l.record.setCookies(cookies)
		err = l.saveOrigins(ctx, c, occasion)
	}
	l.used = l.used || l.record.unwritten
	if l.record.unwritten && l.OnDisk() {
		failure := l.record.writeTo(l.file)
		l.record.unwritten = failure != nil
		return cmp.Or(failure, err)
	}
	return err
}

func (l *Logins) saveOrigins(ctx context.Context, c *Context, occasion Occasion) error {
	hidden := c.hiddenPage()
	defer hidden.close()
	if len(l.readings) > 2*maxOrigins {
		clear(l.readings)
	}
	start := time.Now()
	for _, origin := range slices.Backward(c.used()) {
		last := cmp.Or(l.readings[origin], &lastReading{})
		l.readings[origin] = last
		if occasion != AtEnd && (last.resting() || time.Since(start) > saveBudget) {
			continue
		}
		changed, shown := c.take(origin)
		if shown == nil && changed == (changes{}) {
			continue
		}
		began := time.Now()
		q := query{Origin: origin, Digest: last.digest, Databases: changed.databases || last.digest == "", MaxBytes: l.record.roomFor(origin)}
		r, answered := c.readShown(ctx, shown, q)
		if !answered && occasion == BeforeReply && !l.OnDisk() {
			c.mark(origin, everything)
			continue
		}
		var err error
		if !answered {
			q.Databases = true // A tab that has closed tells of no changes.
			r, err = hidden.read(ctx, q)
		}
		if isOriginError(err) {
			l.omit([]string{err.Error()})
			continue
		} else if err != nil {
			c.mark(origin, everything)
			return err
		}
		l.keep(q, r)
		last.digest = r.Digest
		if kept, _ := l.record.sizes(origin); max(r.Chars, kept) > smallOrigin {
			last.charge(time.Since(began))
		}
	}
	return nil
}

// keep records a reading, with the parts that it left out as they were.
func (l *Logins) keep(q query, r reading) {
	sameItems := r.Digest == q.Digest
	if sameItems && !q.Databases {
		return
	}
	if sameItems {
		before := l.record.origin(q.Origin)
		r.LocalStorage, r.Files = before.LocalStorage, before.Files
	} else if !q.Databases {
		r.IndexedDB = l.record.origin(q.Origin).IndexedDB
	}
	l.omit(r.omissions())
	l.omit(l.record.setOrigin(r.Origin))
}
