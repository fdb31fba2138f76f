package player

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"careen/game"
	"careen/internal/sys/files"
)

//go:embed fairy.ini
var fairyGames string

// maxFairyGames is far above the megabytes of any variants file.
const maxFairyGames = 16

// fairyFENs rewrites the fields of a FEN, in the games where Fairy-Stockfish writes them differently.
var fairyFENs = map[string]func(fields []string){
	"monarchies":  func(fields []string) { fields[0] = oneKindOfRoyal(fields[0]) },
	"republicans": func(fields []string) { fields[0] = oneKindOfRoyal(fields[0]) + "[Pk]" },
	"threecheck":  checksToGo,
}

// checksToGo turns the last field, checks=2:1, into 1+2 before the counters.
func checksToGo(fields []string) {
	given := strings.TrimPrefix(fields[6], "checks=")
	fields[4], fields[5], fields[6] = fmt.Sprintf("%d+%d", '3'-given[0], '3'-given[2]), fields[4], fields[5]
}

func oneKindOfRoyal(board string) string {
	return strings.NewReplacer("Q", "K", "q", "k").Replace(board)
}

func isFairy(name string) bool { return strings.HasPrefix(name, "Fairy-Stockfish") }

var fairyHeading = regexp.MustCompile(`(?m)^\[([^:\]]+)`)

// teachFairy loads the variants file that the spec names, or else our own.
func (u *uci) teachFairy() (err error) {
	const pathOption = "VariantPath"
	games := []byte(fairyGames)
	path, given := u.spec.option(pathOption)
	if given {
		if games, err = files.Read(path, maxFairyGames); err != nil {
			return err
		}
		// Loading it a second time would undo the choice of game.
		u.spec.Options = slices.DeleteFunc(slices.Clone(u.spec.Options), func(o Option) bool {
			return strings.EqualFold(o.Name, pathOption)
		})
	}
	file, err := os.CreateTemp("", "careen-*.ini")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.Remove(file.Name())) }()
	_, err = file.Write(games)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	u.offer(pathOption, file.Name())

	// It does not declare the option anew.
	option := u.options[strings.ToLower(variantOption)]
	for _, heading := range fairyHeading.FindAllSubmatch(games, -1) {
		option.choices = append(option.choices, string(heading[1]))
	}
	u.options[strings.ToLower(variantOption)] = option
	return u.sync()
}

// fairy is UCI as Fairy-Stockfish speaks it.
type fairy struct {
	*uci
	// base is the position after the first skipped turns. The engine cannot read a pass, so for it the game
	// begins after the last.
	base    game.Position
	skipped int
}

func (f *fairy) newGame(start game.Position) error {
	f.base, f.skipped = start.Clone(), 0
	return f.uci.newGame(start)
}

func (f *fairy) think(request Request) (Reply, error) {
	if slices.Equal(game.Legal(request.Position), []game.Action{game.Pass}) {
		return Reply{Turn: game.KindPass}, nil
	}
	for slices.Contains(request.Turns[f.skipped:], game.KindPass) {
		if _, err := game.PlayTurn(f.base, request.Turns[f.skipped]); err != nil {
			return Reply{}, err
		}
		f.skipped++
	}
	fields := strings.Fields(f.base.FEN())
	if rewrite := fairyFENs[f.rules.Variant.Name]; rewrite != nil {
		rewrite(fields)
	}
	reply, err := f.search(strings.Join(fields, " "), request.Turns[f.skipped:], request)

	// Where one side's pawns stay pawns on the last rank, it lets the other's do so too. A rook is the most
	// that they could have become.
	if _, refused := request.Position.Parse(reply.Turn + "r"); refused == nil {
		reply.Turn += "r"
	}
	return reply, err
}
