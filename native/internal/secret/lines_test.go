package secret

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

func TestANoticeIsRedactedByItsKind(t *testing.T) {
	const address = "/in?token=dummy"
	for e, want := range map[event.Event]string{
		event.Failure{Err: errors.New("it is " + address)}:                    "error: it is /in?token=***",
		event.Console{Level: "log", Text: `{"apiKey":"dummy"}`}:               "[redacted]",
		event.Dialog{Kind: "confirm", Message: "Charge 4111 1111 1111 1111?"}: "Charge ****1111?",
		event.Copied{Text: address + " 4111111111111111"}:                     address + " ****1111",
		event.Result{JSON: address}:                                           address,
	} {
		require.Contains(t, NewKeyring(nil).Line(e), want)
	}
}
