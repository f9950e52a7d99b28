package tools

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/script"
)

const (
	defaultScriptMs = 30_000
	longestScriptMs = 600_000
	// A script's reply repeats this many of the notices that its helpers got.
	maxScriptNotices = 20
)

type executeArgs struct {
	Code      string `json:"code" arg:"" need:""`
	TimeoutMs int    `json:"timeout_ms,omitempty"`
	OnTab
}

func execute(x *call, a *executeArgs) error {
	if err := within("timeout_ms", &a.TimeoutMs, defaultScriptMs, 1, longestScriptMs); err != nil {
		return err
	}
	if _, err := x.wantedTab(); err != nil {
		return err
	}
	if a.PageName != "" {
		defer func(current string) { x.current = current }(x.current)
		x.current = a.PageName
	}
	job := script.Job{Code: a.Code, Timeout: time.Duration(a.TimeoutMs) * time.Millisecond, Helpers: map[string][]string{}}
	for _, t := range All() {
		if t.Name != "execute" {
			job.Helpers[t.Name] = t.Positional()
		}
	}
	output, err := x.runner.Run(x.ctx, job, x.help)
	if x.body = defuseText.Replace(output); output == "" && err == nil {
		x.body = "note: the script ran and returned nothing"
	}
	return err
}

// help runs a tool for a script. The script has its reply at once, so its
// baselines advance at once, and the tools' own do not.
func (x *call) help(ctx context.Context, request script.Call) script.Answer {
	inner := &call{Client: x.Client, ctx: ctx, script: true, borrowed: x.borrowed, maxAttr: request.MaxAttr, maxText: request.MaxText}
	if request.Tool == "execute" {
		return script.Answer{Text: "a script cannot run another", Failed: true}
	}
	result := inner.run(request.Tool, request.Args)
	for _, effect := range inner.effects {
		effect(protocol.Received)
	}
	// The agent must hear of a download or a new tab even if the script drops the reply.
	for _, notice := range inner.notices {
		label, _, _ := strings.Cut(notice, ": ")
		if slices.Contains([]string{"download", "new tab", "page error", "request failed"}, label) && len(x.notices) < maxScriptNotices {
			x.notices = append(x.notices, notice)
		}
	}
	if result.Image != nil {
		x.result.Image = result.Image
	}
	answer := script.Answer{Text: result.Text, Failed: result.IsError}
	if json.Valid([]byte(inner.value)) {
		answer.Value = inner.value
	}
	return answer
}
