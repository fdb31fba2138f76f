package lab

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/format/gamefile"
)

// Study is what a run has found.
type Study struct {
	// Game is the one that the run was given.
	Game       gamefile.File `json:"game"`
	Conditions Conditions    `json:"conditions"`
	Size
	// Finished is false after an interruption.
	Finished bool      `json:"finished"`
	Verdict  string    `json:"verdict"`
	Settings []Figures `json:"settings"`
	// Search is nil unless the run was one for balance.
	Search *Search `json:"search,omitempty"`
}

func (l *Lab) newStudy(size Size, finished bool) *Study {
	return &Study{Game: l.game, Conditions: l.conditions, Size: size, Finished: finished}
}

// Figures are what the games tell of one setting. Scores and shares run from 0 to 1.
type Figures struct {
	Setting
	// White counts the games. Repeats of them are left out, and Forfeits are among them.
	White    match.Record `json:"white"`
	Repeats  int          `json:"repeats"`
	Forfeits int          `json:"forfeits"`
	// Score is White's.
	Score Estimate `json:"score"`
	Lean  Lean     `json:"lean"`
	Draws Estimate `json:"draws"`
	// Turns are those of both players in a game, and Shortest the fewest.
	Turns    Estimate `json:"turns"`
	Shortest int      `json:"shortest"`
	// Choices is the geometric mean, over the turns, of the product of the numbers of legal actions in one.
	Choices     Estimate `json:"choices"`
	LeadChanges Estimate `json:"leadChanges"`
	// Deeper is the deeper search's score in DeeperGames.
	Deeper      Estimate `json:"deeper"`
	DeeperGames int      `json:"deeperGames"`
	// Endings and Actions have the commonest first.
	Endings []Ending `json:"endings"`
	Actions []Use    `json:"actions"`
}

// Ending is one way in which games end.
type Ending struct {
	Result match.Result `json:"result"`
	Reason string       `json:"reason"`
	Share  Estimate     `json:"share"`
}

// Use is how much one kind of action is used in a game, by both players.
type Use struct {
	Kind  string   `json:"kind"`
	Count Estimate `json:"count"`
	// Money is the zorkmids that such actions cost. What they bring in is negative.
	Money Estimate `json:"money"`
}

// figures works out those of an order, and of so many games of deeper search.
func (l *Lab) figures(o order, deeperGames int) Figures {
	samples, repeats := l.samples(o)
	f := summarise(samples)
	pairs := l.pairs(order{o.Setting, deeper, deeperGames})
	f.Setting, f.Repeats, f.Deeper, f.DeeperGames = o.Setting, repeats, scoreOfPairs(pairs), 2*pairs.Total()
	return f
}

func recordOf(samples []sample) (white match.Record) {
	for _, s := range samples {
		white.Add(s.result.Halves(game.White))
	}
	return white
}

func summarise(samples []sample) Figures {
	f := Figures{White: recordOf(samples), Endings: endings(samples), Actions: uses(samples)}
	f.Score, f.Draws = scoreOf(f.White), shareOf(f.White.Draws, len(samples))
	f.Lean = leanOf(f.Score)
	f.Turns = rateOf(column(samples, func(s sample) float64 { return float64(s.turns) }))
	f.LeadChanges = rateOf(column(samples, func(s sample) float64 { return float64(s.leadChanges) }))
	f.Choices = meanOf(column(samples, func(s sample) float64 { return s.logChoices })).Map(math.Exp)
	for i, s := range samples {
		if i == 0 || s.turns < f.Shortest {
			f.Shortest = s.turns
		}
		if s.forfeited {
			f.Forfeits++
		}
	}
	return f
}

func column(samples []sample, value func(sample) float64) []float64 {
	values := make([]float64, len(samples))
	for i, s := range samples {
		values[i] = value(s)
	}
	return values
}

func endings(samples []sample) []Ending {
	counts := map[Ending]int{}
	for _, s := range samples {
		counts[Ending{Result: s.result, Reason: s.reason}]++
	}
	list := slices.SortedFunc(maps.Keys(counts), func(a, b Ending) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.Result.Result, b.Result.Result), cmp.Compare(a.Reason, b.Reason))
	})
	for i, e := range list {
		list[i].Share = shareOf(counts[e], len(samples))
	}
	return list
}

func uses(samples []sample) (list []Use) {
	totals := map[string]float64{}
	for _, s := range samples {
		for kind, count := range s.uses {
			totals[kind] += count
		}
	}
	for kind := range totals {
		list = append(list, Use{
			Kind:  kind,
			Count: rateOf(column(samples, func(s sample) float64 { return s.uses[kind] })),
			Money: meanOf(column(samples, func(s sample) float64 { return s.money[kind] })),
		})
	}
	slices.SortFunc(list, func(a, b Use) int {
		return cmp.Or(cmp.Compare(totals[b.Kind], totals[a.Kind]), cmp.Compare(a.Kind, b.Kind))
	})
	return list
}
