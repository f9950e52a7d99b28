package core

import "github.com/tabdelta/tabdelta/core/internal/words"

// WithoutTicks is a text less its clocks, ages and countdowns, which change by themselves.
func WithoutTicks(text string) string {
	rest, _ := words.WithoutTicks(words.Plain(text))
	return rest
}
