// Command tabdelta tells an agent what changed in a browser, and nothing else.
package main

import (
	"os"

	"github.com/tabdelta/tabdelta/native/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
