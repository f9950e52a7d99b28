package redact

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCards(t *testing.T) {
	for text, want := range map[string]string{
		"4111111111111111":                      "****1111",
		"Charge 4012 8888 8888 1881?":           "Charge ****1881?",
		"/pay/5555-5555-5555-4444/ok":           "/pay/****4444/ok",
		"?n=4012+8888+8888+1881&m=1":            "?n=****1881&m=1",
		"?to=%3Fn%3D3782%20822463%2010005":      "?to=%3Fn%3D****0005",
		`No.4111111111111111\n4012888888881881`: `No.****1111\n****1881`,
	} {
		require.Equal(t, want, Cards(text))
		require.True(t, HasMaskedCredential(want))
	}
	for _, text := range []string{"4111111111111112", "41111111111111110", "0.4111111111111111", "a4111111111111111", "1111111111111117"} {
		require.Equal(t, text, Cards(text))
	}
}
