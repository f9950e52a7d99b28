package input

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFieldTookAnOption(t *testing.T) {
	offered := []option{{Label: "Town 1"}, {Label: "Town 12"}, {Label: "Peru +51"}}
	field := func(texts string) holding { return holding{Field: true, Texts: []string{texts}} }
	for _, c := range []struct {
		label, before, after string
		took                 bool
	}{
		{"Town 1", "Choose", "Town 1", true},
		{"Town 1", "Town 1", "Town 1", true},
		{"Town 1", "Town 12", "Town 12, Town 1", true},
		{"Town 1", "Choose", "Europe / Town 1", true},
		{"Peru +51", "+1", "+51", true},
		{"Germany", "Choose", "DE", true},
		{"Monday", "Choose", "Mon", true},
		{"Newest first", "Sort: Oldest", "Sort: Newest", true},
		{"Not paid", "Choose", "State: Not paid", true},
		{"Rye", "1 selected", "2 selected", true},
		{"Rye", "2 selected", "All selected", true},
		{"Rye", "Choose", "Rye is not available", false},
		{"Rye", "Choose", "Error 500", false},
		{"Rye", "Choose", "Choose at most 3", false},
		{"Rye", "Choose", "Ask your manager first", false},
		{"Rye", "Choose", "Loading…", false},
		{"Town 1", "Choose", "Choose", false},
		{"Town 1", "Town 12", "Town 12", false},
		{"Town 1", "Choose", "Town 12", false},
		{"Town 1", "Town 1", "Choose", false},
		{"Europe", "Europe / Oslo", "Europe / Oslo", false},
	} {
		assert.Equal(t, c.took, field(c.after).took(option{Label: c.label}, field(c.before), offered), "%+v", c)
	}
	unsure := func(text string) holding { return holding{Field: true, Unsure: true, Texts: []string{text}} }
	assert.True(t, unsure("Actions").took(offered[0], unsure("Actions"), offered))
	assert.False(t, unsure("Town 12").took(offered[0], unsure("Town 12"), offered))
	assert.True(t, holding{Texts: []string{"Actions"}}.took(option{Label: "Archive"}, holding{Texts: []string{"Actions"}}, nil))
}

func TestSplitPath(t *testing.T) {
	all := []option{{Label: "Europe", Parent: true}, {Label: "Yes"}, {Label: "Age > 65"}}
	for text, want := range map[string][]string{
		"Europe > Oslo": {"Europe", "Oslo"},
		"Europe / Oslo": {"Europe", "Oslo"},
		"Yes / No":      {"Yes / No"},
		"Age > 65":      {"Age > 65"},
	} {
		assert.Equal(t, want, splitPath(all, text, ByLabel), text)
	}
}
