package session

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"time"
)

const (
	// outputsName is that of the folder, in tabdelta's own, that has a digest of each text that a step wrote.
	outputsName = "outputs"
	// A digest is kept this long. After that, its text is no longer replaced.
	outputLife = 30 * 24 * time.Hour
)

var errForeignText = errors.New("a file is there that no step wrote, or that has changed since; choose another name, or delete it")

// CheckWriteText says why WriteText would refuse a file. It changes nothing.
func (p Policy) CheckWriteText(given string) error { return p.CheckWriteOutput(given, noKind) }

// WriteText is WriteFile for a text whose content cannot tell it from a person's, as a page's
// Markdown cannot from a README. It replaces only what it wrote there itself, and nobody has changed.
func (p Policy) WriteText(given, text string) (string, error) {
	return p.WriteOutput(given, []byte(text), noKind)
}

func noKind([]byte) bool { return false }

// CheckWriteOutput says why WriteOutput would refuse a file. It changes nothing.
func (p Policy) CheckWriteOutput(given string, sameKind func(existing []byte) bool) error {
	_, err := p.checkWriteFile(given, p.isOwnTextOr(given, sameKind))
	return asTextError(given, err)
}

// WriteOutput is WriteText, but also replaces a file of which sameKind is true.
func (p Policy) WriteOutput(given string, data []byte, sameKind func(existing []byte) bool) (string, error) {
	path, err := p.WriteFile(given, data, p.isOwnTextOr(given, sameKind))
	if err != nil {
		return "", asTextError(given, err)
	}
	if record := p.outputRecord(given); record != "" && os.MkdirAll(filepath.Dir(record), 0o700) == nil {
		_ = os.WriteFile(record, digest(data), 0o600) // Without it the file is only never replaced.
	}
	return path, nil
}

func (p Policy) isOwnTextOr(given string, sameKind func(existing []byte) bool) func(existing []byte) bool {
	return func(existing []byte) bool {
		recorded, err := os.ReadFile(p.outputRecord(given))
		return err == nil && bytes.Equal(recorded, digest(existing)) || sameKind(existing)
	}
}

// outputRecord returns the path of a file's digest, or nothing if there is no folder for those.
func (p Policy) outputRecord(given string) string {
	path, err := p.checkWrite(given)
	if err != nil || p.Home == "" {
		return ""
	}
	return filepath.Join(p.Home, outputsName, string(digest([]byte(path))))
}

func digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return hex.AppendEncode(nil, sum[:16])
}

func asTextError(given string, err error) error {
	if errors.Is(err, errOtherKind) {
		return cannotWrite(given, errForeignText)
	}
	return err
}

// pruneOutputs removes the digests that are old.
func (p *Pool) pruneOutputs() {
	folder := filepath.Join(p.home, outputsName)
	entries, _ := os.ReadDir(folder) // There may be none yet.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > outputLife {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // The next start of the daemon tries again.
		}
	}
}
