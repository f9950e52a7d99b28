// Package tools runs the verbs of the package verb in a client's tabs, and
// composes the reply. MCP, the CLI, scripts and the relay's own commands all go
// through it. It knows nothing of how a call arrived.
//
// Each verb has a function that its file registers. An action builds an
// [action] and runs it. A look acquires its tab with [call.onTab].
package tools

import (
	"reflect"

	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// runners holds the function of each verb, by the type of its arguments.
var runners = map[reflect.Type]func(*call, verb.Args) error{}

// register makes a function the one that runs the verb with its arguments. Those
// have passed their check. It must not change them, since a flow may run a step again.
func register[A verb.Args](run func(*call, A) error) {
	runners[reflect.TypeFor[A]()] = func(x *call, args verb.Args) error { return run(x, args.(A)) }
}

func init() { register(help) }

func help(x *call, a *verb.Help) (err error) {
	x.reply.body, err = a.Text()
	return err
}
