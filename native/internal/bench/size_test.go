package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strconv"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tiktoken-go/tokenizer"
)

// An agent pays for these texts in every conversation.
func TestWhatAnAgentReadsFirstStaysShort(t *testing.T) {
	codec, err := tokenizer.Get(tokenizer.O200kBase)
	if err != nil {
		t.Fatal(err)
	}
	skill, err := command(t, "skill").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, text string
		limit      int
	}{
		{"the skill", string(skill), 1100},
		{"the slim list", introduction(t, true), 1100},
		{"the plain list", introduction(t, false), 2500},
	} {
		n, err := codec.Count(c.text)
		if t.Logf("%s has %d tokens", c.name, n); err != nil || n >= c.limit {
			t.Errorf("%s must stay under %d tokens (%v)", c.name, c.limit, err)
		}
	}
}

// introduction returns the instructions and the tools, as a client gets them.
func introduction(t *testing.T, slim bool) string {
	t.Helper()
	transport := &sdk.CommandTransport{Command: command(t, "mcp", "--slim="+strconv.FormatBool(slim))}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = session.Close() }()
	list, err := session.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if slim && len(list.Tools) > 4 {
		t.Errorf("the slim list has %d tools", len(list.Tools))
	}
	listed, err := json.Marshal(list.Tools)
	if err != nil {
		t.Fatal(err)
	}
	return session.InitializeResult().Instructions + string(listed)
}

// command runs the binary that `make build` has made, with a home folder of its own.
func command(t *testing.T, words ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "../../../bin/tabdelta", words...)
	cmd.Env = append(os.Environ(), "TABDELTA_HOME="+t.TempDir(), "TABDELTA_PORT=0")
	return cmd
}
