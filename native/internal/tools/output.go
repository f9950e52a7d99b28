package tools

import (
	"bytes"
	"errors"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// checkOutput refuses a file that saveText would. A verb that changes anything calls it first, so that a bad name costs nothing.
func (x *call) checkOutput(file verb.ToFile) error {
	if file.To == "" {
		return nil
	}
	return x.policy.CheckWriteText(file.To)
}

// saveText writes all of a step's output to its file, masked as a reply is, and tells what it wrote.
// An empty text is an error, so that a step which found nothing neither passes nor empties an earlier file.
func (x *call) saveText(file verb.ToFile, text string) error {
	if text == "" {
		return errors.New("there is nothing to save, so no file was written")
	}
	text = x.mask(text)
	path, err := x.policy.WriteText(file.To, text)
	if err != nil {
		return err
	}
	lines := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	x.reply.tell(event.Saved{Path: path, Lines: lines, Bytes: len(text)})
	return nil
}

// savePicture writes a PNG to a step's file, and tells what it wrote.
func (x *call) savePicture(file verb.ToFile, picture []byte) error {
	isPNG := func(existing []byte) bool { return bytes.HasPrefix(existing, []byte("\x89PNG\r\n\x1a\n")) }
	path, err := x.policy.WriteFile(file.To, picture, isPNG)
	if err == nil {
		x.reply.tell(event.Saved{Path: path, Bytes: len(picture)})
	}
	return err
}

// asLines ends a text that is not empty with a line end.
func asLines(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}
