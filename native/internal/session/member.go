package session

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// A client may have this many further sessions.
const maxFurtherSessions = 16

// A client that moves between projects reaches the downloads of this many.
const maxProjects = 16

// Choice says which session a client is in. The zero value is the default session.
type Choice struct {
	Name     string
	Isolated bool
	// Proxy is for a named or an isolated session, and for the client's further ones.
	Proxy string
	// Client is the client's name, if it has one.
	Client string
}

// Member is one client's place in the pool: its own session, and the further
// isolated ones that it has opened. It is not safe for concurrent use.
type Member struct {
	pool *Pool
	// own is nil in the default session.
	own     *entry
	further map[string]*entry
	proxy   string
	hosts   []string
	client  string
	// projects are the ids of those that the client has worked in, the latest last.
	projects []string
	// emulation and rules are those of the client's tabs in the default session.
	emulation Emulation
	rules     traffic.Rules
}

// JoinDefault makes a client a member of the default session.
func (p *Pool) JoinDefault() *Member {
	return &Member{pool: p, further: map[string]*entry{}, client: rand.Text()}
}

// Join makes a client a member of the session that it chooses. It opens no browser.
func (p *Pool) Join(choice Choice) (*Member, error) {
	m := p.JoinDefault()
	m.proxy, m.client = choice.Proxy, cmp.Or(choice.Client, m.client)
	var err error
	switch {
	case choice.Isolated && choice.Name != "":
		err = fmt.Errorf("a session is either isolated or named, not both; leave out --isolated or the name %s", core.Quote(choice.Name, 50))
	case choice.Isolated:
		m.own, err = p.join("", choice.Proxy)
	case choice.Name != "":
		if choice.Name, err = CheckName(choice.Name); err == nil {
			m.own, err = p.join(choice.Name, choice.Proxy)
		}
	}
	return m, err
}

// Keeper is that of the client's own session.
func (m *Member) Keeper() *Keeper {
	if m.own == nil {
		return m.pool.Default
	}
	return m.own.Keeper
}

// Label is the name that List gives the client's own session. It is empty for the default one.
func (m *Member) Label() string {
	if m.own == nil {
		return ""
	}
	return m.own.label
}

// Further returns the client's further session of a name, which starts empty.
func (m *Member) Further(given string) (*Keeper, error) {
	name, err := CheckName(given)
	if err != nil {
		return nil, err
	}
	if m.further[name] == nil {
		if len(m.further) >= maxFurtherSessions {
			return nil, fmt.Errorf("in_session has been given %d names, which is the limit; use one of them again", maxFurtherSessions)
		}
		e, err := m.pool.join("", m.proxy)
		if err != nil {
			return nil, err
		}
		m.further[name] = e
	}
	return m.further[name].Keeper, nil
}

// FurtherName returns the client's name for a further session, or nothing for any other.
func (m *Member) FurtherName(k *Keeper) string {
	for name, e := range m.further {
		if e.Keeper == k {
			return name
		}
	}
	return ""
}

// Offered returns the tabs that the user shares with the client.
func (m *Member) Offered(ctx context.Context) ([]*Tab, error) {
	if m.own != nil || m.pool.sources.Own != nil {
		return nil, nil
	}
	s, err := m.pool.Default.Ready(ctx)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(s.Tabs(), func(t *Tab) bool { return !t.Shared() }), nil
}

// Hosts returns the client's limit on hosts, which lasts until it gives another.
// One that has never given any has the latest that its session was given.
func (m *Member) Hosts(given []string) []string {
	if len(given) > 0 {
		m.hosts = given
	}
	if m.own == nil {
		return m.hosts
	}
	m.pool.mu.Lock()
	defer m.pool.mu.Unlock()
	if len(m.hosts) > 0 {
		m.own.hosts = m.hosts
	}
	return m.own.hosts
}

// Emulation returns what the client's tabs in a session pass for.
func (m *Member) Emulation(k *Keeper) *Emulation {
	if k == m.pool.Default {
		return &m.emulation
	}
	return &k.emulation
}

// Rules returns the mocks and blocks of the client's tabs in a session.
func (m *Member) Rules(k *Keeper) *traffic.Rules {
	if k == m.pool.Default {
		return &m.rules
	}
	return &k.rules
}

// EnterProject makes the project of a policy's working folder the one that gets the downloads of a roster's tabs.
func (m *Member) EnterProject(policy Policy, tabs *Roster) {
	if m.own != nil {
		return
	}
	id := policy.projectID(m.client)
	earlier := slices.DeleteFunc(m.projects, func(other string) bool { return other == id })
	m.projects = append(earlier[max(0, len(earlier)+1-maxProjects):], id)
	tabs.project.Store(&id)
}

// DownloadFolders are those of the client's sessions. In the default one they are those of its projects.
func (m *Member) DownloadFolders() (folders []string) {
	if m.own != nil {
		folders = append(folders, m.own.downloadFolder())
	}
	for _, id := range m.projects {
		folders = append(folders, filepath.Join(m.pool.Default.downloadFolder(), id))
	}
	for _, e := range m.further {
		folders = append(folders, e.downloadFolder())
	}
	return folders
}

// Leave ends the client's use of its sessions.
func (m *Member) Leave(ctx context.Context) {
	if s := m.pool.Default.Current(); s != nil {
		_ = s.permissions.set(ctx, s, &m.emulation, grant{}) // It fails only with the browser.
	}
	for _, e := range m.further {
		m.pool.leave(e)
	}
	clear(m.further)
	if m.own != nil {
		m.pool.leave(m.own)
	}
}
