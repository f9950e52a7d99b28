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
	for _, folder := range []string{
		"work", "work2", "work/.git", "work/v1.2", "tmp", "tmp/.cache", "tmp/.cache/job", "extra", "extra/.keys",
		"work/home", "work/home/downloads", "ana", "ana/shop",
	} {
		require.NoError(t, os.Mkdir(in(folder), 0o700))
		require.NoError(t, os.WriteFile(in(folder+"/a"), nil, 0o600))
	}
	for link, to := range map[string]string{"work/link": "work2/a", "work/notes": "work/.git/a", "work/.env": "work/a", "work/latest": "work/v1.2", "desk": "ana"} {
		require.NoError(t, os.Symlink(in(to), in(link)))
	}
	policy := Policy{Home: in("work/home"), UserHomes: []string{in("ana")}, UploadFolders: []string{in("extra")}, Downloads: []string{in("work/home/downloads")}}
	for _, c := range []struct {
		dir, temp string
		refusals  map[string]string
	}{
		{in("work"), in("tmp"), map[string]string{
			"a": "", "./v1.2/../v1.2/a": "", "latest/a": "", in("tmp/a"): "", in("extra/a"): "", in("extra/.keys/a"): "", "home/downloads/a": "",
			"../work2/a": "outside", "link": "outside", "home/a": "own files", ".": "not a file", "absent": "not a file",
			".git/a": "hidden", ".git/absent": "hidden", "notes": "hidden", ".env": "hidden", in("tmp/.cache/a"): "hidden",
		}},
		{in("tmp/.cache/job"), in("tmp"), map[string]string{"a": "", "../a": "hidden"}},
		{in("ana/shop"), in("tmp"), map[string]string{"a": "", "../a": "outside"}},
		{in("ana"), in("tmp"), map[string]string{"a": "user's home", "shop/a": "put it in " + in("tmp"), in("tmp/a"): "", in("extra/a"): ""}},
		{in("desk"), in("tmp"), map[string]string{"a": "user's home"}},
		{root, in("tmp"), map[string]string{"ana/a": "user's home", "work/a": "user's home", "tmp/a": ""}},
		{string(filepath.Separator), in("tmp"), map[string]string{in("work/a"): "--dir", in("tmp/a"): ""}},
		{"", "", map[string]string{in("work/a"): "--dir", "policy.go": "--dir"}},
		{in("ana"), root, map[string]string{"a": "user's home", in("work2/a"): ""}},
		{in("ana"), in("ana/shop"), map[string]string{"a": "user's home", "shop/a": ""}},
	} {
		policy.Dir, policy.Temp = c.dir, c.temp
		for given, refusal := range c.refusals {
			_, err := policy.CheckRead(given)
			require.Equal(t, refusal != "", err != nil, "%s in %s: %v", given, c.dir, err)
			require.Contains(t, fmt.Sprint(err), refusal)
		}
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
	_, err := Policy{Dir: string(filepath.Separator), Temp: in("tmp")}.WriteFile("new", nil, nil)
	require.ErrorContains(t, err, "write to "+in("tmp"))
	policy := Policy{Dir: in(".work"), Temp: in("tmp"), Home: in(".work/home")}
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
