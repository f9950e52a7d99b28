package picture

import (
	"bytes"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"
)

// Limits bound a compressed picture.
type Limits struct {
	// Side is the longest side in pixels. Bytes must leave room for a JPEG's header.
	Side, Bytes int
	// Qualities are the JPEG qualities to try, the best first.
	Qualities []int
}

// Compress gives up quality, and then size, until a picture is within limits. It returns a JPEG and its size.
func Compress(picture image.Image, limits Limits) ([]byte, image.Point, error) {
	picture = shrink(picture, limits.Side)
	for qualities := limits.Qualities; ; {
		var out bytes.Buffer
		size := picture.Bounds().Size()
		if err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: qualities[0]}); err != nil || out.Len() <= limits.Bytes {
			return out.Bytes(), size, err
		}
		if len(qualities) > 1 {
			qualities = qualities[1:]
		} else {
			picture = shrink(picture, max(size.X, size.Y)*2/3)
		}
	}
}

func shrink(picture image.Image, side int) image.Image {
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y)
	if longest <= side {
		return picture
	}
	small := image.NewRGBA(image.Rect(0, 0, max(1, size.X*side/longest), max(1, size.Y*side/longest)))
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	return small
}
