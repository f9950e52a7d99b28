//go:build desktop && linux

package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

const (
	nobody = 65534
	// screensVariable names a folder for pictures of the X screen.
	screensVariable = "TABDELTA_SCREENS"
)

// onDesktop runs a test with an X screen and a window manager of its own. As
// root it runs the test again in a process of an unprivileged user.
func onDesktop(t *testing.T, test func(*desktop)) {
	if os.Geteuid() == 0 {
		runUnprivileged(t)
		return
	}
	d := &desktop{T: t, folder: t.TempDir()}
	for _, variable := range ownFolders(d.folder) {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	t.Setenv("WAYLAND_DISPLAY", "")
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-fbdir", d.folder)
	announced, err := server.StdoutPipe()
	require.NoError(t, err)
	d.start(server)
	number, err := bufio.NewReader(announced).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	d.start(exec.Command("openbox"))
	eventually(t, "the window manager", func() bool { return d.xdotool("get_num_desktops") != "" })
	if exec.Command("unshare", "--user", "true").Run() != nil {
		t.Log("this machine gives no user namespaces, so the browser runs without its sandbox")
		t.Setenv("TABDELTA_BROWSER_FLAGS", "--no-sandbox")
	}
	defer func() {
		if t.Failed() {
			d.picture("failed")
		}
	}()
	test(d)
}

func runUnprivileged(t *testing.T) {
	// The test's own binary and temporary folder are closed to other users.
	home, err := os.MkdirTemp("", "tabdelta-desktop-")
	require.NoError(t, err)
	defer func() { _ = os.RemoveAll(home) }()
	self, err := os.ReadFile("/proc/self/exe")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(home, "test"), self, 0o755))
	require.NoError(t, os.Chown(home, nobody, nobody))
	cmd := exec.CommandContext(t.Context(), filepath.Join(home, "test"), "-test.v", "-test.timeout=4m", "-test.run=^"+t.Name()+"$")
	cmd.Dir, cmd.Env = home, append(os.Environ(), "HOME="+home, "XDG_RUNTIME_DIR=", screensVariable+"="+home)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	out, failure := cmd.CombinedOutput()
	t.Logf("as user %d:\n%s", nobody, out)
	if to := os.Getenv(screensVariable); to != "" {
		pictures, _ := filepath.Glob(filepath.Join(home, "*.png"))
		for _, path := range pictures {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(filepath.Join(to, filepath.Base(path)), data, 0o644))
		}
	}
	require.NoError(t, failure)
	require.Contains(t, string(out), "--- PASS: "+t.Name())
}

// desktop is a screen, with a person's mouse and keyboard.
type desktop struct {
	*testing.T
	folder string
}

func (d *desktop) start(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	require.NoError(d, cmd.Start(), "these tests need the Debian packages xvfb, openbox and xdotool")
	d.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

// xdotool returns what that printed, which is nothing if it failed.
func (d *desktop) xdotool(words ...string) string {
	out, err := exec.Command("xdotool", words...).Output()
	require.NotErrorIs(d, err, exec.ErrNotFound)
	return strings.TrimSpace(string(out))
}

func (d *desktop) click(at image.Point) {
	d.xdotool("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "1")
}

// clickUntil is for the browser's own bars and dialogs, which ignore a click that comes too soon after they appear or after another.
func (d *desktop) clickUntil(at image.Point, taken func() bool) {
	d.Helper()
	eventually(d, "a click to be taken", func() bool {
		d.click(at)
		time.Sleep(time.Second)
		return taken()
	})
}

// inFront waits until the window with the focus has a title that starts so.
func (d *desktop) inFront(title string) {
	d.Helper()
	eventually(d, title+" to be in front", func() bool { return strings.HasPrefix(d.xdotool("getactivewindow", "getwindowname"), title) })
}

// browser starts one as a person has it: with a window, and with the bar that says when an extension debugs it.
func (d *desktop) browser() cdpconn.Session {
	flags := append(strings.Fields(os.Getenv("TABDELTA_BROWSER_FLAGS")), "--enable-unsafe-extension-debugging")
	return startBrowserAsGiven(d, launch.Options{Flags: flags})
}

// screen reads the X server's frame buffer, which is a file in the XWD format.
func (d *desktop) screen() *image.RGBA {
	data, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	require.NoError(d, err)
	field := func(index int) int { return int(binary.BigEndian.Uint32(data[4*index:])) }
	headerBytes, width, height, rowBytes, colours := field(0), field(4), field(5), field(12), field(19)
	pixels := data[headerBytes+12*colours:]
	screen := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixel := pixels[y*rowBytes+4*x:]
			screen.SetRGBA(x, y, color.RGBA{pixel[2], pixel[1], pixel[0], 255})
		}
	}
	return screen
}

// find waits until a part of the screen has a patch of a colour that stays put, as a filled button is, and returns a point in it.
func (d *desktop) find(what string, fill color.RGBA, within image.Rectangle) (at image.Point) {
	d.Helper()
	const patchWidth = 30
	search := func() image.Point {
		screen := d.screen()
		for y := within.Min.Y; y < within.Max.Y; y++ {
			run := 0
			for x := within.Min.X; x < within.Max.X; x++ {
				if run++; screen.RGBAAt(x, y) != fill {
					run = 0
				} else if run == patchWidth {
					return image.Pt(x-patchWidth/2, y+10)
				}
			}
		}
		return image.Point{}
	}
	eventually(d, what+" on the screen", func() bool {
		before := at
		at = search()
		return at != image.Point{} && at == before
	})
	return at
}

// picture saves the screen, if a folder is named for that.
func (d *desktop) picture(name string) {
	if folder := os.Getenv(screensVariable); folder != "" {
		time.Sleep(500 * time.Millisecond) // The screen is behind the page.
		var encoded bytes.Buffer
		require.NoError(d, png.Encode(&encoded, d.screen()))
		require.NoError(d, os.WriteFile(filepath.Join(folder, d.Name()+"-"+name+".png"), encoded.Bytes(), 0o644))
	}
}

// ownFolders gives a command a home of the test's, in which no real browser has a profile.
func ownFolders(home string) []string {
	return []string{"HOME=" + home, "XDG_CONFIG_HOME=", "CHROME_CONFIG_HOME="}
}
