package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"careen/game"
	"careen/internal/format/fen"
	"careen/search"
)

// largestNumber is what any greater argument counts as. As milliseconds it is 34 years, and still a Duration.
const largestNumber = 1 << 40

var (
	numberWords = []string{"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"}
	otherWords  = []string{"searchmoves", "ponder", "infinite"}
)

// goArgs is the arguments of "go". A word that takes no number stands in numbers with 0.
type goArgs struct {
	numbers map[string]int64
	turns   []string
}

// parseGo reads what it can of the arguments of "go", and says what is wrong with the rest.
func parseGo(text string) (args goArgs, errs []error) {
	args.numbers = map[string]int64{}
	words := strings.Fields(text)
	for len(words) > 0 {
		word, values := words[0], words[1:]
		if words = words[1:]; !isKeyword(word) {
			errs = append(errs, fmt.Errorf("go: unknown argument %q", word))
			continue
		}
		if n := slices.IndexFunc(values, isKeyword); n >= 0 {
			values = values[:n]
		}
		switch {
		case word == "searchmoves":
			args.turns, words = append(args.turns, values...), words[len(values):]
		case slices.Contains(otherWords, word):
			args.numbers[word] = 0
		case len(values) == 0:
			errs = append(errs, fmt.Errorf("go %s: a whole number is missing", word))
		default:
			words = words[1:]
			if n, err := strconv.ParseInt(values[0], 10, 64); err == nil || errors.Is(err, strconv.ErrRange) {
				args.numbers[word] = max(min(n, largestNumber), -1)
			} else {
				errs = append(errs, fmt.Errorf("go %s: %q is not a whole number", word, values[0]))
			}
		}
	}
	return args, errs
}

func isKeyword(word string) bool {
	return slices.Contains(numberWords, word) || slices.Contains(otherWords, word)
}

func (a goArgs) has(word string) bool {
	_, ok := a.numbers[word]
	return ok
}

// limit returns a number, or 0 if it is not given. One that is given is at least 1, since 0 would be no limit.
func (a goArgs) limit(word string) int64 {
	if !a.has(word) {
		return 0
	}
	return max(a.numbers[word], 1)
}

// limits returns the limits of a search for player, and the sort of task that they make of it.
func (a goArgs) limits(player game.Color) (search.Limits, task) {
	if a.has("infinite") {
		return search.Limits{}, unlimited
	}
	limits := search.Limits{
		Depth:    int(a.limit("depth")),
		Nodes:    uint64(a.limit("nodes")),
		Mate:     int(a.limit("mate")),
		MoveTime: time.Duration(a.limit("movetime")) * time.Millisecond,
	}
	if side := fen.Side(player); a.has(side + "time") {
		limits.Clock = &search.Clock{
			Left:      time.Duration(a.limit(side+"time")) * time.Millisecond,
			Increment: time.Duration(max(a.numbers[side+"inc"], 0)) * time.Millisecond,
			TurnsToGo: int(max(a.numbers["movestogo"], 0)),
		}
	}
	switch {
	case limits.Depth > 0 || limits.Nodes > 0 || limits.MoveTime > 0 || limits.Clock != nil:
		return limits, limited
	case limits.Mate > 0:
		return limits, mating
	}
	return limits, unlimited
}
