package e2e

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// clerk keeps what it is given in the array got. It refuses the name Taken in words, and Broken with a failed request.
var clerk = pages{"/": `<input id=who aria-label=Name><input id=pw type=password aria-label=Password>
	<select id=tags multiple aria-label=Tags><option>red<option>blue</select><button id=add>Add</button><p id=said role=status></p><p id=count></p>
	<table><tr><th>Seat<th>Action` + seatRows("e5", "A | B", "A", "css:td", "Ana Reed") + `</table><button onclick="confirm('Sure?')">Void</button>` + padding + `<script>
	const got = [];
	add.onclick = async () => {
		got.push(who.value + pw.value);
		tell(who.value + pw.value);
		count.textContent = got.length + ' tries';
		const answer = who.value === 'Taken' ? 'Already exists' : who.value === 'Broken' ? 'Try later' : 'Added ' + who.value;
		if (who.value === 'Broken') await fetch('/missing', { method: 'POST' });
		if (said.textContent !== answer) said.textContent = answer;
	}</script>`}

func seatRows(seats ...string) (rows string) {
	for _, seat := range seats {
		rows += `<tr><td><a href=# onclick="got.push('open ` + seat + `'); return false">` + seat + `</a><td><button onclick="got.push('book ` + seat + `')">Book</button>`
	}
	return rows
}

// got checks what the clerk was given since the last check.
func (a *agent) got(want string) {
	a.Helper()
	a.says(a.do("evaluate", args{"code": "'<' + got.splice(0).join() + '>'"}), "<"+want+">")
}

func TestEach(t *testing.T) {
	t.Parallel()
	alwaysOnBoth(t, func(t *testing.T, d *daemon) {
		a, dir := d.agent(t, clerk), t.TempDir()
		each := func(rows, steps string) args {
			return args{"steps": "each " + writeFlow(t, dir, "rows.csv", rows) + " " + steps}
		}
		a.open("/")

		const add = `'type Name {{name}}; click Add'`
		reply := a.do("do", each("Name\nAna\nTaken\nTaken\n{{PW}}; click Void\n", add))
		require.Equal(t, "each: 4 rows done\nmessage: \"Added Ana\" (alike in rows 1, 4)\nmessage: \"Already exists\" (alike in rows 2-3)", reply)
		a.says(a.look(), "4 tries")
		a.got("Ana,Taken,Taken,{{PW}}; click Void")

		const three = "Name\nAna\nBroken\nCy\n"
		a.refused("do", each(three, add), "row 2 failed; done: row 1; not run: row 3", "--from 3", `failed: row 2 "Broken"`, "404 POST /missing", `"Try later"`, "!unrelated", "!tries")
		a.says(a.do("do", each(three, add+" --from 3")), "1 row done (row 3)")
		a.refused("do", each(three, add+" --keep-going"), "row 2 failed; done: the other 2 of rows 1-3")
		a.got("Ana,Broken,Cy,Ana,Broken,Cy")

		a.do("do", each("Seat\ne5\nA | B\ncss:td\n", `'click {{seat}}; click Book --in ={{seat}}'`))
		a.got("open e5,book e5,open A | B,book A | B,open css:td,book css:td")
		a.refused("do", each("Seat,Note\nA,x\n,y\n", `'click Book --in {{seat}}'`), "row 2: step 1: {{seat}} is empty", "No row was run")
		a.refused("do", each("Tag\nred | blue\n", `'type Name x; select Tags {{tag}}'`), `has no option "red | blue"`, "!unrelated")
		a.refused("do", each("Seat\nA\n", `'click Void'`), "left the page's confirm open")
		a.do("dialog", args{"accept": false})
		a.got("")

		reply = a.do("do", each("Text\n\"');got.push('\"\nB\n", `"evaluate \"'{{text}}' + {{text}}.length\"; read --selector '#said'; snapshot --search tries"`))
		a.says(reply, `output: row 1: "');got.push('13"`, `output: row 2: "B1"`, "output: row 1: Added Cy", "output: row 2: Added Cy")
		a.lossless()
	})
}

func TestEachIsGuardedAndTellsOfACancelledRun(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		site := pages{"/": clerk["/"] + `<ul><li>Order 1 for <span id=buyer>Ana</span> <button onclick="got.push('paid')">Pay</button><li>Order 2 for Cy <button>Pay</button></ul>` + later("buyer.textContent = 'Bob'")}
		a, dir := d.agent(t, site), t.TempDir()
		a.open("/")
		a.behindItsBack()
		a.refused("each", args{"source": writeFlow(t, dir, "orders.csv", "Id\n1\n2\n"), "steps": "click Pay --in 'Order {{id}}'"}, "no row is done", "Go on with --from 1", "Bob")

		run := args{"source": writeFlow(t, dir, "rows.csv", "Name,Shown\nAna,Added Ana\nBen,Never\nCy,Added Cy\n"), "steps": "type Name {{name}}; click Add; expect {{shown}} --timeout-ms 60000"}
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() {
			_, err := a.client.Call(ctx, "each", run)
			ended <- err
		}()
		a.heard("Ben")
		cancel()
		require.ErrorIs(t, <-ended, context.Canceled)
		a.refused("each", run, "would repeat rows", "done: row 1; not run: row 3", "row 2, which may be half done", "--from 3")
		run["from"] = 3
		a.says(a.do("each", run), "1 row done", "!missed")
		a.got("Ana,Ben,Cy")
	})
}

func TestEachIsSavedAsOneStepAndReplays(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	a := launched.agent(t, clerk, func(o *client.Options) { o.Dir = dir })
	require.NoError(t, os.Mkdir(filepath.Join(dir, "flows"), 0o700))
	writeFlow(t, dir, "rows.csv", "Name;Größe\nAna;1\nBen;1\n")
	writeFlow(t, dir, "flows/add.flow", "type Name {{name}}\nclick Add")
	a.steps(`each rows.csv 'navigate ` + a.URL + `/?n={{name}}; type Password dummy-word --nth {{größe}}; flow run flows/add.flow'`)
	a.steps(`collect; collect --as seats; each "select seat from seats where seat = 'A'" 'type Name {{seat}}; click Add'`)
	a.says(a.steps("flow save flows/job.flow"), "(4 steps)", "PASSWORD")
	job := filepath.Join(dir, "flows/job.flow")
	saved, err := os.ReadFile(job)
	require.NoError(t, err)
	a.says(string(saved), "\neach ../rows.csv ", "{{PASSWORD}} --nth {{größe}}; flow run add.flow", "collect --as seats", "!dummy-word", "!Ana", "!secrets")

	copied := serve(t, clerk)
	launched.ok(t, "replay", job, job, "--parallel", "2", "--base-url", copied.URL, "--var", "PASSWORD=; x", "--report", filepath.Join(dir, "report.html"))
	eventually(t, "the rows of both replays", func() bool { return len(copied.tellings()) == 6 })
	require.ElementsMatch(t, []string{"Ana; x", "Ben; x", "A; x", "Ana; x", "Ben; x", "A; x"}, copied.tellings())

	writeFlow(t, dir, "rows.csv", "Name;Größe\nAna;1\nBroken;1\n")
	out, status := launched.run(t, "replay", job, "--base-url", copied.URL, "--var", "PASSWORD=dummy")
	require.Equal(t, 1, status, out)
	a.says(out, "job.flow:3: each", "row 2 failed", "404 POST")
}

func TestEachTellsHowFarItCameWhenItIsEnded(t *testing.T) {
	t.Parallel()
	// The second row waits until the run is ended.
	const rows = "Name,Shown\nAna,Added Ana\nBen,Never\nCy,Added Cy\n"
	const steps = "type Name {{name}}; click Add; expect {{shown}} --timeout-ms 60000"
	endAtSecondRow := func(t *testing.T, a *agent, end func()) {
		a.open("/")
		result := a.inBackground("each", args{"source": writeFlow(t, t.TempDir(), "rows.csv", rows), "steps": steps, "keep_going": true})
		a.heard("Ben")
		end()
		require.True(t, result().IsError)
		a.says(result().Text, "row 2 failed; done: row 1; not run: row 3", "may be half done", "--from 3")
		require.Equal(t, []string{"Ana", "Ben"}, a.tellings())
	}
	t.Run("by the end of the browser", func(t *testing.T) {
		t.Parallel()
		d := ownDaemon(t, headless)
		endAtSecondRow(t, d.agent(t, clerk), func() { require.NoError(t, sendSignal(d.status(t).BrowserPID, "KILL")) })
	})
	t.Run("by the person's Stop", func(t *testing.T) {
		t.Parallel()
		u := newUser(t, nil)
		u.sees("Connected")
		endAtSecondRow(t, u.agent(t, clerk), func() { u.presses("Stop") })
	})
	t.Run("by an interrupt of its replay", func(t *testing.T) {
		t.Parallel()
		s := serve(t, clerk)
		f := newFlowFolder(t, map[string]string{"rows.csv": rows, "a.flow": "navigate " + s.URL + "\neach rows.csv '" + steps + "'"})
		out, status := f.replay("a.flow", func(p *os.Process) {
			eventually(t, "the second row", func() bool { return len(s.tellings()) == 2 })
			require.NoError(t, p.Signal(os.Interrupt))
		})
		require.Equal(t, 2, status, out)
		require.Contains(t, out, "the run was interrupted; its step had got through 1 of 3 rows, and may have begun the next")
	})
}
