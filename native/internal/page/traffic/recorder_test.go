package traffic

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

func (c *Recorder) hear(method string, id int, params string) {
	c.Follow("tab", cdpconn.Session{}, cdpconn.Message{Method: method, Params: fmt.Appendf(nil, `{"requestId":"%d",%s}`, id, params)})
}

func (c *Recorder) hearRequest(id int, kind, path, more string) {
	c.hear(network.RequestWillBeSent.Method, id, `"type":"`+kind+`","request":{"method":"GET","url":"http://a.test`+path+`"}`+more)
}

func TestRecordsAreBounded(t *testing.T) {
	for _, header := range []string{"", strings.Repeat("x", 5000), strings.Repeat("x", 2*maxRecordBytes)} {
		var c Recorder
		c.hearRequest(0, "Fetch", "/api?"+header, "")
		const pictures = 3 * maxRecords / 2
		for id := 1; id <= pictures; id++ {
			c.hearRequest(id, "Image", "/a.png", "")
			if len(header) < maxRecordBytes || id == pictures {
				c.hear(network.ResponseReceived.Method, id, `"response":{"status":200,"headers":{"a":"`+header+`"}}`)
				c.hear(network.RequestWillBeSentExtraInfo.Method, -id, `"headers":{"a":"`+header+`"}`)
			}
		}
		kept, total := c.Records()
		size := 0
		for _, r := range kept {
			size += r.size()
		}
		require.Equal(t, pictures+1, total)
		require.LessOrEqual(t, len(kept), maxRecords)
		require.LessOrEqual(t, size, maxRecordBytes)
		require.Len(t, c.latest, len(kept))
		require.Less(t, len(c.early), maxRecords)
		require.Equal(t, []int{1, total}, []int{kept[0].Number, kept[len(kept)-1].Number}, "pictures push out only pictures")
	}
}

func TestNewsFindsItsHopInAnyOrder(t *testing.T) {
	var c Recorder
	wire := func(status int) {
		c.hear(network.ResponseReceivedExtraInfo.Method, 1, fmt.Sprintf(`"statusCode":%d,"headers":{"hop":"%[1]d"}`, status))
	}
	c.hear(network.RequestWillBeSentExtraInfo.Method, 1, `"headers":{"Cookie":"sid=1"}`)
	c.hearRequest(1, "Fetch", "/a", "")
	c.mark(requestKey{"tab", "1"}, "http://a.test/c", blocked, nil)
	c.hearRequest(1, "Fetch", "/b", `,"redirectResponse":{"status":301},"redirectHasExtraInfo":true`)
	wire(301)
	wire(302)
	c.hearRequest(1, "Fetch", "/c", `,"redirectResponse":{"status":302},"redirectHasExtraInfo":true`)
	c.hearRequest(2, "Fetch", "/d", "")
	c.Abandon("tab", "next")
	var lines []string
	kept, _ := c.Records()
	for _, r := range kept {
		lines = append(lines, fmt.Sprintf("%s|%d|%s|%s", r.Outcome(), r.Next, r.sent.get("cookie"), r.received.get("hop")))
	}
	require.Equal(t, []string{"301|2|sid=[redacted]|301", "302|3||302", "blocked|0||", "unanswered when its page went|0||"}, lines)
}

func TestIsArchive(t *testing.T) {
	for file, want := range map[string]bool{
		`{"log":{"entries":[]}}`: true, "\uFEFF" + `{"log":{"entries":[{"time":1}]}}`: true, `{"log":{}}`: false, `{"cookies":[]}`: false, "all: build": false,
	} {
		require.Equal(t, want, IsArchive([]byte(file)), file)
	}
}

func BenchmarkRecordARequest(b *testing.B) {
	headers := `"headers":{` + strings.Repeat(`"Accept-Language":"en-US,en;q=0.9,de;q=0.8",`, 15) + `"Cookie":"a=1; b=2"}`
	c := new(Recorder)
	for id := 0; b.Loop(); id++ {
		c.hearRequest(id, "Fetch", "/api", "")
		c.hear(network.RequestWillBeSentExtraInfo.Method, id, headers)
		c.hear(network.ResponseReceivedExtraInfo.Method, id, headers)
		c.hear(network.ResponseReceived.Method, id, `"response":{"status":200,`+headers+`}`)
		c.hear(network.LoadingFinished.Method, id, `"timestamp":1`)
	}
	held := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	full := held()
	runtime.KeepAlive(c)
	b.ReportMetric(full-held(), "held-MB")
}
