package verb

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

func TestStates(t *testing.T) {
	has := []string{"checked", "pressed=mixed", "level=2", "placeholder=Your Name"}
	for given, holds := range map[string]bool{
		"": true, "visible": true, "not visible": false,
		"checked": true, "[Checked]": true, "not checked": false, "not [checked]": false, "unchecked": false, "not unchecked": true,
		"disabled": false, "enabled": true, "collapsed": true, "valid": true,
		"pressed": false, "pressed=mixed": true, "level=2": true, "level=3": false, "not level=3": true,
		"placeholder=Your Name": true, "not placeholder=Your Name": false,
	} {
		state, err := ParseState(given)
		require.NoError(t, err, given)
		assert.Equal(t, holds, state.HoldsFor(has), given)
	}
	for _, given := range []string{"ticked", "not ticked", "not", " ", "not not checked", "not checked=true", "not level", "not level=", "hidden"} {
		_, err := ParseState(given)
		assert.Equal(t, event.Invalid, event.CodeOf(err), given)
		assert.ErrorContains(t, err, "unchecked, unselected, valid, visible, or a value after hint=, level=", given)
	}
}

// The package export holds its own helper to the same file.
func TestAddressMeets(t *testing.T) {
	data, err := os.ReadFile("testdata/addresses.json")
	require.NoError(t, err)
	var cases map[string]map[string]bool
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for url, addresses := range cases {
		for address, meets := range addresses {
			assert.Equal(t, meets, AddressMeets(address, url), "%s at %s", url, address)
		}
	}
}
