//go:build clients

package e2e

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

const greeter = `<h1>Desk</h1><input aria-label=Name id=n><select aria-label=Size id=s><option>Small<option>Large</select>
	<button onclick="$('out').textContent = 'Hello ' + $('n').value + ', ' + $('s').value">Greet</button><p id=out></p>`

// photograph is too much for a result as a PNG, in the viewport as on the whole page.
const photograph = `<canvas id=c width=1200 height=2200></canvas><script>const pen = $('c').getContext('2d'), dots = pen.createImageData(1200, 2200);
	dots.data.forEach((_, i) => dots.data[i] = i % 4 === 3 ? 255 : Math.random() * 255); pen.putImageData(dots, 0, 0)</script>`

// runClient runs a program of testdata/clients to its end.
func (d *daemon) runClient(t *testing.T, words ...string) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	defer cancel()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "TABDELTA_HOME="+d.home), &complaints
	out, err := cmd.Output()
	require.NoError(t, err, complaints.String())
	require.Equal(t, "done", string(out))
}

func TestClientsOfMCP(t *testing.T) {
	s := serve(t, pages{"/": greeter + photograph})
	transports := map[string][]string{"stdio": {program, "mcp", "--launch", "--headless"}, "http": {launched.overHTTP(t)}}
	for name, command := range map[string][]string{
		"TypeScript 1": {"node", "testdata/clients/mcp-client.mjs", "sdk", s.URL},
		"TypeScript 2": {"node", "testdata/clients/mcp-client.mjs", "client", s.URL},
		"Python":       {"../../bin/clients-venv/bin/python", "testdata/clients/mcp_client.py", s.URL},
	} {
		for transport, server := range transports {
			t.Run(name+" over "+transport, func(t *testing.T) {
				t.Parallel()
				launched.runClient(t, slices.Concat(command, server)...)
			})
		}
	}
}

func TestClientsOfTheRelay(t *testing.T) {
	onBoth(t, func(t *testing.T, d *daemon) {
		for _, library := range []string{"playwright", "puppeteer"} {
			t.Run(library, func(t *testing.T) {
				a := d.agent(t, pages{"/": greeter + `<iframe src="ELSEWHERE/frame"></iframe>`, "/frame": "<p>Inner</p>", "/data": "real"})
				a.open("/")
				d.runClient(t, "node", "testdata/clients/relay-client.mjs", library, a.URL+"/", d.status(t).CDPURL)
				a.says(a.look(), "Hello "+library)
				a.says(a.do("evaluate", args{"code": "(await (await fetch('/data')).text()).slice(-4)"}), "real")
			})
		}
	})
}
