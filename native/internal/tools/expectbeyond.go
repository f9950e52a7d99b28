package tools

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// This file holds the expectations of what is no part of the page.

// anyFile stands for the name of any download.
const anyFile = "*"

var copyNumber = regexp.MustCompile(` \(\d+\)(\.[^.]*)?$`)

// givenName is a download's name without the number that keeps it from overwriting another.
func givenName(saved event.Download) string {
	return copyNumber.ReplaceAllString(filepath.Base(saved.Path), "$1")
}

// hasPart ignores case and spacing.
func hasPart(text, part string) bool {
	plain := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), " ")) }
	return strings.Contains(plain(text), plain(part))
}

func (a *expectArgs) checkDialog(x *call) (string, error) {
	open, isOpen := x.reply.lastTab().Dialogs.Open()
	message := x.mask(open.Message)
	switch {
	case !isOpen:
		return "", unmetError("no alert, confirm or prompt is open")
	case !hasPart(message, x.mask(a.Dialog)) && a.Dialog != open.Kind:
		return "", unmetError(fmt.Sprintf("the open %s says %s, without %s", open.Kind, core.Quote(message, 200), core.Quote(a.Dialog, 80)))
	}
	return open.Kind + " " + core.Quote(message, 200), nil
}

func (a *expectArgs) checkDownload(x *call) (string, error) {
	t := x.reply.lastTab()
	x.client.tabs.NamePopups(t.Named) // A tab that only downloaded hands its notices on.
	unmet := "nothing was downloaded since the last action"
	for _, saved := range sinceLastAction[event.Download](t) {
		name := x.mask(givenName(saved))
		if a.Download == anyFile || hasPart(name, x.mask(a.Download)) {
			return "download " + core.Quote(name, 200), nil
		}
		unmet = fmt.Sprintf("the download is named %s, without %s", core.Quote(name, 200), core.Quote(a.Download, 80))
	}
	return "", unmetError(unmet)
}

func (a *expectArgs) checkNewTab(x *call) (string, error) {
	unmet := "no tab was opened since the last action"
	for _, opened := range x.newTabs(x.reply.lastTab()) {
		address := x.redact(opened.URL)
		if strings.Contains(address, a.URL) || strings.Contains(opened.URL, a.URL) {
			return opened.Name + " at " + core.Escape(address, 200), nil
		}
		unmet = fmt.Sprintf("the new tab's address is %s, without %s", core.Escape(address, 200), core.Quote(a.URL, 80))
	}
	return "", unmetError(unmet)
}
