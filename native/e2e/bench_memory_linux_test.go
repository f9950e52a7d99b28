package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// peakMB is the most memory that a process has ever had resident.
func peakMB(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	require.NoError(b, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kb float64
	_, err = fmt.Sscan(line, &kb)
	require.NoError(b, err)
	return kb / 1024
}

// BenchmarkLargePageMemory reports the daemon's peak on pages of 100,000 elements: after three loads and a
// click (target 150 MB), and after reads in both formats, their diffs and a search (target 250 MB).
func BenchmarkLargePageMemory(b *testing.B) {
	const top = `<div style="height:60px;contain:strict"><button onclick="$('word').append('!')">Revise</button> <span id=word>Edition</span></div>`
	numbered := func(part string) string {
		var all strings.Builder
		for i := range 10_000 {
			all.WriteString(strings.ReplaceAll(part, "#", fmt.Sprint(i)))
		}
		return all.String()
	}
	const paragraph = `<p>Moss # grows slowly, on the north side of stones, wherever the air stays damp. <a href="/note?id=#">More</a> is below.</p>`
	site := pages{
		"/table":    top + "<table>" + numbered("<tr>"+strings.Repeat("<td>r#c1", 8)+"<td><button>Delete</button>") + "</table>",
		"/articles": top + numbered("<article><h2>Part #</h2>"+strings.Repeat(paragraph, 4)+"</article>"),
	}
	measure := func(b *testing.B, browser client.Browser, path string) {
		d := ownDaemon(b, browser)
		a := d.agent(b, site)
		for range 3 {
			a.do("navigate", args{"url": a.URL + path})
		}
		revise := args{"ref": "Revise"}
		a.do("click", revise)
		pid := d.status(b).PID
		unread := peakMB(b, pid)
		for b.Loop() {
			for _, format := range []string{"markdown", "html"} {
				require.Contains(b, a.do("read", args{"format": format, "full_snapshot": true}), "nextCursor=")
				a.do("click", revise)
				require.Contains(b, a.do("read", args{"format": format}), "+++ after")
			}
			require.Contains(b, a.do("read", args{"search": "9999"}), "9999")
		}
		b.ReportMetric(unread, "look-peak-MB")
		b.ReportMetric(peakMB(b, pid), "read-peak-MB")
	}
	withExtension := headless
	withExtension.Extension = true
	for _, name := range []string{"table", "articles"} {
		b.Run("launch/"+name, func(b *testing.B) { measure(b, headless, "/"+name) })
		b.Run("extension/"+name, func(b *testing.B) { measure(b, withExtension, "/"+name) })
	}
}
