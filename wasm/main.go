//go:build wasip1

// Command wasm is the engine as a WASI reactor. docs/wasm.md gives its ABI.
package main

import (
	"context"
	"time"
	"unsafe"

	"github.com/tabdelta/tabdelta/core/engine"
)

var (
	instance engine.Engine
	// The host reads and writes these in place, so they stay reachable between calls.
	input, output []byte
	// current is the call that has begun and not finished, or nil.
	current *pausingCall
)

// pausingCall is the context of one engine call. A host has one thread, and hears
// of nothing while the module runs. So the call runs on a goroutine, which gives
// control back whenever the engine checks its context after its time is up.
type pausingCall struct {
	context.Context
	cancel  context.CancelFunc
	pauseAt time.Time
	resume  chan struct{}
	// outputs has nil for each pause, and then the response.
	outputs chan []byte
}

// Err waits for the host's next run if the time of this one is up.
func (c *pausingCall) Err() error {
	if c.Context.Err() == nil && time.Until(c.pauseAt) <= 0 {
		c.outputs <- nil
		<-c.resume
	}
	return c.Context.Err()
}

func begin() *pausingCall {
	c := &pausingCall{resume: make(chan struct{}), outputs: make(chan []byte)}
	c.Context, c.cancel = context.WithCancel(context.Background())
	go func() {
		<-c.resume
		c.outputs <- instance.Call(c, unsafe.String(unsafe.SliceData(input), len(input)))
	}()
	return c
}

//go:wasmexport abi
func abi() uint32 { return engine.ABI }

// reserve returns room for the next call's input.
//
//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	input, output = make([]byte, size, size+1), nil
	return unsafe.Pointer(unsafe.SliceData(input))
}

// run works on the input for about some milliseconds. It returns the length of the output, or zero if there is more to do.
//
//go:wasmexport run
func run(milliseconds uint32) uint32 {
	if current == nil {
		current = begin()
	}
	current.pauseAt = time.Now().Add(time.Duration(milliseconds) * time.Millisecond)
	current.resume <- struct{}{}
	if output = <-current.outputs; output != nil {
		current, input = nil, nil
	}
	return uint32(len(output))
}

// cancel makes the next run end an unfinished call.
//
//go:wasmexport cancel
func cancel() {
	if current != nil {
		current.cancel()
	}
}

//go:wasmexport result
func result() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(output)) }

func main() {}
