package traffic

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// recordOverhead is about what a record takes besides its longer texts.
const recordOverhead = 640

// Verdict is what tabdelta did with a request.
type Verdict string

// A request that was left alone has no verdict.
const (
	Mocked  Verdict = "mocked"
	blocked Verdict = "blocked"
	barred  Verdict = "barred by --allow-host"
)

// Record is what is kept of one request. Each hop of a redirect has its own.
// Its texts hold credentials, so they are shown only through a Redactor.
type Record struct {
	// Number counts a client's requests from 1. Next is that of the hop to which this one redirected.
	Number, Next int
	Tab          cdp.FrameID
	Method, URL  string
	// Status is zero until there is a response.
	Status int
	// Size is the bytes of the response's body that have come, after decompression.
	Size int

	id     network.RequestID
	frame  cdp.FrameID
	loader cdp.LoaderID
	kind   network.ResourceType
	// firstSession told of the request, and lastSession of its response. Either may have its bodies.
	firstSession, lastSession cdpconn.Session

	sent, received headerBlock
	// sentBody is known only for a form that loads a page. receivedBody is that of a short mock.
	sentBody, receivedBody *string
	hasSentBody            bool
	statusText, protocol   string
	mediaType, address     string
	// source says what answered, if no server did.
	source  string
	verdict Verdict
	failure string
	// abandoned says that its document went before it had ended.
	abandoned bool
	// unheard says that it was made before its tab was attached, and no response was heard of.
	unheard bool

	started time.Time
	// began, answered and ended are seconds on the browser's clock, or zero.
	began, answered, ended float64
	timing                 phases

	// previous is the hop that redirected to this one.
	previous *Record
	// wireSent and wireReceived say that the headers are those of the wire, or that none such will come.
	wireSent, wireReceived bool
	// counted is the size under which its queue holds it.
	counted int
	queue   *recordQueue
}

// phases are the browser's times for a request: RequestTime in seconds on its
// clock, and the others in milliseconds after that, or -1.
type phases struct {
	RequestTime       float64 `json:"requestTime"`
	DNSStart          float64 `json:"dnsStart"`
	DNSEnd            float64 `json:"dnsEnd"`
	ConnectStart      float64 `json:"connectStart"`
	ConnectEnd        float64 `json:"connectEnd"`
	SSLStart          float64 `json:"sslStart"`
	SSLEnd            float64 `json:"sslEnd"`
	SendStart         float64 `json:"sendStart"`
	SendEnd           float64 `json:"sendEnd"`
	ReceiveHeadersEnd float64 `json:"receiveHeadersEnd"`
}

func (r *Record) size() int {
	size := recordOverhead + len(r.URL) + len(r.sent) + len(r.received) + len(r.statusText) + len(r.mediaType) + len(r.Method)
	for _, body := range []*string{r.sentBody, r.receivedBody} {
		if body != nil {
			size += len(*body)
		}
	}
	return size
}

// Kind is what the page wanted, such as document, fetch or image.
func (r *Record) Kind() string { return strings.ToLower(cmp.Or(string(r.kind), "other")) }

// Routine says whether the request is one that a page makes by the dozen, and
// that seldom explains anything: a picture, a script or a preflight, say.
func (r *Record) Routine() bool {
	return r.kind != network.ResourceTypePing && slices.Contains(assetTypes, r.kind) || slices.Contains([]network.ResourceType{
		network.ResourceTypeScript, network.ResourceTypeTextTrack, network.ResourceTypePrefetch, network.ResourceTypePreflight,
	}, r.kind)
}

// Failed says whether the request has an error status, or was stopped by anyone but its page.
func (r *Record) Failed() bool {
	return r.Status >= http.StatusBadRequest || r.failure != "" && r.failure != cancelled || r.verdict == blocked || r.verdict == barred
}

const cancelled = "cancelled"

// Outcome is the status, the failure, or both.
func (r *Record) Outcome() string {
	switch {
	case r.verdict == blocked, r.verdict == barred:
		return string(r.verdict)
	case r.Status != 0 && r.failure != "" && r.failure != cancelled:
		return strconv.Itoa(r.Status) + " " + r.failure
	case r.Status != 0:
		return strconv.Itoa(r.Status)
	case r.failure != "":
		return r.failure
	case r.unheard:
		return "made before tabdelta attached"
	case r.abandoned:
		return "unanswered when its page went"
	}
	return "pending"
}

// Source says what answered in a server's place, or is empty.
func (r *Record) Source() string {
	if r.verdict == Mocked {
		return string(Mocked)
	}
	return r.source
}

// Duration is the time to the request's end, or to its response if that is all that is known.
func (r *Record) Duration() time.Duration {
	if r.began == 0 {
		return 0
	}
	return time.Duration(max(0, cmp.Or(r.ended, r.answered)-r.began) * float64(time.Second))
}
