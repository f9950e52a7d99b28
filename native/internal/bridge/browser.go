package bridge

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/chromedp/cdproto/browser"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// downloadWish is what a session asked for with Browser.setDownloadBehavior.
type downloadWish struct {
	Behavior string `json:"behavior"`
	Path     string `json:"downloadPath"`
	Events   bool   `json:"eventsEnabled"`
}

// onBrowserCommand says whether the command was about the browser as a whole.
func (b *Bridge) onBrowserCommand(s *session, m cdpconn.Message) bool {
	switch m.Method {
	case "Browser.getVersion":
		b.emit(m.Success(browser.GetVersionResult{ProtocolVersion: "1.3", Product: b.greeting.Product, UserAgent: b.greeting.UserAgent}))
	case "Browser.setDownloadBehavior":
		var wish downloadWish
		if cdpconn.Decode(m.Params, &wish) != nil || wish.Behavior == "deny" {
			b.refuse(m, "an extension cannot deny downloads")
			break
		}
		s.downloads = wish
		b.emit(m.Success(nil))
	case "Storage.getCookies":
		b.throughTab(m, "Network.getAllCookies", nil)
	case "Storage.setCookies":
		b.throughTab(m, "Network.setCookies", cdpconn.Encode(map[string]cdpconn.Raw{"cookies": cdpconn.Member(m.Params, "cookies")}))
	case "Storage.clearCookies", "Network.clearBrowserCookies":
		b.refuse(m, "tabdelta never clears the cookies of a user's browser")
	case "Tabdelta.announce", "Tabdelta.cancel":
		b.pass(m, "", m.Method, m.Params)
	case "Tabdelta.showHandoff":
		b.passHandoff(m, "Link.handoff")
	case "Tabdelta.endHandoff":
		b.passHandoff(m, "Link.endHandoff")
	case "Tabdelta.engine":
		b.runEngine(m)
	default:
		return false
	}
	return true
}

// throughTab runs a command of the browser's in some tab, since an extension has no other way in.
func (b *Bridge) throughTab(m cdpconn.Message, method string, params []byte) {
	i := slices.IndexFunc(b.tabs, func(d *debuggee) bool { return len(d.sessions) > 0 })
	if i < 0 {
		b.refuse(m, "through an extension, cookies need a tab that is attached; open one first")
		return
	}
	b.pass(m, b.tabs[i].link, method, params)
}

// runEngine gives the worker the captures to run, by the real sessions' names.
func (b *Bridge) runEngine(m cdpconn.Message) {
	if b.link != nil && b.greeting.WasmError != "" {
		b.emit(m.Success(map[string]bool{"unavailable": true}))
		return
	}
	var call struct {
		ID         int64       `json:"id"`
		Request    cdpconn.Raw `json:"request"`
		FrameLimit int         `json:"frameLimit"`
		Captures   []struct {
			SessionID string      `json:"sessionId"`
			Params    cdpconn.Raw `json:"params"`
		} `json:"captures"`
	}
	if err := cdpconn.Decode(m.Params, &call); err != nil {
		b.refuse(m, err.Error())
		return
	}
	for i, capture := range call.Captures {
		if s := b.sessions[capture.SessionID]; s != nil && s.on != nil {
			call.Captures[i].SessionID = s.on.link
		}
	}
	b.pass(m, "", m.Method, cdpconn.Encode(call))
}

func (b *Bridge) onDownloadStart(params []byte) {
	for _, s := range b.sessions {
		if s.downloads.Events {
			b.emit(cdpconn.Message{SessionID: s.id, Method: "Browser.downloadWillBegin", Params: params})
		}
	}
}

// onDownloadEnd also copies the file to where each session asked for it. The
// browser has put it among the user's downloads.
func (b *Bridge) onDownloadEnd(params []byte) {
	var e browser.EventDownloadProgress
	if cdpconn.Decode(params, &e) != nil {
		return
	}
	for _, s := range b.sessions {
		own := e
		if wish := s.downloads; wish.Path != "" && wish.Behavior != "default" && e.State == "completed" {
			name := filepath.Base(e.FilePath)
			if wish.Behavior == "allowAndName" {
				name = filepath.Base(e.GUID)
			}
			own.FilePath = filepath.Join(wish.Path, name)
			if err := copyFile(e.FilePath, own.FilePath); err != nil {
				log.Printf("warning: a download was not copied for a CDP client: %v", err)
				own.State = "canceled"
			}
		}
		if s.downloads.Events {
			b.event(s, "Browser.downloadProgress", own)
		}
	}
}

func copyFile(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil || from == to || os.Link(from, to) == nil {
		return err
	}
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	_ = os.Remove(to) // it may be a link to the source, which creating would empty
	copied, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, source)
	return cmp.Or(err, copied.Close())
}
