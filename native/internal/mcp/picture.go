package mcp

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/png"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/picture"
)

// Clients refuse a larger result. Models refuse a longer side once a conversation has many pictures.
const (
	maxResultBytes = 1_000_000
	maxPictureSide = 2000
)

const (
	// envelopeBytes is room for the message around the content, and for the note on the scale.
	envelopeBytes = 2000
	// minPictureBytes is left to a picture even beside a text that is too long by itself.
	minPictureBytes = 50_000
)

// withPicture returns a reply's text and its PNG as content within the limits. A picture is
// scaled only if no compression makes it fit, and the text then says by how much.
func withPicture(text string, data []byte) ([]sdk.Content, error) {
	quoted, _ := json.Marshal(text) // Any string has a JSON form.
	room := max(base64.StdEncoding.DecodedLen(maxResultBytes-envelopeBytes-len(quoted)), minPictureBytes)
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if len(data) <= room && max(size.Width, size.Height) <= maxPictureSide {
		return []sdk.Content{&sdk.TextContent{Text: text}, &sdk.ImageContent{Data: data, MIMEType: "image/png"}}, nil
	}
	whole, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	data, fitted, err := picture.Compress(whole, picture.Limits{Side: maxPictureSide, Bytes: room, Qualities: []int{85, 65, 45, 25, 12, 5}})
	if fitted != image.Pt(size.Width, size.Height) {
		text += "\n" + event.PictureScaled{Width: fitted.X, Height: fitted.Y, From: size.Width}.Line()
	}
	return []sdk.Content{&sdk.TextContent{Text: text}, &sdk.ImageContent{Data: data, MIMEType: "image/jpeg"}}, err
}
