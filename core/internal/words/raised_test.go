package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRaisedAndLoweredText(t *testing.T) {
	for _, c := range []struct {
		asked, text string
		want        Rank
	}{
		{"m²", "m²", Same},
		{"m2", "m²", Closed},
		{"H2O", "H\x1f₂\x1fO", Closed},
		{"Vmax", "V_(max)", Closed},
		{"Total", "Total¹", Decorated},
		{"Acme", "Acme^(TM)", Decorated},
		{"$11.99", "$11\x1f⁹⁹", Closed},
		{"$11.99", "$11.⁹⁹", Closed},
		{"$1199", "$11\x1f⁹⁹", None},
		{"103", "10³", None},
		{"10^3", "10³", Closed},
		{"m3", "m²", None},
	} {
		assert.Equal(t, c.want, NewQuery(c.asked).Name(Passage(c.text)), "%s in %s", c.asked, c.text)
	}
}
