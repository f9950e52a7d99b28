package event

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAnErrorKeepsItsParts(t *testing.T) {
	near := &Error{Code: NoMatch, Cause: `nothing matches "Sve"`, Nearest: []string{`button "Save"`, "link"}}
	for _, c := range []struct {
		err  error
		code Code
		line string
	}{
		{errors.New("plain"), Failed, "error: plain"},
		{Errorf(Failed, "no %s", "browser").WithAdvice("install one"), Failed, "error: no browser; install one"},
		{Errorf(Incomplete, "half typed"), Incomplete, "error: half typed"},
		{Errorf(Incomplete, "typing began, then %w", Refuse("it went")), Incomplete, "error: typing began, then it went"},
		{Refuse("it is disabled"), Refused, "refused: it is disabled"},
		{fmt.Errorf("tab2: %w", near), NoMatch, `refused: tab2: nothing matches "Sve"; nearest: button "Save", link`},
		{Errorf(Unmet, "not yet").WithAdvice("wait again"), Unmet, "refused: not yet; wait again"},
	} {
		require.Equal(t, c.code, CodeOf(c.err), c.line)
		require.Equal(t, c.line, Failure{c.err}.Line())
	}
	require.ErrorIs(t, Errorf(Failed, "cannot read: %w", fs.ErrNotExist).WithAdvice("make it"), fs.ErrNotExist)
}
