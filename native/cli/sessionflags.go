package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

// sessionFlags choose a client's session, and how that reaches the network.
type sessionFlags struct {
	Session           string `group:"Session" placeholder:"NAME" help:"Use cookies and storage that are kept under this name ($$TABDELTA_SESSION)."`
	Isolated          bool   `group:"Session" help:"Use a session that starts empty and ends with this client."`
	StorageState      string `group:"Session" placeholder:"FILE" help:"Start a session that has no logins with those of a Playwright storageState file."`
	Proxy             string `group:"Session" placeholder:"URL" help:"Send requests through this proxy: http://, https:// or socks5://."`
	IgnoreHTTPSErrors bool   `group:"Session" name:"ignore-https-errors" help:"Load pages whose certificates are not valid."`
}

// choose adds the flags to options whose browser is chosen.
func (f sessionFlags) choose(o *client.Options) (err error) {
	if f.Isolated && f.Session != "" {
		return errors.New("--isolated starts empty and --session keeps its logins, so give only one of them")
	}
	o.Isolated, o.Settings.IgnoreHTTPSErrors = f.Isolated, f.IgnoreHTTPSErrors
	if name := cmp.Or(f.Session, os.Getenv("TABDELTA_SESSION")); name != "" && !f.Isolated {
		o.Session, err = session.CheckName(name)
		if err != nil {
			return err
		}
	}
	if o.Browser.Extension && (o.Isolated || o.Session != "") {
		return errors.New("the extension uses the person's own logins, so --extension goes with neither --session nor --isolated; use --launch alone")
	}
	if f.StorageState != "" {
		o.Settings.StorageState, err = filepath.Abs(f.StorageState)
		if err != nil {
			return err
		}
	}
	if f.Proxy != "" {
		o.Proxy, err = source.CheckProxy(f.Proxy)
	}
	return err
}
