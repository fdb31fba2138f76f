package match

import (
	"flag"
	"runtime"
	"testing"

	"careen/internal/arena/match/player"
)

var (
	long       = flag.Bool("long", false, "play thousands of games, in TestSoak")
	nodeGames  = flag.Int("nodegames", 10_000, "with -long, the games at 3,000 nodes a turn")
	timedGames = flag.Int("timedgames", 1000, "with -long, the games at 1 s + 0.01 s")
	soakSeed   = flag.Uint64("seed", 1, "with -long, the seed of the openings")
	margin     = flag.Duration("margin", 0, "with -long, how far an engine may overstep its clock")
	atOnce     = flag.Int("atonce", runtime.NumCPU(), "with -long, the games that are played at once")
)

// TestSoak shares the games out among all of the table, in whole pairs, and plays each to its end: those with a
// clock between two processes, in UCI. It fails for each crash, illegal action, hang or loss on time, with what it takes
// to play that game again.
func TestSoak(t *testing.T) {
	if !*long {
		t.Skip("it needs -long")
	}
	for _, part := range []struct {
		limit, settings string
		games           int
	}{{"nodes=3000", "proto=builtin option.Hash=1", *nodeGames}, {"tc=1+0.01", "proto=uci", *timedGames}} {
		if part.games == 0 {
			continue
		}
		t.Run(part.limit, func(t *testing.T) {
			games, turns, forfeits := 0, 0, 0
			for _, v := range table {
				t.Run(v.Name, func(t *testing.T) {
					engine := part.limit + " " + part.settings
					plan := newPlan(t, v.Name, (part.games+len(table)-1)/len(table), engine, engine)
					plan.Seed, plan.Margin = *soakSeed, player.Duration(*margin)
					report, err := prepare(t, plan).Run(t.Context(), Options{Concurrency: *atOnce, Watch: func(g Game, _ *Report) {
						if games, turns = games+1, turns+len(g.Turns); g.Forfeited() {
							forfeits++
							t.Errorf("game %d: %s\n%s", g.Number, g.Ending(), positionCommand(g))
						}
					}})
					if err != nil || !report.Finished {
						t.Errorf("the match has not finished: %v", err)
					}
				})
			}
			t.Logf("%d games, %d turns, %d forfeits", games, turns, forfeits)
		})
	}
}

// positionCommand returns the one that leads to the end of a game.
func positionCommand(g Game) string {
	command := "position fen " + g.FEN + " moves"
	for _, turn := range g.Opening.Turns {
		command += " " + turn
	}
	for _, turn := range g.Turns {
		command += " " + turn.Text
	}
	return command
}
