package redact

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTyped(t *testing.T) {
	var typed Typed
	for _, text := range []string{"dummy pw&9", "admin", "password", "739184"} {
		typed.Add(text)
	}
	for _, c := range []struct{ text, want string }{
		{"/in?p=dummy+pw%269&q=1", "/in?p=***&q=1"},
		{"/in/dummy%20pw%269/x", "/in/***/x"},
		{"got dummy pw&9.", "got ***."},
		{"got dummy p…", "got ***…"},
		{"/in?p=admin&b=password", "/in?p=***&b=***"},
		{"/a?next=%2Fin%3Fp%3Dadmin%26b", "/a?next=%2Fin%3Fp%3D***%26b"},
		{"code 739184", "code ***"},
		{text: "/admin/users?role=admin-2"},
		{text: "wrong password"},
		{text: "/orders/17391845"},
	} {
		require.Equal(t, cmp.Or(c.want, c.text), typed.Mask(c.text))
	}
}
