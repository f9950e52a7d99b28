package inject

import (
	_ "embed"
	"fmt"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

//go:embed bundle/handoff.js
var handoffBundle string

// EndHandoff is the script that takes away the bar of ShowHandoff, in the same world.
const EndHandoff = "globalThis.endHandoff?.()"

// ShowHandoff is the script, for an isolated world, that shows a request to the person until a time in Unix milliseconds. It promises their answer.
func ShowHandoff(message string, until int64) string {
	return run(handoffBundle, fmt.Sprintf("showHandoffBar(%s, %d)", cdpconn.Encode(message), until))
}
