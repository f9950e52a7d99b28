package input

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPick(t *testing.T) {
	all := []option{
		{Label: "New York", Value: "ny"}, {Label: "York", Value: "yk"}, {Label: "New Delhi", Value: "York"},
		{Label: "Old Town", Value: "ot", Disabled: true}, {Label: "A | B", Value: "ab"},
	}
	for _, c := range []struct {
		text         string
		by           By
		label, cause string
	}{
		{text: "york", by: ByLabel, label: "York"},
		{text: "York", by: ByValue, label: "New Delhi"},
		{text: "ny", by: ByEither, label: "New York"},
		{text: "delhi", by: ByLabel, label: "New Delhi"},
		{text: "New", by: ByLabel, cause: `has several options like "New": New York | New Delhi`},
		{text: "Yor", by: ByLabel, cause: `has no option "Yor"; it has: New York | York | New Delhi | Old Town (disabled) | A | B`},
		{text: "Old Town", by: ByLabel, cause: `has no option "Old Town"; it has: New York | York | New Delhi | Old Town (disabled) | A | B`},
	} {
		o, cause := pick(all, c.text, c.by)
		require.Equal(t, [2]string{c.label, c.cause}, [2]string{o.Label, cause}, c.text)
	}
	require.Equal(t, []string{"A | B"}, splitChoices(all, "A | B", ByLabel))
	require.Equal(t, []string{"York", "ny"}, splitChoices(all, "York | ny", ByEither))
}
