package gametest

import (
	"math/rand/v2"
	"slices"

	"careen/game"
)

// LongGame returns the actions of so many random turns from p, after which a legal action is left. It shuns
// captures and debts, and backs out of every end that it comes to. It pays no heed to the referee's draws.
func LongGame(p game.Position, turns int, seed uint64) (actions []game.Action) {
	p = p.Clone()
	random := rand.New(rand.NewPCG(seed, 0))
	// made holds the number of turns that had ended before each action, and after the last.
	made, furthest, retreat := []int{0}, 0, 1
	for {
		legal, ended := game.Legal(p), made[len(actions)]
		if len(legal) == 0 {
			back := min(1+random.IntN(retreat), len(actions))
			game.TakeBack(p, back)
			actions, made, retreat = actions[:len(actions)-back], made[:len(made)-back], retreat+1
			continue
		}
		if ended == turns {
			return actions
		}
		if ended > furthest {
			furthest, retreat = ended, 1
		}
		// Where there is no quiet move, as in a trading turn, any action will do.
		if quiet := slices.DeleteFunc(slices.Clone(legal), func(a game.Action) bool {
			return a.Verb() != game.Move || a.WinsMaterial()
		}); len(quiet) > 0 {
			legal = quiet
		}
		a, player := legal[random.IntN(len(legal))], p.Player()
		if p.Do(a); p.Player() != player {
			ended++
		}
		actions, made = append(actions, a), append(made, ended)
	}
}
