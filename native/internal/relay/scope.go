package relay

import (
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// refusal says why a command may not go on, if it may not.
func (c *client) refusal(m cdpconn.Message) string {
	switch m.Method {
	case "Browser.close", "Browser.crash", "Browser.crashGpuProcess":
		return "the browser is shared with other clients; disconnect, or run `tabdelta stop`"
	case "Storage.clearCookies", "Network.clearBrowserCookies":
		if !c.browser.Launched && cdpconn.Member(m.Params, "browserContextId") == nil {
			return "tabdelta never clears the cookies of a user's browser"
		}
	case "Target.attachToTarget", "Target.closeTarget", "Target.activateTarget", "Target.getTargetInfo", "Target.exposeDevToolsProtocol", "Target.autoAttachRelated":
		if c.browser.Targets.Foreign(cdpconn.Field(m.Params, "targetId")) {
			return "No target with given id found"
		}
	}
	return ""
}

func (c *client) visible(rawInfo []byte) bool {
	var info target.Info
	return cdpconn.Decode(rawInfo, &info) == nil && (info.Type == "browser" || c.browser.Targets.Owns(&info))
}

func (c *client) visibleTargets(result []byte) []byte {
	infos := []cdpconn.Raw{}
	for _, info := range cdpconn.Members(cdpconn.Member(result, "targetInfos")) {
		if c.visible(info) {
			infos = append(infos, info)
		}
	}
	return cdpconn.Encode(map[string]any{"targetInfos": infos})
}

// admits follows a Target event, and says whether the client may hear of it.
func (c *client) admits(m cdpconn.Message) bool {
	info, session := cdpconn.Member(m.Params, "targetInfo"), cdpconn.Field(m.Params, "sessionId")
	c.mu.Lock()
	belowTab := c.targets[m.SessionID] != ""
	c.mu.Unlock()
	visible := info != nil && (m.Method == "Target.attachedToTarget" && belowTab || c.visible(info))
	if m.Method == "Target.attachedToTarget" && !visible {
		cdpconn.Start(c.session(session), runtime.RunIfWaitingForDebugger, cdp.Empty{})
		cdpconn.Start(c.session(m.SessionID), target.DetachFromTarget, target.DetachFromTargetParams{SessionID: target.SessionID(session)})
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch id := cdpconn.Field(m.Params, "targetId"); m.Method {
	case "Target.attachedToTarget":
		if c.targets[session] = ""; cdpconn.Field(info, "type") != "browser" {
			c.targets[session] = cdpconn.Field(info, "targetId")
		}
		if string(cdpconn.Member(m.Params, "waitingForDebugger")) == "true" {
			c.held[session] = time.AfterFunc(holdLimit, func() {
				c.unhold(session)
				cdpconn.Start(c.session(session), runtime.RunIfWaitingForDebugger, cdp.Empty{})
			})
		}
	case "Target.detachedFromTarget":
		_, visible = c.targets[session]
		delete(c.targets, session)
	case "Target.targetCreated", "Target.targetInfoChanged":
		if visible {
			c.shown[cdpconn.Field(info, "targetId")] = true
		}
	case "Target.targetDestroyed":
		visible = c.shown[id]
		delete(c.shown, id)
	case "Target.targetCrashed":
		visible = c.shown[id]
	default:
		visible = true
	}
	return visible
}

func (c *client) unhold(session string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if timer := c.held[session]; timer != nil {
		timer.Stop()
		delete(c.held, session)
	}
}
