package record

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"careen/game"
)

// Position returns the position after the turns of "moves", as UCI has them, and their actions.
func (e EPD) Position(rules game.Rules) (game.Position, []game.Action, error) {
	p, err := rules.Position(e.FEN)
	if err != nil || e.Operations["moves"] == nil {
		return p, nil, err
	}
	actions, err := Play(p, strings.Join(e.Operations["moves"], " "))
	if err != nil {
		return nil, nil, fmt.Errorf("moves: %w", err)
	}
	return p, actions, nil
}

// Name returns the position's id, or else says which line it is on.
func (e EPD) Name() string {
	return cmp.Or(strings.Join(e.Operations["id"], " "), fmt.Sprint("line ", e.Line))
}

// Best returns the turns of "bm", any one of which solves the position.
func (e EPD) Best() []string {
	return turnsIn(slices.DeleteFunc(slices.Clone(e.Operations["bm"]), isDistance))
}

// Avoid returns the turns of "am".
func (e EPD) Avoid() []string { return turnsIn(e.Operations["am"]) }

// turnsIn leaves out move numbers, signs, NAGs and "e.p.".
func turnsIn(operands []string) (turns []string) {
	for _, operand := range operands {
		operand, _, _ = strings.Cut(operand, "$")
		_, turn, _ := cutWord(operand)
		if last := len(turns) - 1; last >= 0 && promotes(turns[last], turn) {
			turns[last] += turn
		} else if turn != "" && turn != "," {
			turns = append(turns, turn)
		}
	}
	return turns
}

// informs matches the operations that may name a move, and ask nothing.
var informs = regexp.MustCompile(`^(id|moves|pv|pm|sm|sv|[cv]\d)$`)

// CheckTasks refuses a "bm" or "am" that names no turn, and a task under a code that we do not know.
func (e EPD) CheckTasks() error {
	for _, code := range slices.Sorted(maps.Keys(e.Operations)) {
		switch operands := e.Operations[code]; {
		case code == "bm" || code == "am":
			if turnsIn(operands) == nil {
				return fmt.Errorf("%s names no turn", code)
			}
		case informs.MatchString(code) || isRemark(code) || len(operands) == 0:
		case isMove(operands[0]) || code == "mate":
			return fmt.Errorf("%.40q is no task; those are bm, am and dm", code)
		}
	}
	return nil
}

func isDistance(operand string) bool { return strings.HasPrefix(operand, "#") }

// Mate returns the N of "dm N" or "bm #N", or 0 if there is neither. It is negative if the player is mated.
func (e EPD) Mate() (turns int, err error) {
	operands, stated := e.Operations["dm"]
	if i := slices.IndexFunc(e.Operations["bm"], isDistance); i >= 0 {
		operands, stated = e.Operations["bm"][i:i+1], true
	}
	if !stated {
		return 0, nil
	}
	text := strings.Join(operands, " ")
	if turns, err = strconv.Atoi(strings.TrimPrefix(text, "#")); err != nil || turns == 0 {
		return 0, fmt.Errorf("%q is not a distance to mate, as in dm 3 or bm #-2", text)
	}
	return turns, nil
}

// PerftCount is the number of sequences of Depth actions that a suite expects.
type PerftCount struct {
	Depth int
	Nodes uint64
}

// likeCount matches the codes that could be meant for a depth or its count.
var likeCount = regexp.MustCompile(`^(d?\d|d$|depth|perft)`)

// Perft returns the counts of operations such as "D1 20", from the lowest depth.
func (e EPD) Perft() ([]PerftCount, error) {
	var counts []PerftCount
	for code, operands := range e.Operations {
		digits, found := strings.CutPrefix(code, "d")
		depth, err := strconv.ParseUint(digits, 10, 16)
		if !likeCount.MatchString(code) {
			continue
		}
		if !found || err != nil {
			return nil, fmt.Errorf("%.40q is not a depth, as in D2 400", code)
		}
		text := strings.Join(operands, " ")
		nodes, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("D%d %q is not a count in plain digits, as in D2 400", depth, text)
		}
		counts = append(counts, PerftCount{int(depth), nodes})
	}
	slices.SortFunc(counts, func(a, b PerftCount) int { return a.Depth - b.Depth })
	return counts, nil
}
