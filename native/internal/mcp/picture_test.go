package mcp

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
)

func TestPicturesFitAResult(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 1000, 800))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // It never fails.
	for name, c := range map[string]struct {
		picture      image.Image
		text, format string
		size         image.Point
		note         string
	}{
		"within the limits": {image.NewGray(image.Rect(0, 0, 2000, 40)), "", "png", image.Pt(2000, 40), ""},
		"too heavy":         {noise, "", "jpeg", image.Pt(1000, 800), ""},
		"beside much text":  {noise, strings.Repeat("<", 100_000), "jpeg", image.Pt(1000, 800), ""},
		"too long":          {image.NewGray(image.Rect(0, 0, 40, 5000)), "", "jpeg", image.Pt(16, 2000), "16x2000 to fit; multiply its coordinates by 2.5."},
	} {
		var given bytes.Buffer
		require.NoError(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&given, c.picture))
		content, err := withPicture(c.text, given.Bytes())
		require.NoError(t, err)
		sent, err := json.Marshal(sdk.CallToolResult{Content: content})
		require.NoError(t, err)
		require.Less(t, len(sent), maxResultBytes, name)
		picture := content[1].(*sdk.ImageContent)
		size, format, err := image.DecodeConfig(bytes.NewReader(picture.Data))
		require.NoError(t, err)
		require.Equal(t, []any{c.format, "image/" + c.format, c.size}, []any{format, picture.MIMEType, image.Pt(size.Width, size.Height)}, name)
		added := strings.TrimPrefix(content[0].(*sdk.TextContent).Text, c.text)
		require.Contains(t, added, c.note, name)
		require.Equal(t, c.note == "", added == "", name)
	}
}
