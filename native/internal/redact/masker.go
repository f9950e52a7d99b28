package redact

import (
	"io"
	"slices"
	"sync"

	"github.com/tabdelta/tabdelta/core"
)

// maxMasked is how many values a Masker keeps. The one that was added longest ago goes first.
const maxMasked = 1000

// Masker is a growing list of values to mask. Its methods may run at once, and a nil one masks nothing.
//
// Secrets are masked twice. The engine masks each capture, since a diff or a cut of
// unmasked text could show a part of a value. The whole reply is masked too, since
// notices and `read` do not pass through the engine.
type Masker struct {
	// Also, if not nil, has further values. Where both have a value, this Masker's name is shown.
	Also *Masker

	mu     sync.Mutex
	values []maskedValue
	clock  int
	// pairs and compiled are made anew after a change here or in Also.
	pairs, alsoPairs []string
	compiled         core.Masker
}

type maskedValue struct {
	name, value string
	added       int
}

// Add has a value shown as {{name}} from now on.
func (m *Masker) Add(name, value string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clock++
	if i := slices.IndexFunc(m.values, func(v maskedValue) bool { return v.name == name && v.value == value }); i >= 0 {
		m.values[i].added = m.clock
		return
	}
	if len(m.values) == maxMasked {
		oldest := slices.MinFunc(m.values, func(a, b maskedValue) int { return a.added - b.added })
		m.values = slices.DeleteFunc(m.values, func(v maskedValue) bool { return v == oldest })
	}
	m.values, m.pairs = append(m.values, maskedValue{name, value, m.clock}), nil
}

// Pairs returns the names and values in turn, for an engine that masks by itself. The caller must not change them.
func (m *Masker) Pairs() []string {
	pairs, _ := m.current()
	return pairs
}

// Mask returns a text with {{NAME}} in place of each value.
func (m *Masker) Mask(text string) string {
	_, compiled := m.current()
	return compiled.Mask(text)
}

// Find returns where each value starts and ends in a text, in bytes.
func (m *Masker) Find(text string) [][2]int {
	_, compiled := m.current()
	return compiled.Find(text)
}

func (m *Masker) current() ([]string, core.Masker) {
	if m == nil {
		return nil, core.Masker{}
	}
	also := m.Also.Pairs()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.pairs == nil || !slices.Equal(also, m.alsoPairs) {
		m.pairs, m.alsoPairs = []string{}, also
		own := map[string]bool{}
		for _, v := range slices.Backward(m.values) { // A value that was renamed shows its latest name.
			m.pairs, own[v.value] = append(m.pairs, v.name, v.value), true
		}
		for pair := range slices.Chunk(also, 2) {
			if !own[pair[1]] {
				m.pairs = append(m.pairs, pair...)
			}
		}
		m.compiled = core.NewMasker(m.pairs...)
	}
	return m.pairs, m.compiled
}

// Writer masks each write to w by itself, which suits a log that writes whole lines.
func (m *Masker) Writer(w io.Writer) io.Writer { return maskingWriter{m, w} }

type maskingWriter struct {
	masker *Masker
	out    io.Writer
}

func (w maskingWriter) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.out, w.masker.Mask(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
