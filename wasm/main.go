//go:build wasip1

// Command wasm is the engine as a WASI reactor. docs/wasm.md gives its ABI.
package main

import (
	"context"
	"unsafe"

	"github.com/tabdelta/tabdelta/core/engine"
)

var (
	instance engine.Engine
	// The host reads and writes these in place, so they stay reachable between calls.
	input, output []byte
)

//go:wasmexport abi
func abi() uint32 { return engine.ABI }

// reserve returns room for the next call's input.
//
//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	input, output = make([]byte, size, size+1), nil
	return unsafe.Pointer(unsafe.SliceData(input))
}

// call runs the engine on the input and returns the length of the output.
//
//go:wasmexport call
func call() uint32 {
	output, input = instance.Call(context.Background(), unsafe.String(unsafe.SliceData(input), len(input))), nil
	return uint32(len(output))
}

//go:wasmexport result
func result() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(output)) }

func main() {}
