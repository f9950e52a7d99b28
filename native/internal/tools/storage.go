package tools

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/storage"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(storageState) }

// A reply names this many of the things that a save or a load left out.
const maxOmissions = 5

func storageState(x *call, a *verb.Storage) error {
	s, err := x.sessionOf(a.OnTab)
	if err != nil {
		return err
	}
	if a.Action == "save" {
		return saveStorage(x, s, a.File)
	}
	return loadStorage(x, s, a.File)
}

func saveStorage(x *call, s *session.Session, file string) error {
	state, omissions, err := s.Logins.Export(x.ctx, x.client.member, x.client.tabs.Roster)
	if err != nil {
		return err
	}
	data, err := state.Encode()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", core.QuotePath(file), err)
	}
	path, err := x.policy.WriteFile(file, data, storage.IsState)
	if err != nil {
		return err
	}
	x.reply.tell(event.StorageSaved{Path: path, Size: event.StorageSize{Cookies: len(state.Cookies), Origins: len(state.Origins)}})
	x.tellOmissions("the file leaves out ", omissions)
	return nil
}

func (x *call) tellOmissions(lead string, omissions []string) {
	if more := len(omissions) - maxOmissions; more > 1 {
		omissions = append(omissions[:maxOmissions], fmt.Sprint(more, " more"))
	}
	for _, omission := range omissions {
		x.reply.tell(event.StorageNote{Text: lead + omission})
	}
}

func loadStorage(x *call, s *session.Session, file string) error {
	path, err := x.policy.CheckRead(file)
	if err != nil {
		return err
	}
	state, err := storage.ReadFile(path)
	if err != nil {
		return loadFailure(file, err)
	}
	loaded, err := s.Logins.Load(x.ctx, x.client.tabs.Roster, state)
	if err != nil {
		return loadFailure(file, err)
	}
	current := len(slices.DeleteFunc(slices.Clone(state.Cookies), storage.Cookie.Expired))
	x.reply.tell(event.StorageLoaded{
		Size: event.StorageSize{Cookies: loaded.Cookies, Origins: len(state.Origins)}, Expired: len(state.Cookies) - current, Replaced: loaded.Mode == storage.Replace,
	})
	x.tellOmissions("the file was loaded without ", loaded.Omissions)
	return nil
}

func loadFailure(file string, cause error) error {
	if errors.As(cause, new(storage.PartlyLoadedError)) {
		return fmt.Errorf("only a part of %s was loaded: %w", core.QuotePath(file), cause)
	}
	return fmt.Errorf("cannot load %s: %w. The session keeps what it had", core.QuotePath(file), cause)
}

// seedLogins applies --storage-state, which after the session's first call does nothing.
func (x *call) seedLogins() error {
	if x.storageState == "" || x.script != nil {
		return nil
	}
	s, err := x.client.member.Keeper().Ready(x.ctx)
	if err != nil {
		return err
	}
	if err := s.Logins.Seed(x.ctx, x.client.tabs.Roster, x.storageState); err != nil {
		return loadFailure(x.storageState, err)
	}
	return nil
}

// saveLogins saves those of the client's own session, and of the others that the call has used.
func (x *call) saveLogins() {
	if x.script != nil {
		return // The script's own call saves at its end.
	}
	var sessions []*session.Session
	if own := x.client.member.Keeper().Current(); own != nil {
		sessions = append(sessions, own)
	}
	for _, t := range x.reply.tabs {
		if !slices.Contains(sessions, t.Session) {
			sessions = append(sessions, t.Session)
		}
	}
	for _, s := range sessions {
		notes, err := s.Logins.Save(x.ctx)
		for _, note := range notes {
			x.reply.tell(event.StorageNote{Text: note})
		}
		if err != nil {
			x.reply.tell(event.LoginsNotSaved{Session: s.Keeper.Name, Cause: err.Error()})
		}
	}
}
