package tools

import (
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(fileUpload) }

// Files may have to cross a slow network to the browser.
const sendingTime = 5 * time.Minute

func fileUpload(x *call, a *verb.FileUpload) error {
	paths := make([]string, len(a.Files))
	for i, given := range a.Files {
		var err error
		paths[i], err = x.uploadPath(given)
		if err != nil {
			return err
		}
	}
	act := actionOnTarget(x, engine.ToUpload, &input.Upload{Paths: paths})
	act.extraTime = sendingTime
	for _, file := range paths {
		act.entered = append(act.entered, filepath.Base(file))
	}
	return act.run(x)
}

// uploadPath returns the path of a file to upload. It waits a moment for a download.
func (x *call) uploadPath(given string) (string, error) {
	name, isDownload := strings.CutPrefix(given, verb.DownloadPrefix)
	if !isDownload {
		return x.policy.CheckRead(given)
	}
	pattern := strings.NewReplacer(`\`, `\\`, "[", `\[`, "?", `\?`).Replace(name)
	hasName := func(f session.SavedFile) bool {
		matches, _ := path.Match(pattern, f.Name) // All but its stars are escaped.
		return matches
	}
	var file session.SavedFile
	err := await(x.ctx, x.patience(matchLimit), isNoMatch, func() error {
		var found bool
		if file, found = x.client.tabs.LatestDownload(hasName); !found {
			return event.Errorf(event.NoMatch, "no download is named %s", core.Quote(name, 100)).WithAdvice("download it first, or give a path")
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return x.policy.CheckRead(file.Path)
}
