package input

import (
	"errors"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn/cdptest"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// A busy page takes input ahead of the calls that wait for it. This one gets to no call after
// the one that raises the guard, since the press comes first and loads another document.
func TestAClickThatNavigatesIsConfirmedOnABusyPage(t *testing.T) {
	browser, guarded := cdptest.New(), false
	browser.Handle(runtime.CallFunctionOn.Method, func(m cdpconn.Message) any {
		if guarded {
			return errors.New("Inspected target navigated or closed")
		}
		guarded = strings.Contains(cdpconn.Field(m.Params, "functionDeclaration"), "guardPress")
		return map[string]any{"result": map[string]any{"value": reached}}
	})
	conn := cdpconn.New(browser, nil)
	defer conn.Close()
	root := cdpconn.Session{Conn: conn}
	e := page.Element{Tab: page.NewTab(page.Config{Root: root}), Document: &page.Document{World: &inject.World{Session: root}}}

	pressed := false
	require.NoError(t, confirmPress(t.Context(), e, func() error { pressed = true; return nil }, nil))
	require.True(t, pressed)
}
