// Package cdplog writes CDP traffic as JSON lines, in order, without ever
// holding that traffic up. It knows nothing of where messages go.
package cdplog

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// The directions of a line.
const (
	FromClient    = "from-playwright"
	ToClient      = "to-playwright"
	ToBrowser     = "to-browser"
	FromBrowser   = "from-browser"
	ToExtension   = "to-extension"
	FromExtension = "from-extension"
)

const (
	defaultMaxString = 2000
	defaultMaxBytes  = 50 << 20
	maxQueuedBytes   = 128 << 20
	// Lines wait this long to be written together, off the path of their messages.
	batchDelay = 20 * time.Millisecond
)

// Options configure a log.
type Options struct {
	Path string
	// MaxString is where strings are cut, and MaxBytes where the file is rotated.
	MaxString, MaxBytes int
	// Plain turns redaction off. Token is blanked wherever it stands.
	Plain bool
	Token string
	// Mask, if not nil, rewrites each string, even in a Plain log. It is given one that was cut with its ellipsis.
	Mask func(string) string
	// Redact, if not nil, does so after Mask, but not in a Plain log.
	Redact func(string) string
}

// FromEnv reads the options' variables, in either spelling.
func FromEnv(defaultPath string) (Options, error) {
	get := func(name string) string {
		return cmp.Or(os.Getenv("TABDELTA_CDP_LOG_"+name), os.Getenv("BROWSERFORCE_CDP_LOG_"+name))
	}
	o := Options{Path: cmp.Or(get("FILE_PATH"), defaultPath), MaxString: defaultMaxString, MaxBytes: defaultMaxBytes}
	if path, err := filepath.Abs(o.Path); err == nil {
		o.Path = path
	}
	if text := get("MAX_STRING_LENGTH"); text != "" {
		var err error
		if o.MaxString, err = strconv.Atoi(text); err != nil || o.MaxString < 1 {
			return o, fmt.Errorf("TABDELTA_CDP_LOG_MAX_STRING_LENGTH is %q; give a number above 0", text)
		}
	}
	o.Plain = strings.Contains(" 0 off false no ", " "+strings.ToLower(os.Getenv("TABDELTA_CDP_LOG_REDACT"))+" ")
	return o, nil
}

// Entry is one message.
type Entry struct {
	Direction string
	Message   cdpconn.Message
	// Method is that of the message, or of the command that it answers.
	Method string
	// Client is the CDP client's number, or zero for tabdelta's own traffic.
	Client int
	// Frame, if not nil, is what came in place of a message.
	Frame []byte

	time time.Time
	// dropped counts the entries that were lost just before this one.
	dropped int
	// size, if not zero, stands for a result that was left out.
	size int
}

// Log is an open log. A nil one discards everything.
type Log struct {
	Options
	queue   *cdpconn.Queue[Entry]
	stop    context.CancelFunc
	stopped chan struct{}

	mu      sync.Mutex
	dropped int
	failed  bool

	// These belong to the writing goroutine.
	file    *os.File
	out     *bufio.Writer
	written int
}

// Open empties the file and starts writing. A log that cannot be written
// gives one warning and discards its lines.
func Open(o Options) *Log {
	ctx, stop := context.WithCancel(context.Background())
	l := &Log{Options: o, queue: cdpconn.NewQueue[Entry](), stop: stop, stopped: make(chan struct{})}
	_ = os.Remove(o.Path + ".1") // the last run's
	l.check(l.create())
	go l.run(ctx)
	return l
}

// Write queues an entry, or counts it as dropped if the queue is full.
func (l *Log) Write(e Entry) {
	if l == nil {
		return
	}
	if e.Client == 0 && e.Message.Result != nil && holdsPage(e.Method) {
		e.size, e.Message.Result = len(e.Message.Result), nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	e.time, e.dropped = time.Now(), l.dropped
	if l.failed || l.queue.Push(e, e.Message.Size()+len(e.Frame), maxQueuedBytes) {
		l.dropped = 0
	} else {
		l.dropped++
	}
}

// holdsPage says whether tabdelta's own use of a command returns page content.
func holdsPage(method string) bool {
	return method == "Runtime.callFunctionOn" || method == "Runtime.evaluate" || method == "Tabdelta.engine" || method == "Page.captureScreenshot" ||
		method == "Network.getResponseBody" || method == "Network.getRequestPostData"
}

// Close writes what is queued and closes the file.
func (l *Log) Close() {
	l.stop()
	<-l.stopped
}

// run is the writing goroutine. Close ends it, and waits for it.
func (l *Log) run(ctx context.Context) {
	defer close(l.stopped)
	defer func() { _ = l.file.Close() }() // it was flushed, or has failed
	s := scrubber{Options: l.Options}
	for {
		e, ok := l.queue.Pop(ctx)
		if !ok {
			return
		}
		if e.Message.Size() < 1<<20 {
			time.Sleep(batchDelay)
		}
		for ; ok; e, ok = l.queue.TryPop() {
			l.writeDropped(e.dropped, e.time)
			l.writeLine(s.line(e))
		}
		l.mu.Lock()
		dropped, now := l.dropped, time.Now()
		l.dropped = 0
		l.mu.Unlock()
		if l.writeDropped(dropped, now); l.out != nil {
			l.check(l.out.Flush())
		}
		if cap(s.out) > 1<<20 {
			s.out = nil
		}
	}
}

func (l *Log) writeDropped(count int, at time.Time) {
	if count > 0 {
		l.writeLine(fmt.Appendf(nil, `{"timestamp":%q,"direction":%q,"message":{"dropped":%d},"source":"log"}`+"\n", stamp(at), FromBrowser, count))
	}
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000000Z") }

func (l *Log) writeLine(line []byte) {
	if l.out != nil && l.written > 0 && l.written+len(line) > l.MaxBytes {
		l.check(cmp.Or(l.out.Flush(), l.rotate()))
	}
	if l.out == nil {
		return
	}
	// Whole lines go out together, so that a reader never finds half of one.
	if len(line) > l.out.Available() {
		_ = l.out.Flush() // the write below reports it
	}
	_, err := l.out.Write(line)
	l.written += len(line)
	l.check(err)
}

func (l *Log) rotate() error {
	if info, err := l.file.Stat(); err != nil || !info.Mode().IsRegular() {
		l.written = 0 // a device or a pipe does not fill
		return err
	}
	return cmp.Or(l.file.Close(), os.Rename(l.Path, l.Path+".1"), l.create())
}

func (l *Log) create() (err error) {
	if l.file, err = os.OpenFile(l.Path, os.O_CREATE|os.O_WRONLY|os.O_TRUNC|syscall.O_NONBLOCK, 0o600); err != nil {
		return err
	}
	l.out, l.written = bufio.NewWriterSize(l.file, 64<<10), 0
	if info, err := l.file.Stat(); err == nil && info.Mode().IsRegular() {
		return l.file.Chmod(0o600) // it may have been there before
	}
	return nil
}

func (l *Log) check(err error) {
	if err == nil {
		return
	}
	log.Printf("warning: the CDP log is off, since it cannot be written: %v", err)
	l.out = nil
	l.mu.Lock()
	defer l.mu.Unlock()
	l.failed = true
}

// Failed says whether the log is off because it could not be written.
func (l *Log) Failed() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.failed
}
