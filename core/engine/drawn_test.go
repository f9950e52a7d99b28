package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyADrawnAppIsToldToHaveASwitch(t *testing.T) {
	for markup, told := range map[string]bool{
		`<div><button name="Enable accessibility"/></div>`:                                true,
		`<button name="Turn on screen reader support"/>`:                                  true,
		`<button name="Accessibility"/>`:                                                  false,
		`<a name="Enable accessibility"/>`:                                                false,
		`<button name="Enable accessibility"/><p>` + strings.Repeat("text ", 50) + `</p>`: false,
	} {
		c := &briefClient{TB: t}
		c.show(markup)
		require.Equal(t, told, strings.Contains(c.look().Text, "To get its text and controls, click"), markup)
	}
}
