package session

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
)

// This file has what a person does with sessions: list, close and delete them.

// Summary describes a named or an isolated session.
type Summary struct {
	Name    string `json:"name"`
	Open    bool   `json:"open"`
	Clients int    `json:"clients"`
	Tabs    int    `json:"tabs"`
}

// List describes the sessions that are in use or stored, by name.
func (p *Pool) List() []Summary {
	all := map[string]Summary{}
	stored, _ := os.ReadDir(p.namedFolder()) // There may be none yet.
	for _, folder := range stored {
		if folder.IsDir() && sessionName.MatchString(folder.Name()) {
			all[folder.Name()] = Summary{Name: folder.Name()}
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for label, e := range p.entries {
		if s := e.Current(); s != nil {
			// A browser on a Grid also has its driver's blank tab.
			claimed := slices.DeleteFunc(s.Tabs(), func(t *Tab) bool { return !t.isClaimed() })
			all[label] = Summary{Name: label, Open: true, Clients: e.clients, Tabs: len(claimed)}
		}
	}
	return slices.SortedFunc(maps.Values(all), func(a, b Summary) int { return cmp.Compare(a.Name, b.Name) })
}

// Close ends a session's tabs and settings. It keeps its files. A client that goes on opens it again.
func (p *Pool) Close(name string) error { return p.reset(name, false) }

// Delete is Close, and removes the session's logins and downloads too.
func (p *Pool) Delete(name string) error { return p.reset(name, true) }

func (p *Pool) reset(given string, erase bool) (err error) {
	name := strings.ToLower(given)
	if !slices.ContainsFunc(p.List(), func(s Summary) bool { return s.Name == name }) {
		return fmt.Errorf("there is no session %s; see `tabdelta sessions list`", core.Quote(given, 50))
	}
	p.mu.Lock()
	e := p.entries[name]
	if e == nil && sessionName.MatchString(name) {
		e = p.newEntry(name)
		p.entries[name] = e
	}
	if e != nil {
		e.hosts = nil
	}
	p.mu.Unlock()
	if e == nil {
		return errors.New("the session has ended by itself")
	}
	e.exclusively(func() {
		e.closeCurrent()
		e.logins = nil // A named session reads its file again.
		e.emulation.store(emulate.Settings{})
		_ = e.rules.Set(nil) // No limit refuses that.
		if erase {
			err = os.RemoveAll(e.Folder)
		}
	})
	return err
}
