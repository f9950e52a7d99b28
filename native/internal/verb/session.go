package verb

import (
	"cmp"
	"fmt"
	"reflect"
)

// Storage saves a session's logins to a file, or loads them from one.
type Storage struct {
	Action string `json:"action" arg:"" need:"" of:"save,load"`
	File   string `json:"file" arg:"" need:"" kind:"varies" help:"Playwright's storageState JSON."`
	OnTab
}

func (a *Storage) isRecorded() bool { return a.Action == "load" }

func (a *Storage) kind() Kind {
	if a.Action == "load" {
		return InputFile
	}
	return OutputFile
}

// Emulate changes what a session's tabs pass for.
type Emulate struct {
	Emulation
	OnTab
}

// Emulation has the fields of an emulate.Change, to which it is converted.
type Emulation struct {
	Viewport    string   `json:"viewport,omitempty" help:"Width by height, such as 400x700."`
	Device      string   `json:"device,omitempty" help:"Screen, touch and user agent, such as \"iPhone 15\" or \"Pixel 5 landscape\"."`
	ColorScheme string   `json:"color_scheme,omitempty" of:"light,dark"`
	Locale      string   `json:"locale,omitempty" help:"Such as de-AT."`
	Timezone    string   `json:"timezone,omitempty" help:"Such as Asia/Tokyo."`
	Geolocation string   `json:"geolocation,omitempty" help:"Latitude and longitude, such as 48.21,16.37."`
	Offline     *bool    `json:"offline,omitempty" negatable:""`
	Header      []string `json:"header,omitempty" sep:"none" kind:"header" help:"\"Name: value\" goes with every request to one host; \"Name:\" ends that."`
	HeaderHost  string   `json:"header_host,omitempty" help:"That host. Default: the current or next page's."`
	Permission  []string `json:"permission,omitempty" help:"Grant midi or notifications; if the person allows, camera, clipboard-read, clipboard-write, geolocation or microphone."`
	Reset       bool     `json:"reset,omitempty" help:"End all that was set before."`
}

// isRecorded is false with no argument, which only asks what is set.
func (a *Emulate) isRecorded() bool { return !reflect.ValueOf(a.Emulation).IsZero() }

// Network lists, shows, mocks and blocks requests, and saves a HAR.
type Network struct {
	Action   string   `json:"action,omitempty" arg:"" optional:"" of:"list,show,mock,block,clear,har"`
	Subject  string   `json:"subject,omitempty" arg:"" optional:"" also:"number,glob,file" kind:"varies" help:"A number for show, a file for har, else a glob: * within a segment of the URL, ** across, {a,b}. The later rule wins"`
	Search   string   `json:"search,omitempty" help:"For list: words of the method, status, URL or kind"`
	All      bool     `json:"all,omitempty" help:"For list: every request, also pictures and scripts"`
	MaxChars int      `json:"max_chars,omitempty" help:"For show: of each body (4000)"`
	Status   *int     `json:"status,omitempty" help:"For mock (200)"`
	Body     string   `json:"body,omitempty" kind:"sent" help:"For mock"`
	Header   []string `json:"header,omitempty" also:"headers" sep:"none" kind:"header" help:"For mock: 'Name: value'; repeat it"`
	OnTab
}

// MockStatus is the status with which a mock answers.
func (a *Network) MockStatus() int { return *cmp.Or(a.Status, new(200)) }

// check refuses an argument that the action would ignore.
func (a *Network) check() error {
	for _, arg := range []struct {
		name, action string
		given        bool
	}{
		{"search", "list", a.Search != ""}, {"all", "list", a.All}, {"max_chars", "show", a.MaxChars != 0},
		{"status", "mock", a.Status != nil}, {"body", "mock", a.Body != ""}, {"header", "mock", len(a.Header) > 0},
	} {
		if arg.given && arg.action != cmp.Or(a.Action, "list") {
			return fmt.Errorf("%s is only for `network %s`", arg.name, arg.action)
		}
	}
	return checkRange("max_chars", a.MaxChars, 1, LargestMaxChars)
}

func (a *Network) dropFillers(gaveAll bool) {
	if gaveAll && a.Status != nil && *a.Status == 0 {
		a.Status = nil
	}
}

func (a *Network) isLook() bool     { return a.Action == "" || a.Action == "list" || a.Action == "show" }
func (a *Network) isRecorded() bool { return !a.isLook() && a.Action != "har" }

func (a *Network) kind() Kind {
	if a.Action == "har" {
		return OutputFile
	}
	return Glob
}
