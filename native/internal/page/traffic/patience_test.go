package traffic

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/require"
)

func TestPatience(t *testing.T) {
	type step func(*Requests)
	emit := func(method, params string) step { return func(r *Requests) { follow(r, method, params) } }
	send := func(method, kind string) step {
		return emit(network.RequestWillBeSent.Method, `"loaderId":"L","type":"`+kind+`","request":{"method":"`+method+`","url":"/x"}`)
	}
	sleep := func(d time.Duration) step { return func(*Requests) { time.Sleep(d) } }
	var (
		get, post, source = send("GET", "Fetch"), send("POST", "Fetch"), send("GET", "EventSource")
		worker            = emit(network.RequestWillBeSent.Method, `"type":"Script","request":{"method":"GET","url":"/x"}`)
		socket            = emit(network.WebSocketCreated.Method, `"url":"ws://a.test/"`)
		handshake         = emit(network.WebSocketHandshakeResponseReceived.Method, `"response":{"status":101}`)
		frame             = emit(network.WebSocketFrameReceived.Method, `"timestamp":1`)
		respond           = emit(network.ResponseReceived.Method, `"response":{"status":200}`)
		data              = emit(network.DataReceived.Method, `"timestamp":1`)
		finish            = emit(network.LoadingFinished.Method, `"timestamp":1`)
		pause, long       = sleep(briefSilence), sleep(streamSilence)
		act               = (*Requests).BeginAction
		load              = func(r *Requests) { r.KeepLoader("L") }
		read              = func(r *Requests) { r.Mark(Marks{Read: []string{"/x"}}) }
		beacon            = func(r *Requests) { r.Mark(Marks{Beacons: []string{"/x"}}) }
		polling           = func(r *Requests) { r.Mark(Marks{Incidental: []string{"/x"}}) }
	)
	for name, c := range map[string]struct {
		steps               []step
		holds, named, write bool
	}{
		"unanswered":                 {steps: []step{get, long}, holds: true, named: true},
		"a body that is read":        {steps: []step{get, respond, read, long}, holds: true, named: true},
		"a body that nobody reads":   {steps: []step{get, respond, pause}},
		"the body of an XHR":         {steps: []step{send("GET", "XHR"), respond, long}, holds: true, named: true},
		"finished":                   {steps: []step{get, finish}},
		"before the action":          {steps: []step{post, act}},
		"a ping":                     {steps: []step{send("POST", "Ping")}},
		"a new picture":              {steps: []step{send("GET", "Image")}, holds: true},
		"a slow picture":             {steps: []step{send("GET", "Image"), pause}},
		"a worker's script":          {steps: []step{worker, pause}},
		"a write":                    {steps: []step{post}, holds: true, named: true, write: true},
		"a slow write's aftermath":   {steps: []step{post, long, respond, finish}, write: true},
		"a quick write's aftermath":  {steps: []step{post, finish}},
		"a beacon":                   {steps: []step{post, beacon, pause}, named: true},
		"the page's own polling":     {steps: []step{post, polling}, holds: true, named: true},
		"a load's POST":              {steps: []step{load, post}, holds: true, named: true},
		"a long poll, renewed":       {steps: []step{post, long, act, respond, finish, post}},
		"and renewed again":          {steps: []step{post, long, act, respond, finish, post, respond, finish, post}},
		"the same address, later":    {steps: []step{post, long, act, respond, finish, pause, post}, holds: true, named: true, write: true},
		"a stream between events":    {steps: []step{source, respond, data, pause}, holds: true, named: true},
		"a stream that has paused":   {steps: []step{source, respond, data, long}},
		"a stream with no event yet": {steps: []step{source, respond, long}, named: true},
		"a load's silent stream":     {steps: []step{load, source, respond, pause}},
		"a load's ticking stream":    {steps: []step{load, source, respond, data}},
		"a new socket":               {steps: []step{socket, handshake, pause}, holds: true, named: true},
		"a socket that has answered": {steps: []step{socket, handshake, frame, pause}},
		"a silent socket":            {steps: []step{socket, handshake, long}},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := new(Requests)
			for _, step := range c.steps {
				step(r)
			}
			require.Equal(t, c.holds, !r.Quiet(), name)
			require.Equal(t, c.named, len(r.Unfinished()) > 0, name)
			require.Equal(t, c.write, r.WritesDue(time.Second).After(time.Now()), name)
		})
	}
}

func TestALoadAwaitsItsOwnScriptsLonger(t *testing.T) {
	for address, longer := range map[string]bool{"/editor.js": true, "https://ads.test/tag.js": false} {
		synctest.Test(t, func(t *testing.T) {
			r := new(Requests)
			isDue := func() bool { return r.CodeDue(time.Second).After(time.Now()) }
			r.KeepLoader("L")
			follow(r, network.RequestWillBeSent.Method, `"loaderId":"L","type":"Script","request":{"method":"GET","url":"`+address+`"}`)
			time.Sleep(3 * time.Second)
			require.Equal(t, longer, isDue(), address)
			follow(r, network.LoadingFinished.Method, `"timestamp":1`)
			require.Equal(t, longer, isDue(), "it has yet to run")
			time.Sleep(time.Second)
			require.False(t, isDue())
		})
	}
}
