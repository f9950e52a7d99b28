package event

// SessionTab is the tab of a further session, which the call did not name.
type SessionTab struct{ Name string }

func (e SessionTab) Line() string {
	return "note: this tab is page_name=" + e.Name + "; give that to act in it, or switch to it with tabs"
}
