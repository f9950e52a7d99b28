package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/launch"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

const checkTheBrowser = "check the browser's path or address"

// A browser that has started has this long to give its version.
const versionLimit = 10 * time.Second

// checkBrowser tests the browser that the flags choose, or else the running daemon's, or else the default.
func checkBrowser(ctx context.Context, dir home.Dir, d Daemon, wanted protocol.Browser) []Finding {
	only := func(fact, fix string) []Finding { return []Finding{{"browser", fact, fix}} }
	backend := cmp.Or(wanted.Backend(), d.Status.Backend)
	switch {
	case wanted.Grid != "":
		return only(checkGrid(ctx, wanted.Grid))
	case wanted.CDP != "":
		return only(checkSource(ctx, "the browser at --cdp", source.Remote{Address: wanted.CDP, Headers: wanted.CDPHeaders}))
	case backend == "grid":
		return only("the daemon uses the Grid at "+d.Status.Grid+"; give --grid to check it", "")
	case backend == "cdp":
		return only("the daemon uses a running browser; give --cdp to check it", "")
	case backend == "extension", backend == "" && dir.Paired():
		return only("your own, through the extension; give --launch to check a launched one", "")
	}
	path, err := launch.Find(wanted.Path)
	if err != nil {
		return only(causeAndFix(err, checkTheBrowser))
	}
	if err := dir.Create(); err != nil {
		return only(causeAndFix(err, checkTheBrowser))
	}
	// A daemon that launches its browser does so by its own flags, so its status says whether there is a window.
	launches := strings.HasPrefix(d.Status.Backend, "launch")
	options := launch.ForHome(string(dir), path, wanted.Headless || d.Status.Headless != "")
	options.Extensions = backend == "launch+extension"
	whyHeadless := options.WhyHeadless
	if launches {
		whyHeadless = d.Status.Headless
	}
	window := "the launched browser has one"
	if whyHeadless != "" {
		window = "none, the launched browser is headless: " + whyHeadless
	}
	fact, fix := checkLaunch(ctx, options, d.Status.BrowserPID)
	if fix != "" {
		return only(fact, fix)
	}
	return append(only(fact, ""), Finding{Subject: "window", Fact: window})
}

// checkLaunch starts a browser as the daemon does. If the daemon's own, whose process
// is given, holds the profile, the test uses a new one beside that.
func checkLaunch(ctx context.Context, options launch.Options, holder int) (fact, fix string) {
	profile := ", with the profile " + options.Profile
	if holder != 0 {
		profile = fmt.Sprintf("; the daemon's browser (process %d) has the profile open", holder)
		spare := filepath.Join(filepath.Dir(options.Profile), "doctor-"+strconv.Itoa(os.Getpid()))
		defer func() { _ = os.RemoveAll(spare) }()
		options.Profile, options.Downloads = spare, spare
		// The daemon's browser has shown that it can open its window, and a second one would disturb.
		options.Headless = true
	}
	fact, fix = checkSource(ctx, options.Path, source.Launched{Options: options})
	if fix != "" {
		return fact, fix
	}
	return fact + profile, ""
}

// checkSource opens a browser, which fails if that is too old, and names its version.
func checkSource(ctx context.Context, name string, from source.Source) (fact, fix string) {
	b, err := from.Open(ctx)
	if err != nil {
		return causeAndFix(err, checkTheBrowser)
	}
	defer b.Close()
	ctx, cancel := context.WithTimeout(ctx, versionLimit)
	defer cancel()
	version, err := cdpconn.Call(ctx, cdpconn.Session{Conn: b.Conn}, browser.GetVersion, cdp.Empty{})
	if err != nil {
		return causeAndFix(err, checkTheBrowser)
	}
	return name + " is " + version.Product, ""
}

// causeAndFix splits an error. One with no advice gets the standard fix, since an empty one would mean no fault.
func causeAndFix(err error, standardFix string) (cause, fix string) {
	if failure, ok := errors.AsType[*launch.Failure](err); ok {
		return failure.Cause, failure.Fix
	}
	if advised, ok := errors.AsType[*event.Error](err); ok && advised.Advice != "" {
		return advised.Cause, advised.Advice
	}
	return err.Error(), standardFix
}
