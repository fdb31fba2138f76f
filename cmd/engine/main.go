// Careen is a chess engine for games that other engines cannot play. With no command it speaks UCI or XBoard.
// This package only wires flags to the packages that do the work.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"

	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/sys/version"
	"careen/protocol"
	"careen/variant"
)

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitWrongCall
)

type commands struct {
	Engine   engineCommand   `cmd:"" default:"1" help:"Speak UCI or XBoard on standard input and output (the default)."`
	Perft    perftCommand    `cmd:"" help:"Count the sequences of legal actions."`
	Bench    benchCommand    `cmd:"" help:"Search fixed positions to a fixed depth."`
	Eval     evalCommand     `cmd:"" help:"Show the evaluation of a position, without a search."`
	Variants variantsCommand `cmd:"" help:"List the games, and try those of some game files."`
	Rules    rulesCommand    `cmd:"" help:"Show one game's rules and parameters."`
	Analyse  analyseCommand  `cmd:"" aliases:"analyze" help:"Find a position's best turns, solve an EPD file, or mark the mistakes in a PGN file."`
	Convert  convertCommand  `cmd:"" help:"Write the games of a PGN file for XBoard, or those that it has saved as plain PGN."`
	Match    matchCommand    `cmd:"" help:"Play engines against each other, in any game."`
	Learn    learnCommand    `cmd:"" help:"Learn to play a game better, by self-play, training and a deciding match, over and over."`
	Train    trainCommand    `cmd:"" help:"Play games against itself, tune a handcrafted evaluation, or train a network."`
	Serve    serveCommand    `cmd:"" help:"Show a board for every game in the browser."`
	Play     playCommand     `cmd:"" help:"Play any game in the terminal."`
	Lab      labCommand      `cmd:"" help:"Measure how fair and how rich a game is, and search for a fairer one."`
	Solve    solveCommand    `cmd:"" help:"Solve an ending of up to five pieces, such as KRvK, in any game."`
	Worker   workerCommand   `cmd:"" help:"Play the games of matches, labs and self-play for a cluster."`
	Help     helpCommand     `cmd:"" help:"Show a command's flags."`
	Manual   manualCommand   `cmd:"" hidden:""`
	Complete completeCommand `cmd:"" hidden:""`

	Profile string           `enum:",cpu,mem" default:"" placeholder:"cpu|mem" help:"Write cpu.pprof or mem.pprof to this folder."`
	Version kong.VersionFlag `help:"Show the version."`
}

// env is what every command works with.
type env struct {
	ctx      context.Context
	games    game.Table
	in       io.Reader
	out, log io.Writer
	// warned has the messages of warnOnce.
	warned []string
	// kept are the game files that an earlier run has stored, and opened those of this one, by their paths.
	kept, opened map[string]gamefile.File
}

func (e *env) printJSON(value any) error {
	encoder := json.NewEncoder(e.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// print writes a result for people, or for scripts.
func (e *env) print(result fmt.Stringer, asJSON bool) error {
	if asJSON {
		return e.printJSON(result)
	}
	_, err := io.WriteString(e.out, result.String())
	return err
}

func (e *env) warn(message string) { fmt.Fprintln(e.log, "careen: warning:", message) }

// warnOnce is for what a command may come across several times. An empty message is none.
func (e *env) warnOnce(message string) {
	if message != "" && !slices.Contains(e.warned, message) {
		e.warned = append(e.warned, message)
		e.warn(message)
	}
}

// wrongCall is an error in what the user asked for, as opposed to a failure in doing it.
type wrongCall struct{ error }

// wrong makes any error a wrongCall.
func wrong(err error) error {
	if err == nil {
		return nil
	}
	return wrongCall{err}
}

// refused is wrong for the error of work that fails only for its options, unless it is interrupted.
func (e *env) refused(err error) error {
	if e.ctx.Err() != nil {
		return err
	}
	return wrong(err)
}

func main() { os.Exit(run()) }

func run() int {
	var cli commands
	out := &stdout{}
	parser := kong.Must(&cli, kong.Name("careen"), kong.WithHyphenPrefixedParameters(true),
		kong.Vars{"version": version.Name(), "learnNodes": fmt.Sprint(learnNodes)},
		kong.Description("A chess engine, also for several moves a turn."),
		kong.Writers(out, os.Stderr), kong.Exit(func(status int) { os.Exit(max(status, report(out.join(nil)))) }))
	call, err := parser.Parse(os.Args[1:])
	if err != nil {
		return report(cmp.Or[error](out.join(nil), wrongCall{err}))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return report(out.join(profiled(cli.Profile, func() error {
		return call.Run(&env{ctx: ctx, games: variant.All(), in: os.Stdin, out: out, log: os.Stderr})
	})))
}

// report shows an error, if there is one, and returns the exit status.
func report(err error) int {
	if err == nil {
		return exitDone
	}
	fmt.Fprintln(os.Stderr, "careen:", err)
	if errors.As(err, &wrongCall{}) {
		return exitWrongCall
	}
	return exitFailed
}

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"Such as match, or train play."`
}

func (c *helpCommand) Run(call *kong.Context) error {
	_, err := call.Parse(append(c.Command, "--help"))
	return wrong(err)
}

type engineCommand struct{}

func (engineCommand) Run(e *env) error { return protocol.Run(e.ctx, e.games, e.in, e.out) }
