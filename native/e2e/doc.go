// Package e2e tests the whole product in a real Chromium, on pages served on
// loopback. The test binary doubles as the tabdelta binary, so the daemon runs
// under the race detector too.
package e2e
