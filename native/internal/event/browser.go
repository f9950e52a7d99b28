package event

import "github.com/tabdelta/tabdelta/core"

// What a page asked of the browser, which would have put a prompt in the way.
type (
	// Printed is a call of print().
	Printed struct{}
	// PermissionDenied is a permission that the page asked for. Grantable says that emulate can give it.
	// Device is the part of the real machine that it opens, if any.
	PermissionDenied struct {
		Name, Device string
		Grantable    bool
	}
	// AppLink is an address for another program, which was not followed.
	AppLink struct{ URL string }
	// BrowserPrompt is a prompt that only a person can answer. URL is the address for another program, if it is about one.
	BrowserPrompt struct{ URL string }
	// Copied is text that the page put on the clipboard. It is empty for a picture or a file.
	Copied struct{ Text string }
	// LoginKept says that a login will answer the page's next request, since the one that asked had to be stopped.
	LoginKept struct{}
	// PDFShown is a PDF in the browser's viewer that could not be saved.
	PDFShown struct{}
)

// The kinds of Dialog that tabdelta asks in the browser's place.
const (
	LoginDialog        = "login"
	ResubmissionDialog = "resubmission"
)

// LoginMessage words a server's demand for a login.
func LoginMessage(origin, realm string, refused bool) string {
	message := origin + " asks for a user and a password"
	if refused {
		message = origin + " refused that user and password"
	}
	if realm != "" {
		message += " (" + realm + ")"
	}
	return message
}

// ResubmissionMessage asks before a form is sent again.
const ResubmissionMessage = "Send the form again? Reloading this page repeats what it did"

func (Printed) Line() string {
	return "note: the page asked to print, and nothing was printed; read or screenshot gives its content"
}

func (e PermissionDenied) Line() string {
	name := core.Escape(e.Name, 40)
	line := "permission: " + name + " was asked for and is denied for now; "
	switch {
	case !e.Grantable:
		return line + "only the person can grant it, in a handoff"
	case name == "geolocation":
		return line + "`emulate --geolocation LAT,LON` grants it"
	case e.Device != "":
		return line + "`emulate --permission " + name + "` grants it only if the person has allowed that with --allow-device " + e.Device + ", and --isolated or --session"
	}
	return line + "`emulate --permission " + name + "` grants it"
}

func (e AppLink) Line() string {
	return "note: " + core.Quote(e.URL, 500) + " is for another app, which was not opened"
}

func (e BrowserPrompt) Line() string {
	prompt := "shows a prompt of its own"
	if e.URL != "" {
		prompt = "asks whether to open " + core.Quote(e.URL, 500) + " in another app"
	}
	return "note: the browser " + prompt + ". The tab takes no input until a person answers, or navigate replaces it"
}

func (e Copied) Line() string {
	if e.Text == "" {
		return "copied: something that is not text"
	}
	return "copied: " + core.Quote(e.Text, 2000)
}

func (LoginKept) Line() string {
	return "note: the login is kept for the page's next request; repeat what asked for it, or reload"
}

func (PDFShown) Line() string {
	return "note: the tab shows a PDF that could not be saved; screenshot shows it"
}

// opened is the start of a dialog's line: its kind, message and default text.
func (e Dialog) opened() string {
	what := e.Kind + " " + core.Quote(e.Message, 500)
	if e.Kind == "beforeunload" {
		what = `beforeunload "Leave this page?"`
	} else if e.Default != "" {
		what += " (default " + core.Quote(e.Default, 100) + ")"
	}
	return "dialog: " + what
}

func (e Dialog) Line() string {
	line := e.opened() + " is open; answer it with the dialog tool"
	if e.Kind == LoginDialog {
		line += ", with user:password as its text"
	}
	return line
}
