package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRoughNumber(t *testing.T) {
	for text, want := range map[string]float64{"12": 12, "$1,200.50": 1200.5, "1.234,50 €": 1234.5, "(12.00)": -12, "EUR 1 200": 1200, "12 invoices": 12} {
		value, ok := RoughNumber(text)
		assert.True(t, ok, text)
		assert.InDelta(t, want, value, 1e-9, text)
	}
	for _, text := range []string{"", "Ana", "INV-1004", "#12", "2031-07-04", "4.7.2031", "12:30"} {
		_, ok := RoughNumber(text)
		assert.False(t, ok, text)
	}
}

func TestTotalLabelOf(t *testing.T) {
	for text, want := range map[string]TotalLabel{
		"Total": MayBeTotal, "Total North": MayBeTotal, "合计": MayBeTotal, "Total:": SurelyTotal, "Grand Total": SurelyTotal, "Zwischensumme": SurelyTotal, "TotalEnergies": NoTotal, "Summer": NoTotal,
	} {
		assert.Equal(t, want, TotalLabelOf(text), text)
	}
}

func TestWithoutSortMarks(t *testing.T) {
	for header, want := range map[string]string{
		"Name ▲": "Name", "↓ Name": "Name", "Name (sorted ascending)": "Name", "Name: Activate to sort": "Name", "Namearrow_upward": "Name",
		"Unsorted": "Unsorted", "Sort order": "Sort order", "A → B": "A → B", "Sum (€)": "Sum (€)",
	} {
		assert.Equal(t, want, WithoutSortMarks(header), header)
	}
}
