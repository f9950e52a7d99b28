package e2e

import (
	"os"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
)

// Chrome's own tree is the truth for the roles, names and states of controls and headings.
func TestRolesAndNamesAreChromes(t *testing.T) {
	html, err := os.ReadFile("testdata/names.html")
	require.NoError(t, err)
	a := launched.agent(t, pages{"/": string(html)})
	a.open("/")
	p := dial(t, launched.status(t).CDPURL)
	chrome := treeOf(t, string(p.call(p.attach(a.URL+"/"), "Accessibility.getFullAXTree", nil)))
	line := regexp.MustCompile(`(?m)- (button|link|heading|textbox|searchbox|checkbox|radio|switch|slider|spinbutton|combobox|tab|menuitem|treeitem|img|dialog|table|navigation)\b` +
		`( "(\\.|[^"\\])*")?( \[(checked(=mixed)?|disabled|expanded|level=\d|pressed|selected)\])*`)
	want := line.FindAllString(chrome, -1)
	require.Greater(t, len(want), 50)
	require.Empty(t, cmp.Diff(want, line.FindAllString(a.tree(), -1)))
}
