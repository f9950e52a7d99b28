package source

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func folderWith(t *testing.T, activePort string) string {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, activePortFile), []byte(activePort), 0o600))
	return folder
}

func TestOfferedAddress(t *testing.T) {
	for text, want := range map[string]string{
		"9222\n/devtools/browser/ab-12":        "ws://127.0.0.1:9222/devtools/browser/ab-12",
		"9222\r\n/devtools/browser\r\n":        "ws://127.0.0.1:9222/devtools/browser",
		"":                                     "",
		"9222":                                 "",
		"9222\n@example.test/devtools/browser": "",
		"port\n/devtools/browser":              "",
	} {
		require.Equal(t, want, offeredAddress(folderWith(t, text)), "%q", text)
	}
	require.Empty(t, offeredAddress(t.TempDir()))
}

func TestUserDataFolders(t *testing.T) {
	for _, c := range []struct {
		system string
		env    map[string]string
		first  string
	}{
		{"linux", map[string]string{"HOME": "/h"}, "/h/.config/google-chrome"},
		{"linux", map[string]string{"HOME": "/h", "XDG_CONFIG_HOME": "/x"}, "/x/google-chrome"},
		{"darwin", map[string]string{"HOME": "/h"}, "/h/Library/Application Support/Google/Chrome"},
		{"windows", map[string]string{"LOCALAPPDATA": "/l"}, "/l/Google/Chrome/User Data"},
	} {
		require.Equal(t, filepath.FromSlash(c.first), userDataFolders(c.system, func(name string) string { return c.env[name] })[0])
		require.Empty(t, userDataFolders(c.system, func(string) string { return "" }), "no folder is relative")
	}
}

func TestARunningChromeThatSaysNo(t *testing.T) {
	answering := func(status int) string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		t.Cleanup(server.Close)
		return folderWith(t, fmt.Sprintf("%d\n/devtools/browser/1", server.Listener.Addr().(*net.TCPAddr).Port))
	}
	stale, denying := answering(http.StatusNotFound), answering(http.StatusForbidden)
	_, err := dialRunningChrome(t.Context(), []string{t.TempDir(), stale})
	require.ErrorIs(t, err, errNoRunningChrome)
	_, err = dialRunningChrome(t.Context(), []string{stale, denying})
	require.ErrorIs(t, err, errDenied)
}
