package source

import (
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Downloads need Browser.downloadProgress.filePath and Page.navigate's isDownload, the later
// of which came with this version of Chromium. The extension's manifest has the same number.
const oldestBrowser = 140

// checkVersion refuses a browser that is too old. One that does not count as Chromium does gets the benefit of the doubt.
func checkVersion(product string) error {
	name, number, _ := strings.Cut(product, "/")
	number, _, _ = strings.Cut(number, ".")
	major, err := strconv.Atoi(number)
	if err != nil || major >= oldestBrowser || !strings.Contains(name, "Chrom") && !strings.Contains(name, "Edg") {
		return nil
	}
	return event.Errorf(event.Failed, "the browser is %s, older than %d", core.Escape(product, 100), oldestBrowser).
		WithAdvice("install a current Chrome, Chromium, Edge or Brave, or set TABDELTA_BROWSER to one")
}
