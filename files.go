// Package tabdelta carries the files that the binary writes out: the skill, the
// browser extension, and the sources of its WebAssembly module for a binary that was
// built without the module.
package tabdelta

import "embed"

// Files holds those files at their paths in the repository. Which ones it holds
// may change with any release.
//
//go:embed go.mod go.sum docs/SKILL.md extension core/engine/*.go core/internal wasm/main.go
var Files embed.FS
