package e2e

import "testing"

// BenchmarkCollectMemory reports the daemon's peak over 100,000 rows of a virtual AG Grid whose
// windows are large (target 250 MB), and their time beside that of 10,000 (target 12).
func BenchmarkCollectMemory(b *testing.B) {
	d := ownDaemon(b, headless)
	a := d.agent(b, pages{"/few": shipmentGrid(10_000, 20, 50), "/many": shipmentGrid(100_000, 20, 50)})
	for b.Loop() {
		few := timeCollect(a, "/few", 10_000)
		many := timeCollect(a, "/many", 100_000)
		b.ReportMetric(many.Seconds(), "collect-s")
		b.ReportMetric(many.Seconds()/few.Seconds(), "x-for-10x")
	}
	b.ReportMetric(peakMB(b, d.status(b).PID), "peak-MB")
}
