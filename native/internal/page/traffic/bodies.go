package traffic

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/chromedp/cdproto/network"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

const (
	// The browser keeps responses past their page: this many bytes for a tab, and none longer than the second.
	durableBytes, durableBodyBytes = 10 << 20, 2 << 20
	maxBodyBytes                   = 5 << 20
	bodyLimit                      = 3 * time.Second
)

// KeepBodies has the browser keep a session's responses when its page goes.
// A browser that is too old for that keeps them as long as the page.
func KeepBodies(s cdpconn.Session) {
	cdpconn.Start(s, network.ConfigureDurableMessages, network.ConfigureDurableMessagesParams{
		MaxTotalBufferSize: new(int64(durableBytes)), MaxResourceBufferSize: new(int64(durableBodyBytes)),
	})
}

// Body is that of a request or a response. The zero value says that there was none.
type Body struct {
	MediaType string
	// Size is in bytes, before redaction.
	Size int
	// Text is redacted. Data holds a body that is no text, if that was asked for.
	Text   string
	Binary bool
	Data   []byte
	// Missing says why the body cannot be given.
	Missing string
}

// Bodies asks the browser for the bodies of records. It is for one call.
type Bodies struct {
	redact.Redactor
	// WithData also fetches pictures and other bodies that are no text.
	WithData bool
	// silent are the sessions that have not answered, and are not awaited again.
	silent []cdpconn.Session
}

var errSilent = errors.New("its page does not answer; a dialog may be open")

// OfRequest returns what a request sent.
func (b *Bodies) OfRequest(ctx context.Context, r *Record) Body {
	if !r.hasSentBody {
		return Body{}
	}
	contentType := r.sent.get("Content-Type")
	if r.sentBody != nil {
		return b.decode([]byte(*r.sentBody), contentType)
	}
	if size, err := strconv.Atoi(r.sent.get("Content-Length")); err == nil && size > maxBodyBytes {
		return tooLong(size, contentType)
	}
	data, err := b.ask(ctx, r, func(ctx context.Context, s cdpconn.Session) ([]byte, error) {
		result, err := cdpconn.Call(ctx, s, network.GetRequestPostData, network.GetRequestPostDataParams{RequestID: r.id})
		return result.PostData, err
	})
	if err != nil {
		return Body{MediaType: contentType, Missing: whyMissing(err, r)}
	}
	return b.decode(data, contentType)
}

// OfResponse returns what came back.
func (b *Bodies) OfResponse(ctx context.Context, r *Record) Body {
	contentType := r.received.get("Content-Type")
	if contentType == "" {
		contentType = r.mediaType
	}
	switch {
	case r.receivedBody != nil:
		return b.decode([]byte(*r.receivedBody), contentType)
	case r.unheard && r.verdict != blocked:
		return Body{Missing: "its tab was not attached yet"}
	case r.Status == 0, r.Status == http.StatusNoContent, r.Method == http.MethodHead, r.kind == network.ResourceTypePreflight, r.received.get("Content-Length") == "0":
		return Body{}
	case r.Next != 0: // The browser would give that of the last hop.
		return Body{MediaType: contentType, Missing: "the browser keeps none of a redirect"}
	case r.kind == network.ResourceTypeWebSocket:
		return Body{Missing: "the messages of a WebSocket are not recorded"}
	case r.Size > maxBodyBytes:
		return tooLong(r.Size, contentType)
	case !b.WithData && isMedia(contentType):
		return Body{MediaType: contentType, Size: r.Size, Binary: true}
	}
	data, err := b.ask(ctx, r, func(ctx context.Context, s cdpconn.Session) ([]byte, error) {
		result, err := cdpconn.Call(ctx, s, network.GetResponseBody, network.GetResponseBodyParams{RequestID: r.id})
		return result.Body, err
	})
	if err == nil && (len(data) > 0 || r.Size == 0 && r.failure == "") {
		return b.decode(data, contentType)
	}
	missing := Body{MediaType: contentType, Size: r.Size, Missing: whyMissing(err, r)}
	if r.failure != "" && !errors.Is(err, errSilent) {
		missing.Missing = "the browser did not take it in"
	} else if r.ended == 0 && !r.abandoned && !errors.Is(err, errSilent) {
		missing.Missing = "it has not ended, or the page has not read it"
	}
	return missing
}

func (b *Bodies) ask(ctx context.Context, r *Record, get func(context.Context, cdpconn.Session) ([]byte, error)) (data []byte, err error) {
	for _, s := range slices.Compact([]cdpconn.Session{r.lastSession, r.firstSession}) {
		if slices.Contains(b.silent, s) {
			return nil, errSilent
		}
		limited, cancel := context.WithTimeoutCause(ctx, bodyLimit, errSilent)
		data, err = get(limited, s)
		cancel()
		if errors.Is(err, errSilent) {
			b.silent = append(b.silent, s)
		}
		if !cdpconn.Refused(err) {
			break
		}
	}
	return data, err
}

func whyMissing(err error, r *Record) string {
	switch {
	case errors.Is(err, errSilent):
		return errSilent.Error()
	case cdpconn.SessionEnded(err):
		return "it went with its tab, frame or worker"
	case r.abandoned:
		return "the browser dropped it when its page went"
	}
	return "the browser has not kept it"
}

func tooLong(size int, contentType string) Body {
	return Body{MediaType: contentType, Size: size, Missing: fmt.Sprintf("it is over the limit of %d MB", maxBodyBytes>>20)}
}

func isMedia(contentType string) bool {
	family, _, _ := strings.Cut(contentType, "/")
	return slices.Contains([]string{"image", "audio", "video", "font"}, family) && !strings.Contains(contentType, "xml")
}

// decode reads a body in the charset that it declares, unless the browser has made UTF-8 of it already.
func (b *Bodies) decode(data []byte, contentType string) Body {
	body := Body{MediaType: contentType, Size: len(data)}
	if len(data) > maxBodyBytes {
		return tooLong(len(data), contentType)
	}
	mediaType, params, _ := mime.ParseMediaType(contentType) // A broken one declares nothing.
	text := string(data)
	if declared, err := htmlindex.Get(params["charset"]); err == nil && !utf8.Valid(data) {
		text, _ = declared.NewDecoder().String(text) // Decoders replace what they cannot read.
	}
	switch {
	case utf8.ValidString(text) && !strings.ContainsRune(text, 0) && !isMedia(contentType):
		body.Text = b.Body(text, mediaType)
	case strings.HasPrefix(mediaType, "text/"), strings.HasPrefix(mediaType, "multipart/"), strings.Contains(mediaType, "json"):
		body.Text = b.Body(strings.ToValidUTF8(text, "\uFFFD"), mediaType)
	default:
		body.Binary = true
		if b.WithData {
			body.Data = data
		}
	}
	return body
}
