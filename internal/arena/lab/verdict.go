package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"careen/internal/format/words"
)

// A game is fair if White's score is from FairLow to FairHigh.
const (
	FairLow  = 0.45
	FairHigh = 0.55
)

// Lean is what the interval of White's score shows.
type Lean string

// The leans. A game that leans to a player is better for them, but may still be within what is fair.
const (
	Fair         Lean = "fair"
	FavoursWhite Lean = "favours White"
	FavoursBlack Lean = "favours Black"
	LeansWhite   Lean = "leans to White"
	LeansBlack   Lean = "leans to Black"
	Untold       Lean = "too few games"
)

func leanOf(score Estimate) Lean {
	switch {
	case score.Low >= FairLow && score.High <= FairHigh:
		return Fair
	case score.Low > FairHigh:
		return FavoursWhite
	case score.High < FairLow:
		return FavoursBlack
	case score.Low > 0.5:
		return LeansWhite
	case score.High < 0.5:
		return LeansBlack
	}
	return Untold
}

// bias returns how far a score is from even, and how near and how far its interval lets that be.
func bias(score Estimate) Estimate {
	low, high := score.Low-0.5, score.High-0.5
	return Estimate{math.Abs(score.Value - 0.5), max(low, -high, 0), max(-low, high)}
}

// compare says which setting is fairest, and whether the games are enough to tell. They are if all of its
// interval is nearer to even than any of the others', which is strict enough for many settings at once.
func compare(settings []Figures) string {
	if slices.ContainsFunc(settings, func(f Figures) bool { return !f.Score.Known() }) {
		return "There are too few games to tell anything: some setting has none yet."
	}
	best := slices.MinFunc(settings, func(a, b Figures) int { return cmp.Compare(bias(a.Score).Value, bias(b.Score).Value) })
	if len(settings) == 1 {
		return fmt.Sprintf("In %s, %s. %s", best.Name, scores(best), judge(best))
	}
	var rivals []Figures
	for _, f := range settings {
		if f.Name != best.Name && bias(f.Score).Low <= bias(best.Score).High {
			rivals = append(rivals, f)
		}
	}
	if rivals == nil {
		return fmt.Sprintf("The fairest is %s, and the games are enough to tell: %s. %s", best.Name, scores(best), judge(best))
	}
	return fmt.Sprintf("The fairest so far is %s, but the games are too few to tell it from %s: %s. %s",
		best.Name, list(rivals), scores(best), judge(best))
}

func scores(f Figures) string {
	return fmt.Sprintf("White scores %.0f%% in %s (95%% interval %.0f%% to %.0f%%)",
		100*f.Score.Value, words.Plural(f.White.Games(), "game"), 100*f.Score.Low, 100*f.Score.High)
}

func list(settings []Figures) string {
	const most = 3
	if len(settings) > most {
		return fmt.Sprint(len(settings), " others")
	}
	var names []string
	for _, f := range settings {
		names = append(names, f.Name)
	}
	return words.OneOf(names)
}

// drawish is the share of draws from which an even score is no praise.
const drawish = 0.7

// judge says whether a setting is fair.
func judge(f Figures) string {
	fair := fmt.Sprintf("%.0f%% to %.0f%%", 100*FairLow, 100*FairHigh)
	text := fmt.Sprintf("Whether it is fair, within %s, is still open%s.", fair, advice(f))
	switch f.Lean {
	case Fair:
		text = fmt.Sprintf("That shows it to be fair, within %s.", fair)
	case FavoursWhite, FavoursBlack:
		text = fmt.Sprintf("That is not fair: it %s.", f.Lean)
	case LeansWhite, LeansBlack:
		text = fmt.Sprintf("It %s; whether it is still fair, within %s, is open%s.", f.Lean, fair, advice(f))
	}
	if f.Draws.Low > drawish {
		text += fmt.Sprintf(" Mind that %.0f%% of its games are drawn.", 100*f.Draws.Value)
	}
	return text
}

// advice says how many games would bring the interval to one side of the nearest bound of what is fair.
func advice(f Figures) string {
	const fewest, hopeless = 10, 20_000
	games := float64(f.White.Games())
	if games < fewest {
		return ""
	}
	gap := math.Abs(bias(f.Score).Value - (FairHigh - 0.5))
	narrowing := (f.Score.High - f.Score.Low) / 2 / gap
	needed := games * max(narrowing*narrowing, 1.5)
	if needed > hopeless {
		return "; a score so near the bound is hard to settle"
	}
	unit := math.Pow(10, math.Floor(math.Log10(needed))-1)
	return fmt.Sprintf("; at this score, about %.0f games could settle that", math.Ceil(needed/unit)*unit)
}
