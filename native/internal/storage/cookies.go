package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// The last second of the year 9999. A later date is as a rule one in milliseconds.
const maxExpires = 253402300799

// Cookie is a cookie as Playwright writes it.
type Cookie struct {
	// Name and Value may be empty, but a file must give them.
	Name  *string `json:"name"`
	Value *string `json:"value"`
	// URL may stand for Domain, Path and Secure in a file.
	URL    string `json:"url,omitempty"`
	Domain string `json:"domain"`
	Path   string `json:"path"`
	// Expires is in seconds since 1970. A session cookie has -1.
	Expires           float64 `json:"expires"`
	HTTPOnly          bool    `json:"httpOnly"`
	Secure            bool    `json:"secure"`
	SameSite          string  `json:"sameSite,omitempty"`
	PartitionKey      string  `json:"partitionKey,omitempty"`
	CrossSiteAncestor *bool   `json:"_crHasCrossSiteAncestor,omitempty"`
	// The browser may bind a cookie to where it was set. Playwright's files do not say that.
	SourceScheme network.CookieSourceScheme `json:"sourceScheme,omitempty"`
	SourcePort   int64                      `json:"sourcePort,omitempty"`
}

// check also puts the domain and the path in place of a URL.
func (c *Cookie) check() error {
	if u, err := url.Parse(c.URL); err == nil && c.Domain == "" && originOf(c.URL) != "" {
		c.Domain, c.Path, c.Secure = u.Hostname(), u.Path[:max(0, strings.LastIndex(u.Path, "/"))], u.Scheme == "https"
	}
	c.URL, c.Path = "", cmp.Or(c.Path, "/")
	switch {
	case c.Value == nil:
		return errors.New("has no value")
	case c.Domain == "":
		return errors.New("needs a domain, or an http or https url")
	case c.Expires > maxExpires || c.Expires < 0 && c.Expires != -1:
		return errors.New("needs an expires that is -1, or seconds since 1970")
	}
	switch network.CookieSameSite(c.SameSite) {
	case "", network.CookieSameSiteStrict, network.CookieSameSiteLax, network.CookieSameSiteNone:
		return nil
	}
	return errors.New("needs a sameSite that is Strict, Lax or None")
}

// Expired says whether the cookie's time has passed.
func (c Cookie) Expired() bool { return c.Expires > 0 && c.Expires <= float64(time.Now().Unix()+1) }

func (c Cookie) host() string { return strings.ToLower(strings.TrimPrefix(c.Domain, ".")) }

// owner is an address of the site to whose login the cookie belongs.
func (c Cookie) owner() string { return cmp.Or(c.PartitionKey, "https://"+c.host()) }

func (c Cookie) label() string { return core.Quote(*c.Name, 60) + " of " + core.Quote(c.Domain, 100) }

func (c Cookie) param() *network.CookieParam {
	p := &network.CookieParam{
		Name: *c.Name, Value: *c.Value, Domain: c.Domain, Path: c.Path, Secure: c.Secure, HTTPOnly: c.HTTPOnly,
		SameSite: network.CookieSameSite(c.SameSite), Expires: cdp.TimeSinceEpoch(max(0, c.Expires)),
		SourceScheme: c.SourceScheme, SourcePort: c.SourcePort,
	}
	if c.Secure { // The browser refuses a secure cookie of an http source, although it lets localhost set one.
		p.SourceScheme = ""
	}
	// Chromium drops such a cookie, which is how Playwright writes one of Firefox or WebKit that gave no SameSite.
	if !c.Secure && p.SameSite == network.CookieSameSiteNone {
		p.SameSite = ""
	}
	if c.PartitionKey != "" {
		p.PartitionKey = &network.CookiePartitionKey{TopLevelSite: c.PartitionKey, HasCrossSiteAncestor: *cmp.Or(c.CrossSiteAncestor, new(true))}
	}
	return p
}

// jar is the cookies of a browser context.
type jar struct {
	root cdpconn.Session
	id   cdp.BrowserContextID
}

// read returns the cookies in an order that does not change with their use.
func (j jar) read(ctx context.Context) ([]Cookie, error) {
	result, err := cdpconn.Call(ctx, j.root, storage.GetCookies, storage.GetCookiesParams{BrowserContextID: j.id})
	cookies := []Cookie{}
	for _, c := range result.Cookies {
		if c.PartitionKeyOpaque || c.Domain == "" { // No later document could read it.
			continue
		}
		cookie := Cookie{
			Name: &c.Name, Value: &c.Value, Domain: c.Domain, Path: c.Path, Expires: min(c.Expires, maxExpires), HTTPOnly: c.HTTPOnly, Secure: c.Secure,
			SameSite: string(c.SameSite), SourceScheme: c.SourceScheme, SourcePort: c.SourcePort,
		}
		if key := c.PartitionKey; key != nil {
			cookie.PartitionKey, cookie.CrossSiteAncestor = key.TopLevelSite, &key.HasCrossSiteAncestor
		}
		cookies = append(cookies, cookie)
	}
	slices.SortStableFunc(cookies, func(a, b Cookie) int {
		return cmp.Or(cmp.Compare(a.Domain, b.Domain), cmp.Compare(a.Path, b.Path), cmp.Compare(*a.Name, *b.Name), cmp.Compare(a.PartitionKey, b.PartitionKey))
	})
	return cookies, err
}

// add sets the cookies that have not expired, and returns those that the
// browser refused as malformed, and those that it dropped for one of its rules.
func (j jar) add(ctx context.Context, cookies []Cookie) (refused, dropped []Cookie, err error) {
	cookies = slices.DeleteFunc(slices.Clone(cookies), Cookie.Expired)
	if len(cookies) == 0 {
		return nil, nil, nil
	}
	if err := j.set(ctx, cookies); cdpconn.Refused(err) && !cdpconn.SessionEnded(err) {
		// One bad cookie fails the whole command, which does not say which it is.
		for i, c := range cookies {
			if j.set(ctx, cookies[i:i+1]) != nil {
				refused = append(refused, c)
			}
		}
	} else if err != nil {
		return nil, nil, err
	}
	now, err := j.read(ctx)
	if len(refused) > 0 || err != nil {
		return refused, nil, err
	}
	held := map[[2]string]bool{}
	for _, c := range now {
		held[[2]string{c.host(), *c.Name}] = true
	}
	return nil, slices.DeleteFunc(cookies, func(c Cookie) bool { return held[[2]string{c.host(), *c.Name}] }), nil
}

func (j jar) set(ctx context.Context, cookies []Cookie) error {
	params := storage.SetCookiesParams{BrowserContextID: j.id}
	for _, c := range cookies {
		params.Cookies = append(params.Cookies, c.param())
	}
	return cdpconn.Start(j.root, storage.SetCookies, params).Err(ctx)
}

func (j jar) clear(ctx context.Context) error {
	return cdpconn.Start(j.root, storage.ClearCookies, storage.ClearCookiesParams{BrowserContextID: j.id}).Err(ctx)
}

// load leaves the jar as it was if a cookie is malformed, as Playwright does.
func (j jar) load(ctx context.Context, cookies []Cookie, mode Mode) (dropped []Cookie, err error) {
	before, err := j.read(ctx)
	if err == nil && mode == Replace {
		err = j.clear(ctx)
	}
	if err != nil {
		return nil, err
	}
	refused, dropped, err := j.add(ctx, cookies)
	if err == nil && len(refused) == 0 {
		return dropped, nil
	}
	if err == nil {
		err = fmt.Errorf("the browser refuses the cookie %s; check its size, its characters, and whether it must be secure", refused[0].label())
	}
	undone := j.clear(ctx)
	if undone == nil {
		_, _, undone = j.add(ctx, before)
	}
	if undone != nil {
		return nil, PartlyLoadedError{errors.Join(err, undone)}
	}
	return nil, err
}
