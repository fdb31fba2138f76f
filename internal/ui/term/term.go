// Package term is the terminal board. It reads turns and commands a line at a time, from a person or a pipe, and
// draws whatever a position's View holds.
package term

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"careen/game"
	"careen/internal/format/plaintext"
	"careen/internal/format/record"
	"careen/internal/format/words"
	"careen/internal/ui/play"
)

// Board plays a game in a terminal.
type Board struct {
	// Games are those that can be loaded, and Game is the one in hand.
	Games game.Table
	Game  *play.Game
	// Random decides the weak levels' mistakes.
	Random *rand.Rand
	Out    io.Writer
	// Encoding is that of the files that are loaded.
	Encoding plaintext.Encoding
	// Inputs are the files that have been read, which are not saved over.
	Inputs []string
	// Color allows escape codes and chess figures. Echo repeats each line after its prompt, as a terminal would.
	Color, Echo bool

	engine  *play.Engine
	flipped bool
	// saved is the file that the game was last saved to, which may be written again while it holds savedText.
	saved, savedText string
	// unsaved is why the last save failed.
	unsaved error
	quit    bool
}

// Run plays until the input or the context ends, or the person quits. Nobody's turns are awaited between engines.
// It fails if the last save has.
func (b *Board) Run(ctx context.Context, in io.Reader) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	b.engine = play.NewEngine()
	b.greet()
	b.draw()
	if err := b.answer(ctx); err != nil {
		return err
	}
	lines := plaintext.Feed(ctx, in, maxLine)
	for !b.quit && ctx.Err() == nil {
		b.prompt()
		select {
		case <-ctx.Done():
			fmt.Fprintln(b.Out)
		case read, open := <-lines:
			if !open {
				fmt.Fprintln(b.Out)
				return b.unsaved
			}
			if read.Err != nil && !errors.As(read.Err, &plaintext.LongLine{}) {
				return fmt.Errorf("reading a line of input: %w", read.Err)
			}
			if b.Echo {
				fmt.Fprintln(b.Out, words.Printable(read.Text))
			}
			if err := cmp.Or(read.Err, b.obey(ctx, read.Text)); err != nil {
				fmt.Fprintln(b.Out, b.paint(red, "error: "+words.Printable(err.Error())))
			}
		}
	}
	return b.unsaved
}

// maxLine is the most bytes in a line of input.
const maxLine = 1 << 20

// greet introduces a game, and turns the board to the person.
func (b *Board) greet() {
	b.flipped = b.Game.Seats[game.White] != play.Person && b.Game.Seats[game.Black] == play.Person
	v := b.Game.Rules.Variant
	fmt.Fprintf(b.Out, "%s (%s): %s.\n", b.paint(bold, words.Printable(v.Title)), words.Printable(v.Credit), words.Printable(v.Summary))
	if settings := b.Game.Rules.String(); settings != "" {
		fmt.Fprintf(b.Out, "Parameters: %s\n", settings)
	}
	for c := range game.Neutral {
		name := words.Printable(b.Game.Name(c))
		if name == c.String() {
			name = "you"
		}
		fmt.Fprintf(b.Out, "%v: %s. ", c, name)
	}
	fmt.Fprintln(b.Out, `Type a turn, or "help".`)
}

func (b *Board) prompt() {
	text := "Game over"
	if !b.Game.Outcome().Over() {
		text = b.Game.Player().String()
		if b.Game.InTurn() {
			turns := b.Game.Turns()
			text += " " + turns[len(turns)-1].SAN
		}
	}
	fmt.Fprint(b.Out, b.paint(bold, text+">")+" ")
}

// obey does a command, or plays the turns of a line until one is refused.
func (b *Board) obey(ctx context.Context, line string) error {
	if run := b.command(ctx, line); run != nil {
		return run()
	}
	turns, err := record.Typed(line)
	if err != nil {
		return err
	}
	for _, turn := range turns {
		if err := b.Game.PlayNoted(turn); err != nil {
			return fmt.Errorf("%.40q: %w", turn.Text, err)
		}
		if !b.Game.EngineIsNext() {
			b.draw()
		}
		if err := b.answer(ctx); err != nil {
			return err
		}
	}
	return nil
}

// answer plays the engines' turns, for as long as one is next.
func (b *Board) answer(ctx context.Context) error {
	for b.Game.EngineIsNext() {
		q, err := b.Game.Ask()
		if err != nil {
			return err
		}
		found, err := b.engine.Think(ctx, q, b.Random.Uint64(), nil)
		if err != nil || ctx.Err() != nil {
			return err
		}
		if err := b.Game.Answer(q, found); err != nil {
			return err
		}
		fmt.Fprintf(b.Out, "%s plays %s %s\n", b.Game.Name(q.Position.Player()), record.Number(q.Position),
			b.paint(bold, record.SAN(q.Position, found.Lines[0].Turn)[0]))
		b.draw()
	}
	return nil
}
