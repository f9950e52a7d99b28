package source

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCheckProxy(t *testing.T) {
	for given, want := range map[string]string{
		"localhost:3128": "http://localhost:3128", "socks5://127.0.0.1:1080/": "socks5://127.0.0.1:1080",
		"ftp://a.test": "", "http://": "", "http://a.test/path": "", "http=a.test;https=b.test": "",
	} {
		got, err := CheckProxy(given)
		require.Equal(t, want, got)
		require.Equal(t, want == "", err != nil, given)
	}
}
