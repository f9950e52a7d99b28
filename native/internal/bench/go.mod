module github.com/tabdelta/tabdelta/native/internal/bench

go 1.26.0

require (
	github.com/modelcontextprotocol/go-sdk v1.9.1
	github.com/tabdelta/tabdelta v0.0.0
	github.com/tiktoken-go/tokenizer v0.10.0
)

require (
	github.com/chromedp/cdproto v0.162.1 // indirect
	github.com/coder/websocket v1.8.16 // indirect
	github.com/dlclark/regexp2/v2 v2.11.0 // indirect
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	github.com/google/jsonschema-go v0.4.3 // indirect
	github.com/segmentio/asm v1.1.3 // indirect
	github.com/segmentio/encoding v0.5.4 // indirect
	github.com/yosida95/uritemplate/v3 v3.0.2 // indirect
	golang.org/x/oauth2 v0.35.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
	golang.org/x/time v0.15.0 // indirect
)

replace github.com/tabdelta/tabdelta => ../../..
