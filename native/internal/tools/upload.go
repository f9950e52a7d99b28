package tools

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const maxUploads = 100

type fileUploadArgs struct {
	Ref   string   `json:"ref" arg:"" need:""`
	Files []string `json:"files" arg:"" need:"" sep:"none"`
	OnSnapshot
}

func fileUpload(x *call, a *fileUploadArgs) (err error) {
	if len(a.Files) == 0 || len(a.Files) > maxUploads {
		return fmt.Errorf("file_upload takes from 1 to %d files", maxUploads)
	}
	for i := range a.Files {
		if a.Files[i], err = x.checkUpload(a.Files[i]); err != nil {
			return err
		}
	}
	return x.onEnabled(a.Ref, func(ctx context.Context, e page.Element) error { return x.tab.Upload(ctx, e, a.Files) })
}

// checkUpload returns a file's path without links, if it may be uploaded.
func (x *call) checkUpload(given string) (string, error) {
	path := given
	if !filepath.IsAbs(path) {
		path = filepath.Join(x.dir, path)
	}
	resolved, missing := filepath.EvalSymlinks(path)
	if missing == nil {
		path = resolved
	}
	under := func(folder string) bool {
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			folder = resolved
		}
		inner, err := filepath.Rel(folder, path)
		return folder != "" && err == nil && filepath.IsLocal(inner)
	}
	// Clients that are started from a desktop often work in the root folder.
	working := x.dir
	if filepath.Dir(working) == working {
		working = ""
	}
	downloads := filepath.Join(x.host.Private, "downloads")
	switch allowed := slices.Concat([]string{working, os.TempDir(), downloads}, x.settings.AllowUploads, x.host.Settings.AllowUploads); {
	case under(x.host.Private) && !under(downloads):
		return "", fmt.Errorf("%s is one of tabdelta's own files, which are never uploaded", core.Quote(given, 300))
	case !slices.ContainsFunc(allowed, under):
		return "", fmt.Errorf("%s is outside the working and the temporary folder; allow its folder with --allow-upload", core.Quote(given, 300))
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file; check the path", core.Quote(strings.TrimSpace(given), 300))
	}
	return path, nil
}
