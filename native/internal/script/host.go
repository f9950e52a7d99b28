package script

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
)

//go:embed prelude.js
var prelude string

const maxCallDepth = 5000

type host struct {
	vm  *goja.Runtime
	in  chan json.RawMessage
	out *json.Encoder
	// The prelude's functions.
	restore func(string)
	start   func(string, goja.Value)
	step    func() float64
	end     func() string

	deadline time.Time
	written  int
}

// Host is the child's main function. It ends the process when its input ends,
// or when a script passes the memory limit.
func Host(in io.Reader, out io.Writer) error {
	h := &host{vm: goja.New(), in: make(chan json.RawMessage), out: json.NewEncoder(out)}
	// A source map's address would be read from the disk.
	h.vm.SetParserOptions(parser.WithDisableSourceMaps)
	h.vm.SetMaxCallStackSize(maxCallDepth)
	debug.SetMemoryLimit(maxHeapBytes * 3 / 4) // so that garbage does not count
	if err := h.load(); err != nil {
		return err
	}
	if err := h.out.Encode(report{}); err != nil {
		return err
	}
	// The input is read during a script too, so that the process ends as soon as its parent has gone.
	go func() {
		for decoder := json.NewDecoder(in); ; {
			var message json.RawMessage
			if decoder.Decode(&message) != nil {
				os.Exit(0)
			}
			h.in <- message
		}
	}()
	for message := range h.in {
		var job Job
		if err := json.Unmarshal(message, &job); err != nil {
			return err
		}
		if err := h.out.Encode(h.run(job)); err != nil {
			return err
		}
	}
	return nil
}

func (h *host) load() error {
	setUp, err := h.vm.RunScript("prelude", "("+strings.Replace(prelude, "export ", "", 1)+")")
	if err != nil {
		return err
	}
	call, _ := goja.AssertFunction(setUp)
	api, err := call(nil, h.vm.ToValue(h.callTool), h.vm.ToValue(h.print))
	if err != nil {
		return err
	}
	get := api.ToObject(h.vm).Get
	return errors.Join(
		h.vm.ExportTo(get("restore"), &h.restore), h.vm.ExportTo(get("start"), &h.start),
		h.vm.ExportTo(get("step"), &h.step), h.vm.ExportTo(get("end"), &h.end),
	)
}

func (h *host) callTool(request string) string {
	var call Call
	if json.Unmarshal([]byte(request), &call) != nil {
		return `{"Failed":true,"Text":"maxAttrLen and maxContentLen must be whole numbers"}`
	}
	_ = h.out.Encode(report{Call: &call}) // if the daemon has gone, so has the input
	return string(<-h.in)
}

func (h *host) print(line string) {
	if h.written += len(line) + 1; h.written > maxOutputBytes {
		h.vm.Interrupt(fmt.Errorf("the script was stopped at the output limit of %d MB", maxOutputBytes>>20))
		return
	}
	_ = h.out.Encode(report{Line: &line}) // likewise
}

func (h *host) run(job Job) report {
	// This comes first, since a script that does not parse or has no time would else end with an empty state.
	if job.State != "" {
		h.restore(job.State)
	}
	h.written, h.deadline = 0, time.Now().Add(job.Timeout)
	finished := make(chan struct{})
	defer close(finished)
	go watchMemory(finished)
	interrupted := make(chan struct{})
	timer := time.AfterFunc(job.Timeout, func() {
		h.vm.Interrupt(timeoutError(job.Timeout))
		close(interrupted)
	})
	err := guarded(func() error { return h.execute(job) })
	if !timer.Stop() {
		<-interrupted // An interrupt that came after it was cleared would stop the next script.
	}
	h.vm.ClearInterrupt()
	var end struct{ Error, State string }
	_ = guarded(func() error { return json.Unmarshal([]byte(h.end()), &end) }) // at worst no state is kept
	if len(end.State) > maxKeptState {
		end.State = ""
	}
	if err != nil {
		end.Error = err.Error()
	}
	return report{Done: true, Error: locate(end.Error), State: end.State}
}

func (h *host) execute(job Job) error {
	// The code starts on the wrapper's line, so that line numbers are its own.
	body, err := h.vm.RunScript("script", "(async function () {"+job.Code+"\n})")
	if err != nil {
		return err
	}
	helpers, _ := json.Marshal(job.Helpers) // plain values
	h.start(string(helpers), body)
	for {
		wait := h.step()
		if wait < 0 {
			return nil
		}
		if time.Sleep(min(time.Duration(wait*float64(time.Millisecond)), time.Until(h.deadline))); !time.Now().Before(h.deadline) {
			return timeoutError(job.Timeout)
		}
	}
}

// guarded turns what the interpreter throws through an exported function into an error.
func guarded(run func() error) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *goja.InterruptedError:
			err = fmt.Errorf("%v\n%s", thrown.Value(), thrown.String())
		case *goja.StackOverflowError:
			err = fmt.Errorf("the script called deeper than %d levels\n%s", maxCallDepth, thrown.String())
		default:
			err = fmt.Errorf("%v", thrown)
		}
	}()
	return run()
}

var (
	syntaxPlace = regexp.MustCompile(`^(?:SyntaxError: )+script: Line (\d+):\d+ (.*?)(?: \(and \d+ more errors\))?$`)
	stackPlace  = regexp.MustCompile(`[ (]script:(\d+):\d+`)
	stackLines  = regexp.MustCompile(`(?s)(\n\s*at | at script:|\n.* at ).*`)
)

// locate puts the script's line in front of an error, in place of its stack.
func locate(text string) string {
	if m := syntaxPlace.FindStringSubmatch(text); m != nil {
		return "line " + m[1] + ": SyntaxError: " + m[2]
	}
	if m := stackPlace.FindStringSubmatch(text); m != nil {
		return "line " + m[1] + ": " + stackLines.ReplaceAllString(text, "")
	}
	return text
}

// watchMemory ends the process if a script passes the memory limit. It returns when that script has finished.
func watchMemory(finished chan struct{}) {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for {
		select {
		case <-finished:
			return
		case <-time.After(5 * time.Millisecond):
			if metrics.Read(heap); heap[0].Value.Uint64() > maxHeapBytes {
				os.Exit(outOfMemory)
			}
		}
	}
}
