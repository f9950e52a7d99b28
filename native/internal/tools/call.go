package tools

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// call is one run of a tool.
type call struct {
	*Client
	ctx context.Context
	// script says that a script makes the call, with its own baselines.
	script   bool
	entries  bool
	borrowed *page.Tab
	args     any
	// The limits of a script's cleanHTML.
	maxAttr, maxText int

	// tab is the one that the call has acquired, if any.
	tab *tab
	// The reply is the notices and then the body, cut to maxChars.
	notices   []string
	body      string
	maxChars  int
	pageBytes int
	// ifSame is a notice for an action that changed nothing.
	ifSame string
	// value is what evaluate found, as JSON.
	value string
	// cut, if not nil, hears of a reply that was cut into pages.
	cut     func(*longReply)
	result  protocol.Result
	effects []func(protocol.Fate)
}

func (x *call) run(name string, args []byte) protocol.Result {
	start := time.Now()
	x.maxChars = x.standardMaxChars()
	if err := x.dispatch(name, args); err != nil {
		label := "error: "
		if isRefusal(err) {
			label = "refused: "
		}
		x.notices = slices.Insert(x.notices, 0, label+strings.Join(strings.Fields(err.Error()), " "))
		x.result.IsError = true
	}
	x.compose()
	if x.entries && x.tab != nil && !x.result.IsError {
		x.addEntries()
	}
	if x.tab != nil && !x.script {
		x.tab.browser.Announce(name, x.result.Text, x.pageBytes)
	}
	x.result.TimingMs = time.Since(start).Milliseconds()
	return x.result
}

func (x *call) dispatch(name string, raw []byte) error {
	table := All()
	i := slices.IndexFunc(table, func(t Tool) bool { return t.Name == name })
	if i < 0 {
		return fmt.Errorf("there is no tool %s", core.Quote(name, 40))
	}
	args := reflect.New(table[i].Args)
	if err := decode(raw, args.Elem()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	x.args = args.Interface()
	return table[i].run(x, x.args)
}

// whenReceived runs an effect of the reply once that has reached the agent.
func (x *call) whenReceived(effect func()) {
	x.effects = append(x.effects, func(fate protocol.Fate) {
		if fate == protocol.Received {
			effect()
		}
	})
}
