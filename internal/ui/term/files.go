package term

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"careen/internal/format/words"
	"careen/internal/sys/files"
	"careen/internal/ui/play"
)

// fileName takes off the quotes that a shell would need.
func fileName(args string) string {
	for _, quote := range []string{`"`, `'`} {
		if len(args) > 1 && strings.HasPrefix(args, quote) && strings.HasSuffix(args, quote) {
			return args[1 : len(args)-1]
		}
	}
	return args
}

// save writes the game. Unless it is told to replace, it writes over nothing but what it last saved.
func (b *Board) save(args string, replace bool) error {
	name, text := fileName(args), b.Game.PGN()
	if name == "" {
		return b.noFileToSave()
	}
	out := files.Output{Path: name, Format: files.PGN, Inputs: b.Inputs}
	ours := name == b.saved && holds(name, b.savedText)
	if ours {
		out.Inputs = nil
	}
	err := out.Check()
	if _, missing := os.Lstat(name); err == nil && missing == nil && !ours && !replace {
		err = fmt.Errorf(`%s is already there, and not as this game was last saved; "save! %s" writes over it`, name, args)
	}
	if err == nil {
		err = out.Replace([]byte(text))
	}
	if err != nil {
		b.unsaved = fmt.Errorf("the game is not saved: %w", err)
		return err
	}
	b.saved, b.savedText, b.unsaved = name, text, nil
	fmt.Fprintln(b.Out, "Saved", words.Printable(name))
	return nil
}

func holds(name, text string) bool {
	content, err := files.Read(name, int64(len(text))>>20+1)
	return err == nil && string(content) == text
}

// noFileToSave also gives the rules' reason, where "save" is an action that is not legal now.
func (b *Board) noFileToSave() error {
	const advice = `to write the game to a file, name it: "save game.pgn"`
	if _, err := b.Game.Now().Parse("save"); err != nil && strings.Contains(b.Game.Rules.Variant.Page, "`save") {
		return fmt.Errorf("%w; %s", err, advice)
	}
	return errors.New(advice)
}

// splitNumber takes a game's number off the end of load's arguments, unless they name a file as they are.
func splitNumber(args string) (name string, number int) {
	space := strings.LastIndexByte(args, ' ')
	if _, err := os.Stat(args); errors.Is(err, fs.ErrNotExist) && space >= 0 {
		if number, err := strconv.Atoi(args[space+1:]); err == nil {
			return fileName(strings.TrimSpace(args[:space])), number
		}
	}
	return fileName(args), 0
}

func (b *Board) load(ctx context.Context, args string) error {
	name, number := splitNumber(args)
	if name == "" {
		return errors.New(`name the file: "load game.pgn"`)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	text := b.Encoding.Named(words.Printable(name), file, func(warning string) { fmt.Fprintln(b.Out, "warning:", warning) })
	g, err := play.Load(text, b.Games, b.Game.Rules, number)
	if several, ok := errors.AsType[play.Several](err); ok {
		const most = 20
		for i, entry := range several[:min(most, len(several))] {
			fmt.Fprintf(b.Out, "%3d  %s\n", i+1, words.Printable(entry))
		}
		return fmt.Errorf(`%s: %w, as in "load %s 1"`, name, err, args)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	// A file that is just what the board would write loses nothing when the game is saved there again.
	b.Inputs, b.saved, b.savedText = append(b.Inputs, name), name, g.PGN()
	if g.Seats == [2]play.Level{play.Person, play.Person} {
		g.Seats = b.Game.Seats
	}
	b.Game = g
	b.greet()
	return b.after(ctx, nil)
}
