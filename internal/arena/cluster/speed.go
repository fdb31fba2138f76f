package cluster

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"careen/bench"
	"careen/game"
	"careen/internal/arena/match/player"
	"careen/internal/sys/version"
)

// The depths of the benchmarks that tell versions apart, and that measure speed.
const (
	versionDepth = 5
	speedDepth   = 11
)

func benchmark(ctx context.Context, table game.Table, depth int) (bench.Speed, error) {
	rules, err := table[0].Rules("")
	if err != nil {
		return bench.Speed{}, err
	}
	return bench.Run(ctx, table[0].Evaluations[0], bench.Positions(rules), bench.Options{Depth: depth, HashMB: 1})
}

// ownVersion is the same on every kind of machine. The count of nodes tells apart builds that name no commit.
func ownVersion(ctx context.Context, table game.Table) (string, error) {
	speed, err := benchmark(ctx, table, versionDepth)
	return fmt.Sprintf("%s (%d nodes)", version.String(), speed.Nodes), err
}

// measureSpeed returns the median nodes a second of so many searches at once, which share caches as games will.
func measureSpeed(ctx context.Context, table game.Table, cores int) (float64, error) {
	speeds := make([]float64, cores)
	var searches errgroup.Group
	for i := range speeds {
		searches.Go(func() error {
			speed, err := benchmark(ctx, table, speedDepth)
			speeds[i] = float64(speed.NPS())
			return err
		})
	}
	err := searches.Wait()
	slices.Sort(speeds)
	return speeds[cores/2], err
}

// scaled returns a limit with its times multiplied, to the milliseconds that protocols count in.
func scaled(l player.Limit, factor float64) player.Limit {
	scale := func(d time.Duration) time.Duration {
		return time.Duration(max(math.Round(float64(d.Milliseconds())*factor), float64(min(d, 1)))) * time.Millisecond
	}
	l.Clock.Base, l.Clock.Increment = scale(l.Clock.Base), scale(l.Clock.Increment)
	l.MoveTime = player.Duration(scale(time.Duration(l.MoveTime)))
	return l
}
