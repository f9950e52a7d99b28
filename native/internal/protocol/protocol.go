// Package protocol holds the messages between the daemon and its clients. Ends of
// different releases read only Hello.Protocol, Welcome.Protocol, Welcome.Refusal
// and Status of each other, so those keep their names.
package protocol

import (
	"encoding/json"
	"time"
)

// MaxClientName is the length of a client's longest name.
const MaxClientName = 64

// MaxRequestBytes is the size of the largest call.
const MaxRequestBytes = 8 << 20

// Browser says which browser a daemon drives. The zero value takes any.
type Browser struct {
	// Launch starts a browser. With Extension, it is driven through the extension.
	Launch bool
	// Extension alone means the user's own browser.
	Extension bool
	Headless  bool
	// Path is the program to launch, if not the first that is found.
	Path string
	// CDP is the address of a running browser, and CDPHeaders are "Name: value" lines for it.
	CDP        string
	CDPHeaders []string
	// Grid is the address of a Selenium Grid or another WebDriver server, which gives each session
	// a browser. GridCapabilities is a JSON object, and GridWait the time in its queue, if not 45 s.
	Grid, GridCapabilities string
	GridWait               time.Duration
}

// Backend names the way to the browser, or is empty if none is chosen.
func (b Browser) Backend() string {
	switch {
	case b.Grid != "":
		return "grid"
	case b.CDP != "":
		return "cdp"
	case b.Launch && b.Extension:
		return "launch+extension"
	case b.Extension:
		return "extension"
	case b.Launch:
		return "launch"
	}
	return ""
}

// Settings are a client's choices. A zero field leaves the choice to the daemon.
type Settings struct {
	// Format is compact or classic.
	Format string
	// View is brief to make that the default view.
	View string
	// BaselineTTL is how long a client may leave a tab alone and still get a
	// diff from snapshot. Zero is for ever.
	BaselineTTL *time.Duration
	// AllowHosts limits the hosts that the client's tabs load.
	AllowHosts []string
	// AllowUploads are folders to upload from, besides the working and the temporary one.
	AllowUploads                     []string
	AllowFileURLs, AllowInternalURLs bool
	// AllowDevices are those of the machine that the client may grant to sites: camera, clipboard, geolocation or microphone.
	AllowDevices []string
	// IgnoreHTTPSErrors lets the client's tabs load pages whose certificates are not valid.
	IgnoreHTTPSErrors bool
	// StorageState is the absolute path of a storageState file, with which a session that has no logins starts.
	StorageState string
	// Secrets is the path of a dotenv file, whose values are typed as {{NAME}}. It lasts until another is given.
	Secrets string
}

// Hello opens a connection. The daemon answers with a Welcome.
type Hello struct {
	// Protocol is the client's Current.
	Protocol int
	Client   string
	// Lasting keeps the client's tabs and baselines for its next connection.
	Lasting  bool
	Browser  Browser
	Settings Settings
	// Session names the client's session, and Isolated asks for an empty one. Proxy is the session's.
	Session  string
	Isolated bool
	Proxy    string
	Folders  Folders
}

// Folders are those of a client's process, which decide the files that its steps may use.
type Folders struct {
	// Dir is the working folder, and Temp the temporary one.
	Dir, Temp string
	// UserHomes are the user's home folder, by each name that it has.
	UserHomes []string
}

// Welcome answers a Hello.
type Welcome struct {
	// Protocol is the daemon's Current.
	Protocol int
	// Refusal, if not empty, says why the daemon does not serve the client.
	Refusal string
}

// Delivery is what became of a reply.
type Delivery int

// A reply becomes a baseline only once it is Received. After an Unknown one
// the next is a full snapshot.
const (
	Unknown Delivery = iota
	Received
	Lost
)

// Request calls a tool, or with no Tool only reports or cancels.
type Request struct {
	ID   int
	Tool string
	Args json.RawMessage
	// Entries asks for the entry of each ref in the reply.
	Entries bool
	// Cancel stops the running call.
	Cancel bool
	// Together says that the call was chosen before the reply to the last one had arrived.
	Together bool
	// Delivery is that of the reply to the request numbered About.
	Delivery Delivery
	About    int
}

// Response answers the request with its ID.
type Response struct {
	ID     int
	Result Result
	// Progress, if not empty, says how far the call has come. Its Result follows in a later response.
	Progress string
}

// Result is a tool's reply.
type Result struct {
	Text    string `json:"text"`
	IsError bool   `json:"isError"`
	// Image is a PNG.
	Image      []byte  `json:"image,omitempty"`
	SnapshotID string  `json:"snapshotId,omitempty"`
	Truncated  bool    `json:"truncated"`
	NextCursor string  `json:"nextCursor,omitempty"`
	TimingMs   int64   `json:"timingMs"`
	Refs       []Entry `json:"refs,omitempty"`
}

// Entry is what other tools need to find the element behind a ref.
type Entry struct {
	Ref           string `json:"ref"`
	Selector      string `json:"selector"`
	BackendNodeID int64  `json:"backendNodeId"`
	FrameID       string `json:"frameId"`
	Role          string `json:"role"`
	Name          string `json:"name"`
}

// Status describes a running daemon.
type Status struct {
	PID     int    `json:"pid"`
	Port    int    `json:"port"`
	CDPURL  string `json:"cdpUrl"`
	CDPLog  string `json:"cdpLog"`
	Backend string `json:"backend"`
	// Grid is the scheme and the host of the Grid, if the browsers come from one.
	Grid string `json:"grid,omitempty"`
	// Differ is wasm or native: the engine that made the latest reply.
	Differ  string `json:"differ"`
	Version string `json:"version"`
	// Protocol is the number of the daemon's protocol, and AllowHosts its limit on hosts, with commas between them.
	Protocol   int    `json:"protocol"`
	AllowHosts string `json:"allowHosts,omitempty"`
	// BrowserPID is that of a launched browser.
	BrowserPID int `json:"browserPid,omitempty"`
	// Headless says why a launched browser has no window.
	Headless string `json:"headless,omitempty"`
	// Extension is connected or disconnected, and Warning says what is wrong with it.
	Extension string `json:"extension,omitempty"`
	Warning   string `json:"warning,omitempty"`
	// ExtensionBytes counts what the extension has sent since it connected.
	ExtensionBytes int64 `json:"extensionBytes,omitempty"`
}
