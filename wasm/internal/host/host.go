// Package host runs the engine's WebAssembly module under wazero, as the
// extension's worker runs it in a browser. It serves the conformance tests.
package host

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/tabdelta/tabdelta/core/engine"
)

// Module is a running engine.
type Module struct {
	runtime wazero.Runtime
	module  api.Module
}

var cache = wazero.NewCompilationCache()

// Load starts a module, and refuses one of another ABI.
func Load(ctx context.Context, wasm []byte) (*Module, error) {
	m := &Module{runtime: wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().WithCompilationCache(cache))}
	_, err := wasi_snapshot_preview1.Instantiate(ctx, m.runtime)
	var compiled wazero.CompiledModule
	if err == nil {
		// Compiling takes seconds. Code that is compiled apart from its instance stays in the cache after that has closed.
		compiled, err = m.runtime.CompileModule(ctx, wasm)
	}
	if err == nil {
		config := wazero.NewModuleConfig().WithStartFunctions("_initialize").WithSysNanotime().WithRandSource(rand.Reader)
		m.module, err = m.runtime.InstantiateModule(ctx, compiled, config)
	}
	var abi uint32
	if err == nil {
		abi, err = m.invoke(ctx, "abi")
	}
	if err == nil && abi != engine.ABI {
		err = fmt.Errorf("the module has ABI %d, not %d", abi, engine.ABI)
	}
	if err != nil {
		return nil, errors.Join(err, m.Close(ctx))
	}
	return m, nil
}

func (m *Module) invoke(ctx context.Context, name string, args ...uint64) (uint32, error) {
	function := m.module.ExportedFunction(name)
	if function == nil {
		return 0, fmt.Errorf("the module does not export %s", name)
	}
	results, err := function.Call(ctx, args...)
	if err != nil || len(results) == 0 {
		return 0, err
	}
	return api.DecodeU32(results[0]), nil
}

// Call is engine.Engine's Call.
func (m *Module) Call(ctx context.Context, input string) (output []byte, err error) {
	err = m.Start(ctx, input)
	for err == nil && output == nil {
		output, err = m.Run(ctx, time.Second)
	}
	return output, err
}

// Start gives the module the input of its next call.
func (m *Module) Start(ctx context.Context, input string) error {
	at, err := m.invoke(ctx, "reserve", uint64(len(input)))
	if err == nil {
		m.module.Memory().WriteString(at, input)
	}
	return err
}

// Run works on the call for about a duration. The output is nil if there is more to do.
func (m *Module) Run(ctx context.Context, d time.Duration) ([]byte, error) {
	size, err := m.invoke(ctx, "run", uint64(d.Milliseconds()))
	if err != nil || size == 0 {
		return nil, err
	}
	at, err := m.invoke(ctx, "result")
	if err != nil {
		return nil, err
	}
	output, _ := m.module.Memory().Read(at, size)
	return slices.Clone(output), nil
}

// Cancel makes the next Run end an unfinished call.
func (m *Module) Cancel(ctx context.Context) error {
	_, err := m.invoke(ctx, "cancel")
	return err
}

// MemoryBytes is the size of the module's memory, which never shrinks.
func (m *Module) MemoryBytes() int { return int(m.module.Memory().Size()) }

// Close frees the module.
func (m *Module) Close(ctx context.Context) error { return m.runtime.Close(ctx) }
