package e2e

import (
	"os"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
)

// Chrome's own tree is the truth for the roles, names and states of controls and headings.
// The corpus leaves out where a capture differs on purpose: it has visible aria-hidden content,
// takes a name from an inner title or a hidden label, keeps the letter case of the source,
// and adds nothing for <wbr> or <q>.
func TestRolesAndNamesAreChromes(t *testing.T) {
	t.Parallel()
	html, err := os.ReadFile("testdata/names.html")
	require.NoError(t, err)
	a := launched.agent(t, pages{"/": string(html)})
	a.open("/")
	p := dial(t, launched.status(t).CDPURL)
	chrome := treeOf(t, string(p.call(p.attach(a.URL+"/"), "Accessibility.getFullAXTree", nil)))
	line := regexp.MustCompile(`(?m)- (button|link|heading|textbox|searchbox|checkbox|radio|switch|slider|spinbutton|combobox|tab|menuitem|treeitem|img|dialog|table|navigation)\b` +
		`( "(\\.|[^"\\])*")?( \[(checked(=mixed)?|disabled|expanded|level=\d|pressed|selected)\])*`)
	want := line.FindAllString(chrome, -1)
	require.Greater(t, len(want), 140)
	require.Empty(t, cmp.Diff(want, line.FindAllString(a.tree(), -1)))
}
