package tools

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

const (
	maxUploads = 100
	// Files may have to cross a slow network to the browser.
	sendingTime = 5 * time.Minute
)

type fileUploadArgs struct {
	Ref   string   `json:"ref" arg:"" need:""`
	Files []string `json:"files" arg:"" need:"" sep:"none"`
	OnSnapshot
}

func fileUpload(x *call, a *fileUploadArgs) error {
	if len(a.Files) == 0 || len(a.Files) > maxUploads {
		return fmt.Errorf("file_upload takes from 1 to %d files", maxUploads)
	}
	paths := make([]string, len(a.Files))
	for i, given := range a.Files {
		var err error
		if paths[i], err = x.uploadPath(given); err != nil {
			return err
		}
	}
	s := actionStep(a.OnSnapshot, a.Ref, engine.ToUpload, &input.Upload{Paths: paths})
	s.extraTime = sendingTime
	for _, path := range paths {
		s.entered = append(s.entered, filepath.Base(path))
	}
	return s.run(x)
}
