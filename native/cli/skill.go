package cli

import (
	"os"

	"github.com/tabdelta/tabdelta"
)

type skillCommand struct{}

func (*skillCommand) Run() error {
	text, err := tabdelta.Files.ReadFile("docs/SKILL.md")
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	return err
}
