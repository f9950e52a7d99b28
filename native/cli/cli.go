// Package cli is the tabdelta command: its flags, its verbs and their output.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/launch"
	"github.com/tabdelta/tabdelta/native/internal/program"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

const description = `Tells an agent what changed in a browser, and nothing else.

Examples:

	tabdelta demo
	tabdelta do 'navigate example.com; click "Learn more"'
	tabdelta navigate example.com
	tabdelta type e3 "night train" --press-enter
	tabdelta click e7
	tabdelta snapshot --mode outline --search total
	tabdelta diff before.yaml after.yaml`

type flags struct {
	Launch    bool     `group:"Browser" help:"Start Chrome, Chromium, Edge or Brave with a profile of its own."`
	Headless  bool     `group:"Browser" help:"Launch without a window. Implied where there is no display."`
	Extension bool     `group:"Browser" help:"Use your own browser through the extension; with --launch, a new one."`
	CDP       string   `group:"Browser" name:"cdp" placeholder:"URL" help:"Use a running browser: http://, ws://, wss://, or chrome for your own."`
	CDPHeader []string `group:"Browser" name:"cdp-header" sep:"none" placeholder:"'NAME: VALUE'" help:"A header for --cdp."`
	IdleExit  string   `group:"Browser" env:"TABDELTA_IDLE_EXIT" placeholder:"10m" help:"A daemon that this starts ends after so long with no client and no tab; 0 for never."`
	gridFlags `embed:""`

	sessionFlags `embed:""`

	Format      string `group:"Replies" env:"TABDELTA_FORMAT" placeholder:"NAME" help:"compact (the default) or classic."`
	View        string `group:"Replies" env:"TABDELTA_VIEW" placeholder:"NAME" help:"brief makes that the default view."`
	BaselineTTL string `group:"Replies" name:"baseline-ttl" placeholder:"30s" help:"After this long, snapshot is full again; 0 for never."`
	Client      string `group:"Replies" placeholder:"NAME" help:"Use the tabs and baselines of this name, not those of the project."`
	JSON        bool   `group:"Replies" name:"json" help:"Print JSON."`

	Dir               string   `group:"Permissions" predictor:"file" placeholder:"FOLDER" help:"Work in this folder, whose files steps may read and write."`
	AllowHost         []string `group:"Permissions" placeholder:"HOST" help:"Load only these hosts: example.com, *.example.com, localhost:3000."`
	AllowUpload       []string `group:"Permissions" sep:"none" placeholder:"DIR" help:"Upload from this folder too, hidden files included."`
	AllowDevice       []string `group:"Permissions" placeholder:"NAME" help:"Let emulate grant sites the real camera, clipboard, geolocation or microphone."`
	AllowFileURLs     bool     `group:"Permissions" name:"allow-file-urls" help:"Navigate to file: URLs."`
	AllowInternalURLs bool     `group:"Permissions" name:"allow-internal-urls" help:"Navigate to chrome: and other URLs of the browser's own."`
	Secrets           string   `group:"Permissions" predictor:"file" placeholder:"FILE" help:"Type this dotenv file's values as {{NAME}}, on the hosts in NAME_HOSTS, and mask them."`
}

type grammar struct {
	flags `embed:""`

	MCP        mcpCommand        `cmd:"" name:"mcp" group:"Daemon" help:"Serve the tools over MCP, on stdio or with --http."`
	Serve      serveCommand      `cmd:"" group:"Daemon" help:"Run the daemon in the foreground."`
	Status     statusCommand     `cmd:"" group:"Daemon" help:"Describe the daemon, with the URL for CDP clients."`
	Stop       stopCommand       `cmd:"" group:"Daemon" help:"End the daemon and the browser that it launched."`
	Sessions   sessionsCommand   `cmd:"" group:"Daemon" help:"List, close or delete sessions."`
	Script     runCommand        `cmd:"" name:"run" group:"Tools" help:"Run a file as execute does."`
	Replay     replayCommand     `cmd:"" group:"Flows" help:"Run flows, each in a new isolated session. Exits 0 if all pass, 1 if not, 2 on trouble."`
	Export     exportCommand     `cmd:"" group:"Flows" help:"Print a flow as a Playwright test."`
	Host       hostCommand       `cmd:"" name:"script-host" hidden:""`
	Apply      applyCommand      `cmd:"" group:"Files" help:"Print the tree that saved replies lead to."`
	Diff       diffCommand       `cmd:"" group:"Files" help:"Compare two saved snapshots. Exits 0 if equal, 1 if not, 2 on trouble."`
	Demo       demoCommand       `cmd:"" group:"Set-up" help:"Show the main job on a built-in page."`
	Install    extensionCommand  `cmd:"" name:"extension" group:"Set-up" help:"Write out the browser extension and say how to load it."`
	Skill      skillCommand      `cmd:"" group:"Set-up" help:"Print the guide that teaches an agent this command."`
	Doctor     doctorCommand     `cmd:"" group:"Set-up" help:"Check the set-up and name each fix."`
	Completion completionCommand `cmd:"" group:"Set-up" help:"Print the lines that make a shell complete tabdelta's commands."`
	Version    versionCommand    `cmd:"" group:"Set-up" help:"Print the version."`
}

// env is what a command runs with.
type env struct {
	flags
	ctx context.Context
}

// exitStatus ends the program with a status and no message of its own.
type exitStatus int

func (exitStatus) Error() string { return "" }

// Main runs the command with its arguments and returns the exit status: 1 for
// a refusal or a difference, 2 for any other trouble.
func Main(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err := run(ctx, args)
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tabdelta:", err)
		return 2
	}
	return 0
}

func run(ctx context.Context, args []string) error {
	var g grammar
	options := []kong.Option{
		kong.Name("tabdelta"), kong.Description(description), kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.ValueFormatter(describeValue),
	}
	options = append(options, verb.WordOptions()...)
	steps := map[string]verb.Step{}
	for _, v := range verb.All() {
		if v.Name != "help" { // The command line has its own.
			var command kong.Option
			summary, _, _ := strings.Cut(v.Help, "\n")
			command, steps[v.Name] = v.Command("Tools", summary)
			options = append(options, command)
		}
	}
	parser, err := kong.New(&g, options...)
	if err != nil {
		return err
	}
	if line, asked := lineToComplete(); asked {
		return printCompletions(parser.Model.Node, line)
	}
	parsed, err := parser.Parse(respell(args))
	if err != nil {
		return fmt.Errorf("%w; see `tabdelta --help`", err)
	}
	if err := g.enterDir(); err != nil {
		return err
	}
	e := &env{g.flags, ctx}
	if step, ok := steps[parsed.Selected().Name]; ok {
		return e.runStep(step)
	}
	return parsed.Run(e)
}

// describeValue adds an argument's choices to its help.
func describeValue(v *kong.Value) string {
	if choices := v.Tag.Get("of"); choices != "" {
		return "One of " + strings.ReplaceAll(choices, ",", ", ") + "."
	}
	return kong.DefaultHelpValueFormatter(v)
}

// respell also takes help and --version as other programs do.
func respell(args []string) []string {
	if len(args) == 0 || args[0] == "help" {
		return append(args[min(len(args), 1):], "--help")
	}
	out := verb.Respell(args)
	if out[0] == "--version" {
		out[0] = "version"
	}
	return out
}

func (f *flags) classic() (bool, error) {
	if f.Format != "" && f.Format != "compact" && f.Format != "classic" {
		return false, fmt.Errorf("the format is %q; it must be compact or classic", f.Format)
	}
	return f.Format == "classic", nil
}

func (f *flags) options() (o client.Options, err error) {
	o.Browser = client.Browser{Launch: f.Launch || f.Headless && f.CDP == "", Headless: f.Headless, Extension: f.Extension, CDP: f.CDP, CDPHeaders: f.CDPHeader}
	o.Settings = client.Settings{Format: f.Format, View: f.View, AllowHosts: f.AllowHost, AllowFileURLs: f.AllowFileURLs, AllowInternalURLs: f.AllowInternalURLs}
	if _, err := f.classic(); err != nil {
		return o, err
	}
	if f.View != "" && f.View != "brief" && f.View != "actionables" {
		return o, fmt.Errorf("--view takes brief or actionables, not %q", f.View)
	}
	if f.CDP != "" && (f.Launch || f.Extension) {
		return o, errors.New("--cdp names a browser that runs already, so it goes with neither --launch nor --extension")
	}
	if err := f.chooseGrid(&o.Browser); err != nil {
		return o, err
	}
	if err := f.choose(&o); err != nil {
		return o, err
	}
	// The daemon says what is wrong with it, if it comes to launch it.
	o.Browser.Path = os.Getenv("TABDELTA_BROWSER")
	if path, err := launch.Find(o.Browser.Path); err == nil && o.Browser.Path != "" {
		o.Browser.Path = path
	}
	for _, host := range f.AllowHost {
		if strings.ContainsAny(host, "/ ") || host == "" {
			return o, fmt.Errorf("--allow-host takes a host such as example.com or *.example.com, not %q", host)
		}
	}
	for _, device := range f.AllowDevice {
		if !slices.Contains(session.Devices, device) {
			return o, fmt.Errorf("--allow-device takes one of %s, not %q", strings.Join(session.Devices, ", "), device)
		}
	}
	o.Settings.AllowDevices = f.AllowDevice
	for _, dir := range f.AllowUpload {
		if dir, err = filepath.Abs(dir); err != nil {
			return o, err
		}
		o.Settings.AllowUploads = append(o.Settings.AllowUploads, dir)
	}
	if f.Secrets != "" {
		o.Settings.Secrets, err = filepath.Abs(f.Secrets)
		if err != nil {
			return o, err
		}
	}
	if f.BaselineTTL != "" {
		ttl, err := parseDuration("--baseline-ttl", f.BaselineTTL)
		if err != nil {
			return o, err
		}
		o.Settings.BaselineTTL = &ttl
	}
	o.Program = program.Path()
	if f.IdleExit != "" {
		o.IdleExit, err = parseDuration("--idle-exit", f.IdleExit)
		o.IdleExit = cmp.Or(o.IdleExit, -1) // The flag's 0 is never.
	}
	return o, err
}

// parseDuration reads a flag's time, in which a bare number is seconds.
func parseDuration(flag, given string) (time.Duration, error) {
	text := given
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, fmt.Errorf("%s takes a time such as 30s or 5m, not %q", flag, given)
	}
	return duration, nil
}

// withClient runs use with a client that change may configure further.
func (e *env) withClient(change func(*client.Options), use func(*client.Client) error) error {
	o, err := e.options()
	if err != nil {
		return err
	}
	if change != nil {
		change(&o)
	}
	c := client.New(o)
	defer c.Close()
	return use(c)
}
