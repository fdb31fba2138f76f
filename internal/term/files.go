package term

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"careen/internal/files"
	"careen/internal/play"
	"careen/internal/words"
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

func (b *Board) save(ctx context.Context, args string) error {
	if _, err := os.Lstat(fileName(args)); err == nil && fileName(args) != b.saved {
		return fmt.Errorf(`%s is already there; "save! %s" writes over it`, fileName(args), args)
	}
	return b.overwrite(ctx, args)
}

func (b *Board) overwrite(_ context.Context, args string) error {
	name := fileName(args)
	if name == "" {
		return b.noFileToSave()
	}
	if err := files.Replace(name, []byte(b.Game.PGN())); err != nil {
		return err
	}
	b.saved = name
	fmt.Fprintln(b.Out, "Saved", words.Printable(name))
	return nil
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
	g, err := play.Load(file, b.Games, b.Game.Rules, number)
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
	if g.Seats == [2]play.Level{play.Person, play.Person} {
		g.Seats = b.Game.Seats
	}
	b.Game, b.saved = g, ""
	b.greet()
	return b.after(ctx, nil)
}
