package event

import (
	"fmt"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// FlowStarted says that a client's earlier steps are forgotten.
type FlowStarted struct{}

func (FlowStarted) Line() string { return "recording: from the next step on; end with flow save FILE" }

// FlowSaved is a recording that was written. Dropped counts the steps that it had no room for.
type FlowSaved struct {
	Path               string
	Steps, Dropped     int
	Variables, Secrets []string
}

func (e FlowSaved) Line() string {
	line := fmt.Sprintf("saved flow: %s (%s)", core.QuotePath(e.Path), Count(e.Steps, "step"))
	if len(e.Variables) > 0 {
		line += "; it needs --var for " + strings.Join(e.Variables, ", ")
	}
	if len(e.Secrets) > 0 {
		line += "; it needs --secrets with " + strings.Join(e.Secrets, ", ")
	}
	if e.Dropped > 0 {
		line += fmt.Sprintf("; it is incomplete, since the recording was full and dropped %d later steps. Begin again with flow start", e.Dropped)
	}
	return line
}
