package cli

import (
	"fmt"
	"os"

	"github.com/tabdelta/tabdelta/native/internal/export"
	"github.com/tabdelta/tabdelta/native/internal/flow"
)

type exportCommand struct {
	File string   `arg:"" predictor:"file" help:"A flow, as flow save writes it."`
	Var  []string `sep:"none" placeholder:"NAME=VALUE" help:"Write this value into the test. Other names come from its environment."`
}

func (c *exportCommand) Run() error {
	vars, err := flow.ParseVars(c.Var)
	if err != nil {
		return err
	}
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	test, err := export.Playwright(dir, c.File, vars)
	if err == nil {
		_, err = fmt.Print(test)
	}
	return err
}
