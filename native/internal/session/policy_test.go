package session

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

func TestCheckURL(t *testing.T) {
	limited := Policy{Hosts: traffic.Hosts{Client: []string{"a.test"}}}
	for _, c := range []struct {
		policy               Policy
		given, want, refusal string
	}{
		{given: " a.test/x ", want: "https://a.test/x"},
		{given: "localhost:3000", want: "http://localhost:3000"},
		{given: "about:blank", want: "about:blank"},
		{given: "http://", refusal: "not a URL"},
		{given: "JavaScript:void(0)", refusal: "use evaluate"},
		{given: "file:///a", refusal: "--allow-file-urls"},
		{policy: Policy{FileURLs: true}, given: "file:///a", want: "file:///a"},
		{policy: Policy{FileURLs: true}, given: "chrome://version", refusal: "--allow-internal-urls"},
		{policy: Policy{InternalURLs: true}, given: "chrome://version", want: "chrome://version"},
		{policy: Policy{InternalURLs: true}, given: "view-source:file:///a", refusal: "--allow-file-urls"},
		{policy: limited, given: "a.test", want: "https://a.test"},
		{policy: limited, given: "b.test", refusal: "--allow-host"},
	} {
		got, err := c.policy.CheckURL(c.given)
		require.Equal(t, c.want, got, c.given)
		require.Equal(t, c.refusal != "", err != nil, c.given)
		require.Contains(t, fmt.Sprint(err), c.refusal)
	}
}

func TestCheckRead(t *testing.T) {
	root := t.TempDir()
	in := func(path string) string { return filepath.Join(root, path) }
	for _, folder := range []string{"work", "work2", "tmp", "extra", "work/home", "work/home/downloads"} {
		require.NoError(t, os.Mkdir(in(folder), 0o700))
		require.NoError(t, os.WriteFile(in(folder+"/a"), nil, 0o600))
	}
	require.NoError(t, os.Symlink(in("work2/a"), in("work/link")))
	t.Setenv("TMPDIR", in("tmp"))
	policy := Policy{Dir: in("work"), Home: in("work/home"), UploadFolders: []string{in("extra")}, Downloads: []string{in("work/home/downloads")}}
	for given, refusal := range map[string]string{
		"a": "", in("tmp/a"): "", in("extra/a"): "", "home/downloads/a": "",
		"../work2/a": "outside", "link": "outside", "home/a": "own files", ".": "not a file",
	} {
		_, err := policy.CheckRead(given)
		require.Equal(t, refusal != "", err != nil, given)
		require.Contains(t, fmt.Sprint(err), refusal)
	}
}

func TestWriteFile(t *testing.T) {
	root := t.TempDir()
	in := func(path string) string { return filepath.Join(root, path) }
	for _, folder := range []string{".work", ".work/sub", ".work/.git", ".work/home", "tmp", "other"} {
		require.NoError(t, os.Mkdir(in(folder), 0o700))
	}
	for name, content := range map[string]string{"same": "kind", "Makefile": "all:", "empty": ""} {
		require.NoError(t, os.WriteFile(in(".work/"+name), []byte(content), 0o644))
	}
	for link, to := range map[string]string{"link": ".work/same", "inward": ".work/sub", "outward": "other"} {
		require.NoError(t, os.Symlink(in(to), in(".work/"+link)))
	}
	t.Setenv("TMPDIR", in("tmp"))
	policy := Policy{Dir: in(".work"), Home: in(".work/home")}
	for given, refusal := range map[string]string{
		"new": "", "sub/new": "", in("tmp/new"): "", "same": "", "empty": "",
		"Makefile": "another kind", "link": "link", "inward/new": "through a link", "outward/new": "outside", "../other/new": "outside",
		".git/config": "hidden", ".profile": "hidden", "home/token": "own folder", "sub": "folder", "absent/new": "does not exist", "": "needs a name",
	} {
		path, err := policy.WriteFile(given, []byte("written"), func(existing []byte) bool { return string(existing) == "kind" })
		if refusal != "" {
			require.ErrorContains(t, err, refusal, given)
			continue
		}
		require.NoError(t, err, given)
		info, err := os.Stat(path)
		require.NoError(t, err)
		require.Equal(t, []any{os.FileMode(0o600), int64(len("written"))}, []any{info.Mode(), info.Size()})
	}
}
