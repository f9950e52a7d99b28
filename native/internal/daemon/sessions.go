package daemon

import (
	"encoding/json"
	"net/http"
	"strings"
)

// sessionRoutes serve the commands with which a person lists, closes and deletes sessions.
func (d *daemon) sessionRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET /sessions", d.guard(func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(d.sessions.List()) // the client may have gone
	}))
	for pattern, end := range map[string]func(string) error{"POST /sessions/close": d.sessions.Close, "POST /sessions/delete": d.sessions.Delete} {
		mux.HandleFunc(pattern, d.guard(func(w http.ResponseWriter, r *http.Request) {
			name := r.URL.Query().Get("name")
			if err := end(name); err != nil {
				http.Error(w, err.Error(), http.StatusUnprocessableEntity)
				return
			}
			d.clients.leaveIdle(strings.ToLower(name))
		}))
	}
}
