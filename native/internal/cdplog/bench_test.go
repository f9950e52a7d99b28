package cdplog

import (
	"strings"
	"testing"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

// BenchmarkLargeResult scrubs results of 5 MB that a CDP client asked for.
func BenchmarkLargeResult(b *testing.B) {
	var masker redact.Masker
	masker.Add("PASSWORD", "correct horse battery")
	var typed redact.Typed
	const node = `{"nodeId":1,"nodeName":"A","attributes":["href","/order?number=1234"],"name":{"type":"string","value":"Order 1234"}}`
	for name, value := range map[string]string{
		"one string": string(cdpconn.Quote(strings.Repeat(node, 36_000))),
		"many nodes": "[" + strings.Repeat(node+",", 42_000) + node + "]",
	} {
		entry := Entry{Direction: ToClient, Client: 1, Message: cdpconn.Message{HasID: true, Result: []byte(`{"result":{"value":` + value + `}}`)}}
		b.Run(name, func(b *testing.B) {
			s := scrubber{Options: Options{MaxString: defaultMaxString, Token: "dummy-token", Mask: masker.Mask, Redact: typed.Anywhere}}
			b.SetBytes(int64(entry.Message.Size()))
			b.ReportAllocs()
			for b.Loop() {
				s.line(entry)
			}
		})
	}
}
