package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestIsEmptyState(t *testing.T) {
	for text, want := range map[string]bool{
		"No data to display": true, "Nothing here yet.": true, "There are no orders to show": true, "No results": true, "暂无数据": true,
		"No rows were saved": false, "No user has that address": false, "Nothing was sent yet": false, "No access. Sign in here": false, "Not saved yet": false,
	} {
		assert.Equal(t, want, IsEmptyState(text), text)
	}
}
