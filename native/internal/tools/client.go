package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/recording"
	"github.com/tabdelta/tabdelta/native/internal/script"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

const leaveLimit = 5 * time.Second

// Environment is what the daemon provides to every client.
type Environment struct {
	Sessions *session.Pool
	// Settings are the daemon's own. Its limit on hosts binds every client.
	Settings protocol.Settings
	// Home is tabdelta's own folder.
	Home string
	// Secrets are the daemon's own, and the values of all clients. It may be nil.
	Secrets *secret.Registry
}

// Client is one agent. Its calls run one at a time.
type Client struct {
	environment Environment
	// turn is a lock whose wait can be cancelled. One call holds it from its
	// start to its reply, and takes the turn of a tab only within it.
	turn chan struct{}

	// These belong to whoever holds the turn.
	member  *session.Member
	tabs    tabSet
	refs    *page.RefCounter
	pager   pager
	runner  script.Runner
	secrets *secret.Keyring
	// recorder is for the network tool.
	recorder traffic.Recorder
	// recording is for flow save.
	recording *recording.Recording
	// tables are what collect has read, for query.
	tables table.Store
	// eachReports tell of the rows of a call that got no reply.
	eachReports eachReports
	// batch is shared by the calls that were chosen before the first of them ran.
	batch string
	// receipt is that of the last reply, whose effects wait for the next call.
	receipt *Receipt
}

// NewClient returns a client with no tabs.
func NewClient(environment Environment, member *session.Member, refs *page.RefCounter) *Client {
	c := &Client{environment: environment, turn: make(chan struct{}, 1), member: member, tabs: newTabSet(), refs: refs, secrets: secret.NewKeyring(environment.Secrets)}
	c.recording = recording.New(c.tabs.Roster, member, c.secrets)
	return c
}

// Caller says who makes a call, and how.
type Caller struct {
	// Settings are for this call. Only a limit on hosts and a secrets file last, until others are given.
	Settings protocol.Settings
	protocol.Folders
	// Entries asks for the entry of each ref in the reply.
	Entries bool
	// Together says that the call was chosen before the reply to the last one had arrived.
	Together bool
	// Tab, if not nil, is used without being claimed.
	Tab *session.Tab
	// Progress, if not nil, hears how far a long call has come.
	Progress func(line string)
}

// Call runs a tool. Whatever goes wrong is a result with IsError.
func (c *Client) Call(ctx context.Context, name string, args []byte, caller Caller) (protocol.Result, *Receipt) {
	x, err := c.begin(ctx, caller)
	if err != nil {
		return protocol.Result{Text: "error: the call was cancelled", IsError: true}, nil
	}
	defer c.end()
	if err := x.loadSecrets(caller); err != nil {
		return protocol.Result{Text: event.Failure{Err: err}.Line(), IsError: true}, nil
	}
	result := x.run(name, args)
	c.receipt = &Receipt{effects: x.reply.effects}
	return result, c.receipt
}

// Resolve returns the entry of a ref in the caller's tab.
func (c *Client) Resolve(ctx context.Context, ref string, caller Caller) (protocol.Entry, error) {
	x, err := c.begin(ctx, caller)
	if err != nil {
		return protocol.Entry{}, err
	}
	defer c.end()
	entries, err := resolveEntries(x, c.tabs.borrow(caller.Tab), []string{ref})
	if err != nil || len(entries) == 0 {
		return protocol.Entry{}, cmp.Or(err, fmt.Errorf("%s is unknown or gone; take a snapshot", core.Quote(ref, 40)))
	}
	return entries[0], nil
}

// begin takes the turn, settles the last reply and returns a call with its settings.
func (c *Client) begin(ctx context.Context, caller Caller) (*call, error) {
	together := caller.Together
	select {
	case c.turn <- struct{}{}:
	default:
		together = true // Another connection of this client's has a call running.
		select {
		case c.turn <- struct{}{}:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
	c.receipt.settle()
	c.receipt = nil
	if !together || c.batch == "" {
		c.batch = rand.Text()
	}
	own, daemons := caller.Settings, c.environment.Settings
	hosts := traffic.Hosts{Daemon: daemons.AllowHosts, Client: c.member.Hosts(own.AllowHosts)}
	policy := session.Policy{
		Hosts: hosts, FileURLs: own.AllowFileURLs || daemons.AllowFileURLs, InternalURLs: own.AllowInternalURLs || daemons.AllowInternalURLs,
		Dir: caller.Dir, Temp: caller.Temp, UserHomes: caller.UserHomes,
		UploadFolders: slices.Concat(own.AllowUploads, daemons.AllowUploads), Home: c.environment.Home,
		Devices: slices.Concat(own.AllowDevices, daemons.AllowDevices), SharedDevices: daemons.AllowDevices,
	}
	c.member.EnterProject(policy, c.tabs.Roster)
	policy.Downloads = c.member.DownloadFolders()
	return &call{ctx: ctx, client: c, reply: &reply{maxChars: defaultMaxChars}, settings: settings{
		policy:            policy,
		classic:           cmp.Or(own.Format, daemons.Format) == "classic",
		brief:             cmp.Or(own.View, daemons.View) == verb.BriefMode,
		baselineTTL:       cmp.Or(own.BaselineTTL, daemons.BaselineTTL),
		storageState:      cmp.Or(own.StorageState, daemons.StorageState),
		entries:           caller.Entries,
		borrowed:          caller.Tab,
		listener:          &progressListener{hear: caller.Progress, last: time.Now()},
		ignoreHTTPSErrors: own.IgnoreHTTPSErrors || daemons.IgnoreHTTPSErrors,
	}}, nil
}

func (c *Client) end() {
	c.tabs.prune()
	<-c.turn
}

// Leave ends the client, and its use of its tabs and sessions.
func (c *Client) Leave() {
	c.turn <- struct{}{}
	defer c.end()
	ctx, cancel := context.WithTimeout(context.Background(), leaveLimit)
	defer cancel()
	c.runner.Close()
	c.tabs.Leave(ctx)
	c.member.Leave(ctx)
}
