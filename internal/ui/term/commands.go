package term

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"careen/game"
	"careen/internal/format/record"
	"careen/internal/format/words"
	"careen/internal/ui/play"
)

// lineWidth is where a list is wrapped.
const lineWidth = 100

type command struct {
	name, args, help string
	run              func(b *Board, ctx context.Context, args string) error
}

func commands() []command {
	return []command{
		{"moves", "", "list the legal actions", (*Board).moves},
		{"hint", "", "ask the engine for a good turn", (*Board).hint},
		{"undo", "", "take back your last turn, or the last action of an unfinished one", (*Board).undo},
		{"rules", "", "show the game's rules and parameters", (*Board).rules},
		{"save", "FILE", "write the game as PGN", (*Board).save},
		{"save!", "FILE", "the same, over a file that is already there", (*Board).overwrite},
		{"load", "FILE [N]", "read a game in PGN or a position in FEN; N picks one of several", (*Board).load},
		{"board", "", "draw the board again", (*Board).redraw},
		{"flip", "", "turn the board round", (*Board).flip},
		{"fen", "", "show the position as FEN", (*Board).fen},
		{"pgn", "", "show the game as PGN", (*Board).pgn},
		{"resign", "", "give the game up", (*Board).resign},
		{"help", "", "show this", (*Board).help},
		{"quit", "", "leave", (*Board).leave},
	}
}

// command finds the command that a line begins with. A word alone is an action if the game has one of that name,
// as it may have "save".
func (b *Board) command(word, args string) (command, bool) {
	if _, err := b.Game.Now().Parse(word); err == nil && args == "" {
		return command{}, false
	}
	word = strings.ToLower(word)
	if name, ok := map[string]string{"exit": "quit", "?": "help"}[word]; ok {
		word = name
	}
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == word }); i >= 0 {
		return all[i], true
	}
	return command{}, false
}

func (b *Board) help(context.Context, string) error {
	fmt.Fprint(b.Out, `Type a turn in SAN (Nf3) or in the engine's notation (g1f3, push:ne, bid:b1:5), with commas between its actions.
The turn then ends if it may. A comma at the end keeps it open, and "pass" ends it.
`)
	table := tabwriter.NewWriter(b.Out, 0, 0, 2, ' ', 0)
	for _, c := range commands() {
		fmt.Fprintf(table, "  %s %s\t%s\n", c.name, c.args, c.help)
	}
	return table.Flush()
}

func (b *Board) moves(context.Context, string) error {
	if err := b.Game.CheckOpen(); err != nil {
		return err
	}
	p := b.Game.Now()
	var kinds []string
	words := map[string][]string{}
	for _, offer := range play.Offers(p) {
		if words[offer.Kind] == nil {
			kinds = append(kinds, offer.Kind)
		}
		words[offer.Kind] = append(words[offer.Kind], offerText(p, offer))
	}
	for _, kind := range kinds {
		slices.Sort(words[kind])
		line := " "
		for _, word := range words[kind] {
			if len(line)+len(word) >= lineWidth {
				fmt.Fprintln(b.Out, line)
				line = " "
			}
			line += " " + word
		}
		fmt.Fprintln(b.Out, line)
	}
	return nil
}

// offerText writes an offer with its range of amounts and its prices: "buy:wq:1..60(1.00..60.00)".
func offerText(p game.Position, offer play.Offer) string {
	text, price := record.ActionSAN(p, offer.Action), offer.Price.String()
	if n := len(offer.Amounts); n > 1 {
		least, most := offer.Amounts[0], offer.Amounts[n-1]
		text, price = fmt.Sprint(least.Text, "..", most.N), fmt.Sprint(least.Price, "..", most.Price)
	}
	if offer.Price == 0 {
		return text
	}
	return text + "(" + price + ")"
}

func (b *Board) hint(ctx context.Context, _ string) error {
	if err := b.Game.CheckOpen(); err != nil {
		return err
	}
	p := b.Game.Now()
	found, err := b.engine.Think(ctx, b.Game.Study(len(b.Game.Steps()), play.HintTime), 0, nil)
	if err != nil {
		return err
	}
	line := found.Lines[0]
	fmt.Fprintf(b.Out, "Hint: %s (%s for White)\n", b.paint(bold, record.SAN(p, line.Turn)[0]), play.Score(p.Player(), line))
	return nil
}

func (b *Board) undo(ctx context.Context, _ string) error { return b.after(ctx, b.Game.TakeBack()) }

func (b *Board) resign(ctx context.Context, _ string) error { return b.after(ctx, b.Game.Resign()) }

// after goes on from a change to the game, unless it was refused.
func (b *Board) after(ctx context.Context, refusal error) error {
	if refusal != nil {
		return refusal
	}
	b.draw()
	return b.answer(ctx)
}

func (b *Board) rules(context.Context, string) error {
	rules := b.Game.Rules
	for line := range strings.Lines(rules.Page()) {
		text := words.Printable(strings.TrimSuffix(line, "\n"))
		if strings.HasPrefix(text, "#") {
			text = b.paint(bold, text)
		}
		fmt.Fprintln(b.Out, text)
	}
	table := tabwriter.NewWriter(b.Out, 0, 0, 2, ' ', 0)
	for i, p := range rules.Variant.Params {
		if i == 0 {
			fmt.Fprintln(table, "\nParameters in this game:")
		}
		fmt.Fprintf(table, "  %s=%s\t%s\n", p.Name, p.Format(rules.Value(p.Name)), p.Help)
	}
	return table.Flush()
}

func (b *Board) redraw(context.Context, string) error {
	b.draw()
	return nil
}

func (b *Board) flip(context.Context, string) error {
	b.flipped = !b.flipped
	b.draw()
	return nil
}

func (b *Board) fen(context.Context, string) error {
	fmt.Fprintln(b.Out, b.Game.Now().FEN())
	return nil
}

func (b *Board) pgn(context.Context, string) error {
	for line := range strings.Lines(b.Game.PGN()) {
		fmt.Fprintln(b.Out, words.Printable(strings.TrimSuffix(line, "\n")))
	}
	return nil
}

func (b *Board) leave(context.Context, string) error {
	b.quit = true
	return nil
}
