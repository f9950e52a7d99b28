package traffic

import (
	"slices"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
)

const (
	maxRecords     = 1000
	maxRecordBytes = 1 << 20
	// What the browser says of requests that it has yet to announce is forgotten past this size.
	maxEarlyBytes = 128 << 10
	// A record keeps a form's or a mock's body of up to this size, and leaves a longer one to the browser.
	maxKeptBody = 64 << 10
)

// Recorder keeps the latest requests of a client's tabs. Their bodies stay in
// the browser until they are asked for. The zero value is ready, and nil
// records nothing. It is safe for concurrent use.
type Recorder struct {
	mu sync.Mutex
	// Routine requests have a queue of their own, so that a gallery does not push out the others.
	routine, others recordQueue
	count           int
	// latest holds the last hop of each recorded request.
	latest map[requestKey]*Record
	// early holds news that overtook its request, which another process of the browser announces.
	early      map[requestKey][]func(*Record)
	earlyBytes int
}

type requestKey struct {
	tab cdp.FrameID
	id  network.RequestID
}

type recordQueue struct {
	records []*Record
	bytes   int
}

// Records returns copies of what is kept, oldest first, and the number of requests that there have been.
func (c *Recorder) Records() (kept []*Record, total int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range slices.Concat(c.routine.records, c.others.records) {
		kept = append(kept, new(*r))
	}
	slices.SortFunc(kept, func(a, b *Record) int { return a.Number - b.Number })
	return kept, c.count
}

// Abandon notes that a tab's requests have lost their document, but for those of one loader.
func (c *Recorder) Abandon(tab cdp.FrameID, except cdp.LoaderID) {
	c.abandon(func(r *Record) bool { return r.Tab == tab && (except == "" || r.loader != except) })
}

// AbandonFrame is Abandon for the requests of a frame that has gone.
func (c *Recorder) AbandonFrame(frame cdp.FrameID) {
	c.abandon(func(r *Record) bool { return r.frame == frame })
}

func (c *Recorder) abandon(lost func(*Record) bool) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range c.latest {
		r.abandoned = r.abandoned || lost(r)
	}
}

// mark notes what was done with the hop of a request that has an address.
func (c *Recorder) mark(key requestKey, address string, verdict Verdict, mock *Mock) {
	if c == nil || key.id == "" {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	address = keepURL(address)
	body := mock.keptBody()
	var news func(*Record)
	news = func(r *Record) {
		if r.URL == address && r.verdict == "" {
			r.verdict, r.receivedBody = verdict, body
		} else {
			c.change(key, nil, len(address), news) // It is about a later hop.
		}
	}
	c.change(key, c.latest[key], len(address), news)
}

// fail notes why a navigation failed, which the browser will call cancelled once it is aborted.
func (c *Recorder) fail(key requestKey, cause string) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.change(key, c.latest[key], 0, func(r *Record) { r.failure = "failed (" + cause + ")" })
}

// change applies news of some size to a record or, with nil, to the request's
// next hop. It and the methods below run with the lock held.
func (c *Recorder) change(key requestKey, r *Record, size int, news func(*Record)) {
	if r != nil {
		news(r)
		c.recount(r)
		return
	}
	if c.early == nil || c.earlyBytes > maxEarlyBytes {
		c.early, c.earlyBytes = map[requestKey][]func(*Record){}, 0
	}
	const overhead = 200
	c.early[key] = append(c.early[key], news)
	c.earlyBytes += overhead + size
}

func (c *Recorder) add(key requestKey, r *Record) {
	c.count++
	r.Number, r.Tab, r.id, r.queue = c.count, key.tab, key.id, &c.others
	if r.Routine() {
		r.queue = &c.routine
	}
	r.queue.records = append(r.queue.records, r)
	c.index(key, r)
}

// index makes a record the last hop of a request, and gives it the early news.
func (c *Recorder) index(key requestKey, r *Record) {
	if c.latest == nil {
		c.latest = map[requestKey]*Record{}
	}
	c.latest[key] = r
	early := c.early[key]
	delete(c.early, key)
	for _, news := range early {
		news(r)
	}
	if len(c.early) == 0 {
		c.earlyBytes = 0
	}
	c.recount(r)
}

// recount takes in a record's new size, and drops the oldest of the larger queue until all fits.
func (c *Recorder) recount(r *Record) {
	if r.queue != nil {
		r.queue.bytes += r.size() - r.counted
		r.counted = r.size()
	}
	for len(c.routine.records)+len(c.others.records) > maxRecords || c.routine.bytes+c.others.bytes > maxRecordBytes {
		larger := &c.others
		if c.routine.bytes > c.others.bytes {
			larger = &c.routine
		}
		oldest := larger.records[0]
		larger.records[0] = nil
		larger.records, larger.bytes = larger.records[1:], larger.bytes-oldest.counted
		if key := (requestKey{oldest.Tab, oldest.id}); c.latest[key] == oldest {
			delete(c.latest, key)
		}
		*oldest = Record{wireSent: true, wireReceived: true} // A later hop may still point to it.
	}
}
