package tools

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/script"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(execute) }

func execute(x *call, a *verb.Execute) error {
	if err := x.checkOutput(a.ToFile); err != nil {
		return err
	}
	restore, err := x.client.tabs.within(a.OnTab)
	if err != nil {
		return err
	}
	defer restore()
	job := script.Job{Code: a.Code, Timeout: a.Timeout(), Helpers: map[string][]string{}}
	for _, v := range verb.All() {
		if v.IsHelper() {
			job.Helpers[v.Name] = v.Positional()
		}
	}
	h := helpers{outer: x, lastLooks: map[*clientTab]string{}}
	output, err := x.client.runner.Run(x.ctx, job, h.call)
	if a.To != "" && err == nil {
		err = x.saveText(a.ToFile, asLines(output))
		if err == nil {
			return nil
		}
	}
	h.markPassedOn(output, err)
	x.reply.body = defuse(output)
	if output == "" && err == nil {
		x.reply.body = "note: the script ran and returned nothing"
	}
	return err
}

// helpers runs the tools that one script calls.
type helpers struct {
	outer *call
	// lastLooks are the latest replies that showed the script each tab.
	lastLooks map[*clientTab]string
}

// call runs a tool. The script has its reply at once, so its baselines advance
// at once, and the tools' own do not. It gets whole texts to work on.
func (h helpers) call(ctx context.Context, request script.Call) script.Answer {
	if v, err := verb.Find(request.Tool); err == nil && !v.IsHelper() {
		return script.Answer{Text: "a script cannot call " + v.Name, Failed: true}
	}
	inner := &call{ctx: ctx, client: h.outer.client, settings: h.outer.settings, script: &request, reply: &reply{maxChars: verb.LargestMaxChars}}
	result := inner.run(request.Tool, request.Args)
	for _, effect := range inner.reply.effects {
		effect(protocol.Received)
	}
	// The agent hears the notices of these tabs even if the script drops the reply.
	for _, t := range inner.reply.tabs {
		h.outer.reply.concerns(t)
	}
	if result.SnapshotID != "" {
		h.lastLooks[inner.reply.lastTab()] = result.Text
	}
	if result.Image != nil {
		h.outer.reply.image = result.Image
	}
	answer := script.Answer{Text: result.Text, Failed: result.IsError}
	if json.Valid([]byte(inner.reply.value)) {
		answer.Value = inner.reply.value
	}
	return answer
}

// markPassedOn counts a reply as read by the agent if the script printed it, or ended with it.
func (h helpers) markPassedOn(output string, failure error) {
	if failure != nil {
		output += failure.Error()
	}
	for t, text := range h.lastLooks {
		if strings.Contains(output, text) {
			h.outer.reply.whenReceived(func() { t.scripts.unread = false })
		}
	}
}
