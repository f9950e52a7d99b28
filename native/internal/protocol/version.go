package protocol

import "errors"

// Version is the release. It has no part in whether a client and a daemon can talk.
const Version = "0.1.0"

// Current is the number of this protocol. A client and a daemon talk only if their
// numbers are equal, so raise it in each release that changes a message, a tool or an argument.
const Current = 5

// CheckFit refuses a client and a daemon of different protocols. Both ends call
// it, since either may be the one that is too old to.
func CheckFit(client, daemon int) error {
	switch {
	case daemon < client:
		return errors.New("the daemon is of an older release of tabdelta than this client; " +
			"run `tabdelta stop`, which closes its tabs, and try again with the new tabdelta on the PATH")
	case daemon > client:
		return errors.New("the daemon is of a newer release of tabdelta than this client; " +
			"restart or upgrade the client, or run `tabdelta stop`, which closes the daemon's tabs, and try again")
	}
	return nil
}
