package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWithoutTitle(t *testing.T) {
	for name, want := range map[string]string{
		"Edit Rye": "Edit …", "More about “Rye”": "More about …", "Add 'Rye' to the basket": "Add … to the basket",
		"Rye": "", "Rye bread": "", "Edit Ryebread": "", "Mail to@Rye": "", "2 Rye": "", "Edit Spelt": "",
	} {
		assert.Equal(t, want, WithoutTitle(name, "Rye"), name)
	}
}

func TestPagerPartOf(t *testing.T) {
	for text, want := range map[string]PagerPart{
		"7": OnlyNumbers, "…": OnlyNumbers, "« Previous": PagerStep, "Last page": PagerStep, "Seite 2 von 7": PagePosition, "Page 1 of 1.": OnlyPage,
		"Pages": NoPagerPart, "30 pages": NoPagerPart, "Last name": NoPagerPart, "Next steps": NoPagerPart,
	} {
		assert.Equal(t, want, PagerPartOf(text), text)
	}
}

func TestOnlyCountsRecords(t *testing.T) {
	for text, want := range map[string]bool{
		"130 results": true, "Total found: 130": true, "Total 130": false, "130 errors": false, "13 results": false, "130 results for rye": false,
	} {
		assert.Equal(t, want, OnlyCountsRecords(text, 130), text)
	}
}
