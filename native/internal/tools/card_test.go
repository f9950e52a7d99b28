package tools

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestACardNamesNoSecret(t *testing.T) {
	for _, c := range []struct {
		args any
		want string
	}{
		{&navigateArgs{URL: "https://ana:secret@shop.example/cart?token=secret#secret"}, "shop.example/cart"},
		{&navigateArgs{URL: "shop.example/?token=secret"}, "shop.example"},
		{&navigateArgs{History: "back"}, "back"},
		{&typeArgs{Ref: "Password", Text: "secret"}, "Password"},
		{&keyboardArgs{Action: "press", Key: "s"}, "press"},
		{&dialogArgs{Text: new("ana:secret")}, ""},
		{&evaluateArgs{Code: "signIn('secret')"}, ""},
	} {
		require.Equal(t, c.want, objectOf(c.args, nil))
	}
}
