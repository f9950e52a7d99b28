package tools

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestReadStepNamesWhatIsGivenByPlace(t *testing.T) {
	for step, want := range map[string]string{
		"scroll up":                      `{"direction":"up"}`,
		"scroll List":                    `{"ref":"List"}`,
		"scroll up down":                 `{"ref":"up","direction":"down"}`,
		"drag Bin --from-x 0 --from-y 2": `{"target_ref":"Bin","from_x":0,"from_y":2}`,
		"drag Card --x 1 --y 2":          `{"source_ref":"Card","x":1,"y":2}`,
		"expect Name --value=":           `{"target":"Name","value":""}`,
		"expect Saved --in Row":          `{"text":"Saved","in":"Row"}`,
	} {
		_, args, err := ReadStep(strings.Fields(step))
		require.NoError(t, err, step)
		require.JSONEq(t, want, string(args), step)
	}
}
