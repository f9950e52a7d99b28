package e2e

import "testing"

func TestPicturesSayWhatScrollsWithin(t *testing.T) {
	t.Parallel()
	const shell = `<style>html,body{height:100%;margin:0;overflow:hidden}</style>`
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{
			"/":       shell + `<main style="height:400px;overflow:auto"><article style="height:3000px"><button>Top</button></article></main>`,
			"/framed": shell + `<iframe src="ELSEWHERE/long" style="width:100%;height:500px;border:0"></iframe>`,
			"/long":   `<body style="margin:0;height:2500px"><textarea>` + "1\n2\n3\n4\n5\n6" + `</textarea>`,
		})
		a.open("/")
		a.says(a.do("screenshot", args{"full_page": true}), "scrolls within", "400 of 3000 px")
		a.says(a.do("screenshot", args{"ref": "css:article"}), "400 of 3000 px")
		a.says(a.do("screenshot", args{"ref": "Top"}), "!scrolls")
		a.open("/framed")
		a.says(a.do("screenshot", args{"full_page": true}), "500 of 2500 px")
		a.open("/long")
		a.says(a.do("screenshot", args{"full_page": true}), "x2500", "!scrolls")
	})
}
