package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// withoutSQLite stands in for the one file that imports the package query.
const withoutSQLite = `package tools

import "github.com/tabdelta/tabdelta/native/internal/table"

func (x *call) selectRows(string) (*table.Table, error) { return new(table.Table), nil }
`

// BenchmarkCostOfSQLite builds the command with and without SQLite, and starts the two in turn. It
// reports the ratios of a command's time, and of a daemon's start and idle memory. Each target is 1.1.
func BenchmarkCostOfSQLite(b *testing.B) {
	dir := b.TempDir()
	replaced, err := filepath.Abs("../internal/tools/query.go")
	require.NoError(b, err)
	overlay, err := json.Marshal(args{"Replace": args{replaced: filepath.Join(dir, "query.go")}})
	require.NoError(b, err)
	require.NoError(b, os.WriteFile(filepath.Join(dir, "query.go"), []byte(withoutSQLite), 0o600))
	require.NoError(b, os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o600))
	programs := []string{filepath.Join(dir, "with"), filepath.Join(dir, "without")}
	for i, flag := range []string{"-overlay=", "-overlay=" + filepath.Join(dir, "overlay.json")} {
		build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", flag, "-o", programs[i]+".linked", "../../cmd/tabdelta")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		out, err := build.CombinedOutput()
		require.NoError(b, err, "%s", out)
		// A copy is measured, as one is installed. How much of a file counts as resident depends on how it was written.
		require.NoError(b, exec.Command("cp", programs[i]+".linked", programs[i]).Run())
	}
	var commands, starts [2][]time.Duration
	var idle [2]float64
	for b.Loop() {
		for i := range 40 {
			side := i % 2
			commands[side] = append(commands[side], timed(func() { require.NoError(b, exec.Command(programs[side], "--version").Run()) }))
			start, resident := startIdleDaemon(b, programs[side])
			starts[side], idle[side] = append(starts[side], start), idle[side]+resident
		}
	}
	b.ReportMetric(median(commands[0])/median(commands[1]), "x-command")
	b.ReportMetric(median(starts[0])/median(starts[1]), "x-daemon-start")
	b.ReportMetric(idle[0]/idle[1], "x-idle-memory")
	b.ReportMetric(idle[0]/float64(len(starts[0])), "idle-MB")
}

// startIdleDaemon times a daemon up to its first answer. It waits for the extension, so no browser starts.
func startIdleDaemon(b *testing.B, program string) (start time.Duration, resident float64) {
	d := ownDaemon(b, client.Browser{Extension: true})
	defer d.stop()
	serve := exec.Command(program, "serve", "--extension")
	serve.Env = append(os.Environ(), "TABDELTA_HOME="+d.home)
	start = timed(func() {
		output, err := serve.StderrPipe()
		require.NoError(b, err)
		require.NoError(b, serve.Start())
		_, err = output.Read(make([]byte, 1))
		require.NoError(b, err)
	})
	require.Equal(b, serve.Process.Pid, d.status(b).PID)
	resident = residentMB(b, serve.Process.Pid)
	d.stop()
	require.NoError(b, serve.Wait())
	return start, resident
}

// BenchmarkLargeTableMemory reports the daemon's peak with 100,000 rows of 12 columns: once they are collected,
// after queries that sort and write all of them, and after they are collected again to their file. The target is 250 MB.
func BenchmarkLargeTableMemory(b *testing.B) {
	const pageCount, pageRows = 100, 1000
	headers := strings.Fields("Part Total Batch Maker Model Colour Finish Origin Route Dock Owner Remark")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, _ := strconv.Atoi(r.URL.Query().Get("page"))
		page = max(page, 1)
		var html strings.Builder
		html.WriteString(`<!doctype html><table style="table-layout:fixed;width:1200px"><thead><tr><th>` + strings.Join(headers, "<th>") + "<tbody>")
		for i := (page - 1) * pageRows; i < page*pageRows; i++ {
			fmt.Fprintf(&html, "<tr><td>P-%d<td>$1,%03d.50", i, i%800)
			for c, header := range headers[2:] {
				fmt.Fprintf(&html, "<td>%s %d", header, i*(c+7)%50003)
			}
		}
		html.WriteString("</table>")
		if page < pageCount {
			fmt.Fprintf(&html, `<a href="?page=%d">Next</a>`, page+1)
		}
		_, _ = w.Write([]byte(html.String()))
	}))
	defer server.Close()
	d, dir := ownDaemon(b, headless), b.TempDir()
	a := d.agent(b, pages{})
	collect := fmt.Sprintf("navigate %s; collect --max-rows 200000 --to %s/all.json", server.URL, dir)
	all := fmt.Sprint(pageCount*pageRows, " rows")
	for b.Loop() {
		a.says(a.steps(collect), "collected: "+all)
		pid := d.status(b).PID
		b.ReportMetric(peakMB(b, pid), "collect-peak-MB")
		sum := timed(func() { a.says(a.steps(`query "select sum(total) from t"`), fmt.Sprint(1400*pageCount*pageRows)) })
		b.ReportMetric(sum.Seconds()*1000, "sum-ms")
		for _, file := range []string{"sorted.csv", "sorted.json", "sorted.json"} {
			a.says(a.steps(`query "select * from t order by total" --to `+filepath.Join(dir, file)), all)
		}
		b.ReportMetric(peakMB(b, pid), "query-peak-MB")
		a.says(a.steps(collect), "No changes")
		b.ReportMetric(peakMB(b, pid), "again-peak-MB")
	}
}
