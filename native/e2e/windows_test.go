//go:build wine && linux

package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// windows runs the Windows binary in the Wine prefix that `make test-windows` has made.
type windows struct {
	*testing.T
	// folder is the working folder, and home tabdelta's. Both are paths of Linux.
	folder, home string
}

func windowsPath(path string) string { return "Z:" + strings.ReplaceAll(path, "/", `\`) }

func (w windows) run(args ...string) (string, int) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "wine", append([]string{os.Getenv("TABDELTA_TEST_EXE")}, args...)...)
	cmd.Dir, cmd.Env = w.folder, append(os.Environ(), "TABDELTA_HOME="+windowsPath(w.home), "LC_ALL=C.UTF-8")
	// Wine's own processes inherit the output, and would hold a pipe open.
	out, err := os.CreateTemp(scratch, "wine-")
	if err != nil {
		return err.Error(), -1
	}
	defer func() { _ = out.Close() }()
	cmd.Stdout, cmd.Stderr = out, out
	_ = cmd.Run()
	printed, _ := os.ReadFile(out.Name()) // Its content is what the tests check.
	return string(printed), cmd.ProcessState.ExitCode()
}

func (w windows) ok(args ...string) string {
	w.Helper()
	out, status := w.run(args...)
	require.Zero(w, status, "%v: %s", args, out)
	require.NotContains(w, out, `\\`)
	return out
}

func (w windows) refused(cause string, args ...string) {
	w.Helper()
	out, status := w.run(args...)
	require.Positive(w, status, "%v: %s", args, out)
	require.Contains(w, out, cause)
	require.NotContains(w, out, `\\`)
}

func TestWindows(t *testing.T) {
	_, address, _ := debuggable(t)
	site := serve(t, pages{
		"/":     loginPages["/"],
		"/file": `<input type=file aria-label=File onchange="this.files[0].text().then((text) => document.body.append(this.files[0].name + ' holds ' + text))">`,
	})
	w := windows{t, filepath.Join(t.TempDir(), "new work é"), filepath.Join(t.TempDir(), "Ana Müller")}
	require.NoError(t, os.Mkdir(w.folder, 0o700))
	t.Cleanup(func() { w.run("stop") })
	do := func(steps string, flags ...string) string {
		t.Helper()
		return w.ok(append([]string{"do", steps, "--cdp", address}, flags...)...)
	}
	pid := func(status string) string {
		t.Helper()
		found := regexp.MustCompile(`pid +(\d+)`).FindStringSubmatch(status)
		require.NotNil(t, found, status)
		return found[1]
	}

	t.Log("Clients that start at once get one daemon, whose lock keeps out another.")
	var starting sync.WaitGroup
	var statuses [3]string
	for i := range statuses {
		starting.Go(func() { statuses[i], _ = w.run("status", "--cdp", address) })
	}
	starting.Wait()
	first := pid(w.ok("status"))
	for _, status := range statuses {
		require.Equal(t, first, pid(status))
	}
	w.refused("already", "serve", "--cdp", address)

	t.Log("A job is saved as a flow, which runs in another session.")
	flow := windowsPath(w.folder) + `\test.flow`
	signIn := func(name string) string {
		return "navigate " + site.URL + "; type User " + name + `; click "Sign in"; expect "` + signedIn(name) + `"`
	}
	require.Contains(t, do(signIn("ana")+`; flow save "`+flow+`"`), flow)
	require.Contains(t, do(`flow run "`+flow+`"`, "--session", "shop"), flow)

	t.Log("A file is uploaded by each form of its path.")
	require.NoError(t, os.WriteFile(filepath.Join(w.folder, "notes.txt"), []byte("rye"), 0o600))
	for _, path := range []string{windowsPath(w.folder) + `\notes.txt`, `.\notes.txt`, w.folder + "/notes.txt"} {
		do("navigate " + site.URL + `/file; file_upload File "` + path + `"; expect "notes.txt holds rye"`)
	}
	w.refused(`"sub\none.txt"`, "do", `file_upload File "sub\none.txt"`)
	w.refused("tabdelta's own files", "do", `file_upload File "`+strings.ToUpper(windowsPath(w.home))+`\DAEMON.LOG"`)

	t.Log("Replies give paths as Windows writes them.")
	require.Contains(t, do("storage save auth.json; network har all.har", "--session", "shop"), `"`+windowsPath(w.folder)+`\auth.json"`)
	require.Contains(t, do("screenshot"), `saved: "`)
	w.refused("Windows", "do", "tabs", "--session", "con")

	t.Log("A named session outlasts a stop, and a kill frees the lock.")
	stillSignedIn := "navigate " + site.URL + `; expect "` + signedIn("ana") + `"`
	w.ok("stop")
	do(stillSignedIn, "--session", "shop")
	out, err := exec.CommandContext(t.Context(), "wine", "taskkill", "/f", "/pid", pid(w.ok("status"))).CombinedOutput()
	require.NoError(t, err, "%s", out)
	do(stillSignedIn, "--session", "shop")
	require.Contains(t, w.ok("sessions", "list"), "shop")
}
