package parts

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestColumnsFollowTheirSpans(t *testing.T) {
	p := it(t, `<table it="">
		<tr><columnheader rowspan="2">Shop</columnheader><columnheader colspan="2">2030</columnheader><columnheader rowspan="2">Sum</columnheader></tr>
		<tr><columnheader>Sales</columnheader><columnheader>Cost</columnheader></tr>
		<tr><td>Graz</td><td>7</td><td>5</td><td>2</td></tr></table>`)
	var names []string
	for _, column := range ListOf(p.Element).Columns() {
		names = append(names, column.Name())
	}
	require.Equal(t, []string{"Shop", "2030 Sales", "2030 Cost", "Sum"}, names)
}
