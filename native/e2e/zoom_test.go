//go:build clients

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

var (
	green, blue = color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}
	red         = color.RGBA{R: 255, A: 255}
	labelInk    = color.RGBA{R: 200, B: 90, A: 255}
)

func (a *agent) picture(given args) image.Image {
	a.Helper()
	result := a.try("screenshot", given)
	require.False(a, result.IsError, result.Text)
	picture, err := png.Decode(bytes.NewReader(result.Image))
	require.NoError(a, err)
	a.says(result.Text, fmt.Sprintf("screenshot: %dx%d", picture.Bounds().Dx(), picture.Bounds().Dy()))
	return picture
}

// boxOf returns the box around a picture's pixels of one colour.
func boxOf(picture image.Image, wanted color.RGBA) (box image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == wanted {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// near allows for edges that scaling has blurred.
func near(t testing.TB, want, got image.Rectangle, what string) {
	t.Helper()
	require.True(t, want.Inset(2).In(got) && got.In(want.Inset(-2)), "%s is at %v, not at %v", what, got, want)
}

// zoomedDaemon has a browser on a screen of some scale, whose user has chosen a zoom for all pages.
func zoomedDaemon(t *testing.T, zoom, scale float64) *daemon {
	d := ownDaemon(t, launched.browser)
	profile := filepath.Join(d.home, "profile", "Default")
	require.NoError(t, os.MkdirAll(profile, 0o700))
	preferences := fmt.Appendf(nil, `{"partition":{"default_zoom_level":{"x":%g}}}`, math.Log(zoom)/math.Log(1.2))
	require.NoError(t, os.WriteFile(filepath.Join(profile, "Preferences"), preferences, 0o600))
	d.startWith(t, fmt.Sprintf("TABDELTA_BROWSER_FLAGS=%s --force-device-scale-factor=%g", os.Getenv("TABDELTA_BROWSER_FLAGS"), scale))
	return d
}

// checkPictures compares each kind of picture with where the page has its boxes.
func checkPictures(t *testing.T, d *daemon, head string, emulation args) {
	secrets := filepath.Join(t.TempDir(), "secrets.env")
	require.NoError(t, os.WriteFile(secrets, []byte("KEY=MMMM-pictured-MMMM\nKEY_HOSTS=*\n"), 0o600))
	a := d.agent(t, pages{"/": head + `<body style="margin:0;height:2400px">
		<button aria-label=Near style="position:absolute;left:200px;top:500px;width:60px;height:40px;border:0;background:#0f0"></button>
		<p style="position:absolute;left:20px;top:560px;width:calc(100% - 40px);text-align:right;font:bold 20px sans-serif;color:#f00">MMMM-pictured-MMMM</p>
		<button aria-label=Far style="position:absolute;left:100px;top:2300px;width:80px;height:50px;border:0;background:#00f"></button>`},
		func(o *client.Options) { o.Settings.Secrets = secrets })
	if emulation != nil {
		a.do("emulate", emulation)
	}
	a.open("/")
	a.do("evaluate", args{"code": "scrollTo(0, 400)"})
	view := a.picture(nil)
	a.says(a.do("evaluate", args{"code": "innerWidth + 'x' + innerHeight"}), fmt.Sprintf("%dx%d", view.Bounds().Dx(), view.Bounds().Dy()))
	var scrolled int
	_, err := fmt.Sscanf(a.do("evaluate", args{"code": "Math.round(scrollY)"}), "result: %d", &scrolled)
	require.NoError(t, err)
	button := boxOf(view, green)
	near(t, image.Rect(200, 500-scrolled, 260, 540-scrolled), button, "the button in the viewport")
	require.Empty(t, boxOf(view, red), "the secret shows in the viewport")
	a.do("evaluate", args{"code": "addEventListener('click', (e) => window.hit = `${e.target.ariaLabel} at ${e.clientX},${e.clientY}`)"})
	a.do("click", args{"x": button.Max.X - 3, "y": button.Max.Y - 3})
	a.says(a.do("evaluate", args{"code": "window.hit"}), "Near at")

	whole := a.picture(args{"full_page": true, "labels": true})
	require.InDelta(t, 2400, whole.Bounds().Dy(), 1)
	near(t, image.Rect(100, 2300, 180, 2350), boxOf(whole, blue), "the last button of the page")
	near(t, image.Rect(100, 489, 260, 2350), boxOf(whole, labelInk), "the box around the labels")
	require.Empty(t, boxOf(whole, red), "the secret shows on the whole page")

	element := a.picture(args{"ref": "Far"})
	near(t, image.Rect(0, 0, 80, 50), element.Bounds(), "the element's picture")
	near(t, element.Bounds(), boxOf(element, blue), "the element")
}

func TestClientsGetRightPicturesAtAnyZoomAndScale(t *testing.T) {
	t.Parallel()
	d := zoomedDaemon(t, 1.25, 1.5)
	t.Run("zoomed", func(t *testing.T) { checkPictures(t, d, "", nil) })
	t.Run("zoomed, with an odd viewport", func(t *testing.T) { checkPictures(t, d, "", args{"viewport": "701x503"}) })
	t.Run("a phone that shrinks the page", func(t *testing.T) { checkPictures(t, launched, "", args{"device": "Pixel 5"}) })
	t.Run("wider than the viewport, from right to left", func(t *testing.T) {
		a := d.agent(t, pages{"/": `<html dir=rtl><body style="margin:0"><div style="width:2000px;height:100px"></div>
			<button aria-label=Start style="position:absolute;right:0;top:0;width:60px;height:40px;border:0;background:#0f0"></button>`})
		a.open("/")
		view := a.picture(nil)
		near(t, image.Rect(view.Bounds().Dx()-60, 0, view.Bounds().Dx(), 40), boxOf(view, green), "the button in the viewport")
		whole := a.picture(args{"full_page": true, "labels": true})
		near(t, image.Rect(1940, 0, 2000, 40), boxOf(whole, labelInk), "the label")
		near(t, image.Rect(1940, 0, 2000, 40), boxOf(whole, green), "the button on the whole page")
	})
	t.Run("a phone with a page wider than its screen", func(t *testing.T) {
		a := launched.agent(t, pages{"/": `<meta name=viewport content="width=device-width,initial-scale=1"><body style="margin:0"><div style="width:900px;height:3000px"></div>
			<button onclick="window.hit = true" aria-label=Far style="position:absolute;left:700px;top:2000px;width:60px;height:40px;border:0;background:#0f0"></button>`})
		a.do("emulate", args{"device": "Pixel 5"})
		a.open("/")
		element := a.picture(args{"ref": "Far"})
		near(t, image.Rect(0, 0, 60, 40), boxOf(element, green), "the element")
		labelled := a.picture(args{"labels": true})
		button := boxOf(a.picture(nil), green)
		require.True(t, button.In(boxOf(labelled, labelInk).Inset(-2)), "%v %v", button, boxOf(labelled, labelInk))
		a.do("click", args{"x": button.Min.X + 5, "y": button.Min.Y + 5})
		a.says(a.do("evaluate", args{"code": "window.hit"}), "true")
	})
}
