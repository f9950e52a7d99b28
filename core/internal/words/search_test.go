package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSearch(t *testing.T) {
	for _, c := range []struct {
		query, text string
		want        uint64
	}{
		{"tea", "Green Teapot", 1}, {"tea", "Steak", 0}, {"tea", "Steak and tea", 1}, {"green  TEA", "Green\u00a0tea", 1},
		{"12", "Issue #12", 1}, {"#12", "bakery#12", 1}, {"12", "Issue #112", 0}, {"12", "[ref=e12]", 0},
		{"P-2040", "sku P-2040", 1}, {"2040", "P-2040", 1}, {"P-2040", "XP-2040", 0}, {"name", "first_name", 1},
		{"novak", "stefan.novak22@example.test", 1}, {"@example.test", "ana@example.test", 1}, {"ana@", "diana@example.test", 0},
		{"札幌", "北海道札幌市", 1}, {"pdf", "下载PDF", 1}, {"كتاب", "الكتاب", 1}, {"rger", "Bürger", 0}, {"é", "e\u0301clair", 1},
		{"rye | spelt", "Spelt", 2}, {"rye|spelt|", "rye and spelt", 3}, {`a \| b`, "a", 0}, {`a \| b`, "a | b", 1}, {"★", "5★", 1},
		{"11.99", "Kettle $11⁹⁹", 1}, {"$11⁹⁹", "Kettle $11⁹⁹", 1}, {"1199", "Kettle $11⁹⁹", 0}, {"co2", "CO₂", 1},
		{"rye & sold", "Sold | Rye", 1}, {"rye & sold", "Rye | Baked", 0}, {"spelt | rye & sold", "Rye, sold", 2}, {"R&D", "Our R&D team", 1}, {"R&D", "Rye Dough", 0},
		{"Bean & Leaf", "Bean & Leaf Ltd", 1}, {`Bean \& Leaf`, "Bean & Leaf Ltd", 1}, {`Bean \& Leaf`, "Leaf, Bean", 0}, {"&", "A & B", 1}, {"rye &", "rye", 0},
	} {
		assert.Equal(t, c.want, NewSearch(c.query).In(c.text), "%q in %q", c.query, c.text)
	}
	for _, query := range []string{"|", " | ", "||", " ", "\u200b"} {
		assert.Empty(t, NewSearch(query).Alternatives, "%q", query)
	}
}
