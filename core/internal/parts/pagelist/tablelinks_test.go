package pagelist

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAbsoluteAgreesWithPackageURL(t *testing.T) {
	for _, base := range []string{"https://shop.test/a/b?page=2", "http://shop.test:81/a/", "https://shop.test/"} {
		for _, address := range []string{"c", "./c/", "../c", "../../../c", "..", "/c?x=../y#z", "?page=3", "#/orders/7", "//cdn.test/c", "mailto:a@shop.test", "http://other.test/", "c d", "c?at=1:2"} {
			parsed, err := url.Parse(base)
			require.NoError(t, err)
			want, err := parsed.Parse(address)
			require.NoError(t, err)
			require.Equal(t, want.String(), Absolute(base, address), "%s on %s", address, base)
		}
	}
}
