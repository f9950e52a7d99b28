package script

import (
	"encoding/json"
	"io"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/dop251/goja"
	"github.com/stretchr/testify/require"
)

const limit = time.Second

// The test binary is its own child, which starts as slowly as on a busy machine.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, hostCommand) {
		os.Exit(m.Run())
	}
	time.Sleep(limit + grace + 100*time.Millisecond)
	if Host(os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

func TestASlowStartTakesNoneOfAScriptsTime(t *testing.T) {
	var r Runner
	defer r.Close()
	output, err := r.Run(t.Context(), Job{Code: "return 6 * 7", Timeout: limit, Helpers: map[string][]string{}}, nil)
	require.NoError(t, err)
	require.Equal(t, "42", output)
}

// A script that sleeps until its limit ends at the same moment as the timer that would interrupt it.
func TestATimeLimitDoesNotStopTheNextScript(t *testing.T) {
	h := &host{vm: goja.New(), out: json.NewEncoder(io.Discard)}
	require.NoError(t, h.load())
	for range 200 {
		asleep := h.run(Job{Code: "await new Promise((done) => setTimeout(done, 1000))", Timeout: time.Millisecond, Helpers: map[string][]string{}})
		require.Contains(t, asleep.Error, "time limit")
		require.Empty(t, h.run(Job{Code: "for (let i = 0; i < 5000; i++);", Timeout: time.Minute, Helpers: map[string][]string{}}).Error)
	}
}

// On a busy machine, a timer can fall due between two readings of the clock.
func TestATimerThatFallsDueDoesNotEndItsScript(t *testing.T) {
	h := &host{vm: goja.New(), out: json.NewEncoder(io.Discard)}
	now := time.Now()
	h.vm.SetTimeSource(func() time.Time {
		now = now.Add(7 * time.Millisecond)
		return now
	})
	require.NoError(t, h.load())
	job := Job{Code: "await new Promise((done) => setTimeout(done, 10)); state.woke = true", Timeout: time.Minute, Helpers: map[string][]string{}}
	require.Equal(t, report{Done: true, State: `{"woke":true}`}, h.run(job))
}

func TestANewChildKeepsTheStateThoughItsFirstScriptDoesNotParse(t *testing.T) {
	h := &host{vm: goja.New(), out: json.NewEncoder(io.Discard)}
	require.NoError(t, h.load())
	ended := h.run(Job{Code: "let = = 1", State: `{"kept":5}`, Timeout: time.Minute, Helpers: map[string][]string{}})
	require.Contains(t, ended.Error, "SyntaxError")
	require.JSONEq(t, `{"kept":5}`, ended.State)
}
