package cli

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"text/tabwriter"

	"github.com/tabdelta/tabdelta/native/internal/endpoint"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

type sessionsCommand struct {
	List   listSessionsCommand  `cmd:"" default:"1" help:"List the sessions that are open or stored."`
	Close  closeSessionCommand  `cmd:"" help:"Close a session's tabs. A named one keeps its logins."`
	Delete deleteSessionCommand `cmd:"" help:"Close a session, and remove its logins and downloads."`
}

type listSessionsCommand struct{}

func (*listSessionsCommand) Run(e *env) error {
	var all []session.Summary
	err := e.withSessions(
		func(daemon endpoint.Endpoint) error { return daemon.Do(e.ctx, http.MethodGet, "/sessions", &all) },
		func(stored *session.Pool) error {
			all = stored.List()
			return nil
		})
	switch {
	case err != nil:
		return err
	case e.JSON:
		return printJSON(append([]session.Summary{}, all...))
	case len(all) == 0:
		fmt.Println("There are no sessions; --session NAME starts one.")
		return nil
	}
	rows := "NAME\tSTATE\tCLIENTS\tTABS\n"
	for _, s := range all {
		state := "stored"
		if s.Open {
			state = "open"
		}
		rows += fmt.Sprintf("%s\t%s\t%d\t%d\n", s.Name, state, s.Clients, s.Tabs)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err = fmt.Fprint(table, rows)
	return errors.Join(err, table.Flush())
}

type closeSessionCommand struct {
	Name string `arg:""`
}

func (c *closeSessionCommand) Run(e *env) error {
	return e.endSession("close", c.Name, (*session.Pool).Close, "Closed.")
}

type deleteSessionCommand struct {
	Name string `arg:""`
}

func (c *deleteSessionCommand) Run(e *env) error {
	return e.endSession("delete", c.Name, (*session.Pool).Delete, "Deleted.")
}

func (e *env) endSession(route, name string, end func(*session.Pool, string) error, done string) error {
	err := e.withSessions(
		func(daemon endpoint.Endpoint) error {
			return daemon.Do(e.ctx, http.MethodPost, "/sessions/"+route+"?name="+url.QueryEscape(name), nil)
		},
		func(stored *session.Pool) error { return end(stored, name) })
	if err == nil {
		fmt.Println(done)
	}
	return err
}

// withSessions asks the daemon. If there is none, it works on the stored sessions while none can start.
func (e *env) withSessions(ask func(endpoint.Endpoint) error, work func(*session.Pool) error) error {
	dir, err := home.Find("")
	if err != nil {
		return err
	}
	daemon, err := endpoint.Find(dir)
	if err == nil {
		return ask(daemon)
	}
	if !errors.Is(err, endpoint.ErrNotRunning) {
		return err
	}
	if err := dir.Create(); err != nil {
		return err
	}
	lock := dir.Lock()
	if locked, _ := lock.TryLock(); !locked {
		return errors.New("the daemon is starting or stopping; try again")
	}
	defer func() { _ = lock.Unlock() }()
	stored := session.NewPool(e.ctx, session.Sources{}, string(dir))
	defer stored.End()
	return work(stored)
}
