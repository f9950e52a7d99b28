package event

// Withdrawal is an error that says how the person took a tab away. Its values are the extension's.
// Its only advice is to ask the person, since any other would help an agent to undo their choice.
type Withdrawal string

func (w Withdrawal) Error() string {
	switch w {
	case "takeOver":
		return "the person took over this tab; leave it to them, and ask them how to go on"
	case "stop":
		return "the person pressed Stop in the extension's panel, which took this tab away; ask them how to go on"
	case "cancel":
		return "the person pressed Cancel in the browser's debugging bar, which took this tab away; ask them how to go on"
	}
	return "the person unshared this tab; leave it to them, and ask them how to go on"
}

type (
	// TabWithdrawn is a tab that the person took away, other than that of the call.
	TabWithdrawn struct {
		Name string
		How  Withdrawal
	}
	// HandoffDone says that the person has answered a handoff with Done.
	HandoffDone struct{}
)

func (e TabWithdrawn) Line() string { return "note: " + e.Name + ": " + e.How.Error() }
func (HandoffDone) Line() string    { return "handoff: the person pressed Done" }
