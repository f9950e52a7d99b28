package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCompressedPicturesAreBounded(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 900, 900))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // It never fails.
	for _, c := range []struct {
		picture image.Image
		width   int
	}{{image.NewGray(image.Rect(0, 0, 400, 300)), 400}, {image.NewGray(image.Rect(0, 0, 2000, 50)), maxMarkedSide}, {noise, 600}} {
		data, err := compress(c.picture)
		require.NoError(t, err)
		require.LessOrEqual(t, len(data), maxMarkedBytes)
		size, err := jpeg.DecodeConfig(bytes.NewReader(data))
		require.NoError(t, err)
		require.Equal(t, c.width, size.Width)
	}
}
