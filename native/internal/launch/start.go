package launch

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Options say what to start.
type Options struct {
	Path, Profile, Downloads string
	Headless                 bool
	// Extensions lets the pipe load an unpacked extension.
	Extensions bool
	// Flags are added to the command line.
	Flags []string
	// WhyHeadless is the reason for Headless, if ForHome chose it.
	WhyHeadless string
	// Confined says that the browser cannot reach the home folder, so Profile and Downloads lie elsewhere.
	Confined bool

	// desktop holds the variables that lead to the user's desktop.
	desktop desktop
}

// ForHome returns the options of the browser that is launched for a home folder.
// It has a window unless headless is asked for or there is no desktop.
func ForHome(home, path string, headless bool) Options {
	folder := Folder(home, path)
	o := Options{
		Path: path, Profile: filepath.Join(folder, "profile"), Downloads: filepath.Join(folder, "downloads"),
		Flags: strings.Fields(os.Getenv("TABDELTA_BROWSER_FLAGS")), Confined: folder != home,
	}
	if headless {
		o.WhyHeadless = "--headless was given"
	} else {
		o.desktop, o.WhyHeadless = usersDesktop()
	}
	o.Headless = o.WhyHeadless != ""
	return o
}

// The browser makes no requests of its own, asks nothing, and keeps tabs in the
// background running. Two requests have no switch, so they get an address that leads nowhere.
var quiet = strings.Fields(`--no-first-run --no-default-browser-check --no-pings
	--disable-background-networking --disable-component-update --disable-sync --disable-default-apps
	--disable-domain-reliability --disable-client-side-phishing-detection --disable-breakpad --disable-field-trial-config
	--disable-component-extensions-with-background-pages --disable-search-engine-choice-screen --metrics-recording-only
	--disable-background-timer-throttling --disable-backgrounding-occluded-windows --disable-renderer-backgrounding
	--disable-hang-monitor --disable-popup-blocking --disable-ipc-flooding-protection --hide-crash-restore-bubble
	--component-updater=url-source=about:blank --gaia-config-contents={"urls":{"list_accounts_url":{"url":"data:,"}}}
	--password-store=basic --use-mock-keychain --window-size=1280,900
	--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,NetworkTimeServiceQuerying,CertificateTransparencyComponentUpdater,AimEnabled,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreconnectToSearch`)

// A headless browser says that it has no mouse, and many pages then hide what shows on hover.
const mouse = "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"

// A headless browser still draws its tab strip and toolbar. This ends their animations, and leaves a page's alone.
const stillWindow = "--animation-duration-scale=0"

// CommonFlags are those of every browser that is started for tabdelta, here or on a Grid.
func CommonFlags(headless bool) []string {
	if headless {
		return slices.Concat(quiet, []string{"--headless", "--disable-gpu", "--mute-audio", stillWindow, mouse})
	}
	return slices.Clone(quiet)
}

type object = map[string]any

// CommonPreferences are likewise the settings of every new profile.
func CommonPreferences() map[string]any {
	return withRequiredPreferences(object{
		"credentials_enable_service": false,
		"autofill":                   object{"profile_enabled": false, "credit_card_enabled": false},
		"safebrowsing":               object{"enabled": false},
		"search":                     object{"suggest_enabled": false},
		"signin":                     object{"allowed": false, "allowed_on_next_startup": false},
		"profile":                    object{"default_content_setting_values": object{"automatic_downloads": 1}},
	})
}

// Process is a running browser and its debugging pipe.
type Process struct {
	cdpconn.Transport
	options Options
	cmd     *exec.Cmd
	exited  chan struct{}
	output  tail
}

// Start starts a browser.
func Start(o Options) (*Process, error) {
	if err := seedProfile(o); err != nil {
		return nil, &Failure{"the browser's profile cannot be prepared: " + err.Error(), unwritableFix}
	}
	commandsIn, commands, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	replies, repliesOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, commandsIn.Close(), commands.Close())
	}
	p := &Process{Transport: cdpconn.Pipe(replies, commands), options: o, exited: make(chan struct{})}
	p.cmd = exec.Command(o.Path, arguments(o, thisMachine())...)
	p.cmd.Env = append(os.Environ(), o.desktop.environment()...)
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = &p.output, &p.output, time.Second
	if err = passPipes(p.cmd, commandsIn, repliesOut); err == nil {
		err = p.cmd.Start()
	}
	if err = errors.Join(err, commandsIn.Close(), repliesOut.Close()); err != nil {
		return nil, errors.Join(fmt.Errorf("starting %s: %w", o.Path, err), p.Close())
	}
	// This goroutine ends with the process, and Stop waits for it.
	go func() {
		_ = p.cmd.Wait() // Failure tells why from what it printed.
		close(p.exited)
	}()
	return p, nil
}

// seedProfile gives a new profile its settings. Those of a used one are its user's.
func seedProfile(o Options) error {
	path := filepath.Join(o.Profile, "Default", "Preferences")
	if _, err := os.Stat(path); err == nil {
		return addRequiredPreferences(path)
	}
	preferences := CommonPreferences()
	preferences["download"] = object{"default_directory": o.Downloads, "prompt_for_download": false}
	settings, _ := json.Marshal(preferences) // maps of plain values always marshal
	for _, folder := range []string{o.Downloads, filepath.Dir(path)} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
	}
	return os.WriteFile(path, settings, 0o600)
}

// PID is the browser's process id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Stop closes the pipe, at which the browser saves its profile and exits. One
// that does not is killed.
func (p *Process) Stop() {
	_ = p.Close() // it may be closed already
	select {
	case <-p.exited:
	case <-time.After(5 * time.Second):
	}
	killAll(p.cmd.Process)
	<-p.exited
}
