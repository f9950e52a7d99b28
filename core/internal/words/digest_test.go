package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDigestHoldsEachQueryThatMatches(t *testing.T) {
	for text, query := range map[string]string{
		"Order  #12, PAID": "order #12 ,paid", "東京Tower": "tower", "Größe 7.50": "größe 7.50", "it’s here…": "it's here...",
		"İstanbul": "istanbul", "5 \u212a": "5 k", "{{CARD}} ends": "{{card}}", "Jose\u0301": "José", "Donau\u00addampfer": "donaudampfer",
	} {
		digest := DigestOf(text)
		assert.True(t, NewQuery(query).In(text), text)
		assert.True(t, digest.Holds(NewQuery(query).Digest), text)
	}
	digest := DigestOf("Order 120")
	assert.False(t, digest.Holds(NewQuery("Order 12").Digest))
}
