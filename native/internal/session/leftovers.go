package session

import (
	"os"
	"path/filepath"
	"time"
)

// A reply has given the path of each download, so those of an isolated session outlast it by at least this long.
const leftoverLife = 7 * 24 * time.Hour

// removeIfEmpty removes the folder of an isolated session that has ended, unless it has downloads.
func (k *Keeper) removeIfEmpty() {
	if os.Remove(k.downloadFolder()) == nil {
		_ = os.Remove(k.Folder) // What stays goes with pruneLeftovers.
	}
}

// pruneLeftovers removes the folders of isolated sessions whose last download is old. None may be open.
func (p *Pool) pruneLeftovers() {
	entries, _ := os.ReadDir(p.isolatedFolder()) // There may be none yet.
	for _, entry := range entries {
		ended := Keeper{Folder: filepath.Join(p.isolatedFolder(), entry.Name())}
		if info, err := os.Stat(ended.downloadFolder()); err != nil || time.Since(info.ModTime()) > leftoverLife {
			_ = os.RemoveAll(ended.Folder) // The next start of the daemon tries again.
		}
	}
}
