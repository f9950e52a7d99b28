package brief

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOwnTitle(t *testing.T) {
	for title, want := range map[string]string{
		"Orders - Rye · Shop": "Orders…",
		"Orders · Shop":       "Orders…",
		"Orders · Bank":       "Orders · Bank",
		"Orders· Shop":        "Orders· Shop",
		" · Shop":             " · Shop",
	} {
		assert.Equal(t, want, OwnTitle(title, "Basket - Rye · Shop"))
	}
}
