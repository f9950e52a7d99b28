package daemon

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"github.com/tabdelta/tabdelta/native/internal/home"
)

// leaveClientsFolders takes this process, and the browsers that it will launch, out of the working
// and the temporary folder of the client that started it. Those may be deleted or unmounted.
func leaveClientsFolders(dir home.Dir) error {
	// The home folder would not do as the temporary one: the path of a browser's socket there may be too long.
	temp, variable := "/tmp", "TMPDIR"
	if runtime.GOOS == "windows" {
		temp, variable = filepath.Join(os.Getenv("LocalAppData"), "Temp"), "TMP"
	}
	if err := errors.Join(os.Chdir(string(dir)), os.Setenv("PWD", string(dir))); err != nil {
		return err
	}
	if !filepath.IsAbs(temp) || !isWritable(temp) { // In a sandbox, the client's may be the only one.
		return nil
	}
	return os.Setenv(variable, temp)
}

func isWritable(folder string) bool {
	probe, err := os.MkdirTemp(folder, "tabdelta-")
	return err == nil && os.Remove(probe) == nil
}
