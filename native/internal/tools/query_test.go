package tools

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

func TestQueryWritesItsFileOrLeavesTheOldOne(t *testing.T) {
	dir, home := t.TempDir(), t.TempDir()
	pool := session.NewPool(t.Context(), session.Sources{Shared: absentBrowser(func() { t.Error("a query needs no browser") })}, home)
	client := NewClient(Environment{Sessions: pool, Home: home}, pool.JoinDefault(), nil)
	defer client.Leave()
	require.NoError(t, client.tables.Put("t", &table.Table{Headers: []string{"Who", "Total"}, Rows: [][]string{{"=Ana", "$1,200.50"}}, Incomplete: "page 2 failed"}))
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	content := func(name string) string {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		return string(data)
	}
	write("secrets.env", "TOKEN=qz-dummy-71\nTOKEN_HOSTS=example.com\n")
	ask := func(sql, to string) string {
		arguments, err := json.Marshal(map[string]string{"sql": sql, "to": to})
		require.NoError(t, err)
		caller := Caller{Folders: protocol.Folders{Dir: dir, Temp: dir}, Settings: protocol.Settings{Secrets: filepath.Join(dir, "secrets.env")}}
		result, _ := client.Call(t.Context(), "query", arguments, caller)
		return result.Text
	}

	assert.Equal(t, "incomplete: table t may lack rows: page 2 failed\nrows: 1\n| who | total\n| =Ana | 1200.5", ask("select * from t", ""))
	assert.Regexp(t, `^incomplete: .*\nsaved: .*\(1 row, `, ask("select * from t", "a.csv"))
	assert.Equal(t, "\ufeffwho,total\r\n'=Ana,1200.5\r\n", content("a.csv"))
	assert.Contains(t, ask("select nope from t", "a.csv"), "no such column")
	assert.Contains(t, content("a.csv"), "Ana")
	ask("select 'qz-dummy-71' as secret", "a.csv")
	assert.Equal(t, "\ufeffsecret\r\n{{TOKEN}}\r\n", content("a.csv"))

	write("theirs.json", `[{"who": "Ben", "remark": "mine"}]`)
	write("package.json", `{"name": "shop"}`)
	for file, cause := range map[string]string{"theirs.json": "no step wrote", "package.json": "no step wrote", "a.xlsx": ".csv or .json", "missing/a.csv": "folder does not exist"} {
		before := content(file)
		assert.Contains(t, ask("select who from t", file), cause)
		assert.Equal(t, before, content(file))
	}
	assert.Contains(t, ask("select who, total as remark from t", "theirs.json"), "saved: ")
	assert.JSONEq(t, `[{"who": "=Ana", "remark": 1200.5}]`, content("theirs.json"))
}
