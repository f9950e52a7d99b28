package input

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPick(t *testing.T) {
	all := []option{
		{Label: "New York", Value: "ny"}, {Label: "York", Value: "yk"}, {Label: "New Delhi", Value: "York"},
		{Label: "Old Town", Value: "ot", Disabled: true}, {Label: "A | B", Value: "ab"},
		{Label: "Rome (3)"}, {Label: "Bern - East"}, {Label: "Bern - West"},
	}
	const labels = "New York | York | New Delhi | Old Town (disabled) | A | B | Rome (3) | Bern - East | Bern - West"
	for _, c := range []struct {
		text         string
		by           By
		label, cause string
	}{
		{text: "york", by: ByLabel, label: "York"},
		{text: "York", by: ByValue, label: "New Delhi"},
		{text: "ny", by: ByEither, label: "New York"},
		{text: "Rome", by: ByLabel, label: "Rome (3)"},
		{text: "delhi", by: ByLabel, cause: `has no option "delhi"; it has: ` + labels},
		{text: "New", by: ByLabel, cause: `has no option "New"; it has: ` + labels},
		{text: "Bern", by: ByLabel, cause: `has several options like "Bern": Bern - East | Bern - West`},
		{text: "Yor", by: ByLabel, cause: `has no option "Yor"; it has: ` + labels},
		{text: "Old Town", by: ByLabel, cause: `has no option "Old Town"; it has: ` + labels},
	} {
		o, cause := pick(all, c.text, c.by)
		require.Equal(t, [2]string{c.label, c.cause}, [2]string{o.Label, cause}, c.text)
	}
	require.Equal(t, []string{"A | B"}, splitChoices(all, "A | B", ByLabel))
	require.Equal(t, []string{"York", "ny"}, splitChoices(all, "York | ny", ByEither))
}

func TestPickTakesNoOtherOption(t *testing.T) {
	for want, all := range map[string][]option{
		`has no option "2"`:                           {{Label: "2", Value: "1", Disabled: true}, {Label: "3", Value: "2"}},
		"2 (max)":                                     {{Label: "1 (default)", Value: "2"}, {Label: "2 (max)", Value: "3"}},
		`give the value of one: hw (2) | sw (2)`:      {{Label: "2", Value: "hw"}, {Label: "2", Value: "sw"}},
		`has no option "2"; it has: 2+ | Windows 2.0`: {{Label: "2+"}, {Label: "Windows 2.0"}},
	} {
		o, cause := pick(all, "2", ByEither)
		require.Contains(t, o.Label+cause, want)
	}
}
