// Compare measures Careen beside other engines in one run, and prints the tables of docs/performance.md.
// It is for developers: `make compare` runs it from the top of the repository.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
)

func main() {
	var c comparison
	flag.StringVar(&c.careen, "careen", "bin/careen", "the engine")
	flag.StringVar(&c.shared, "shared", "../shared", "the folder with peers/variants.ini and data/epd/wacnew.epd")
	flag.IntVar(&c.rounds, "rounds", 7, "how often each pair of speeds is measured")
	only := flag.String("only", "perft,search,threads,memory,tactics,peers", "the parts to run")
	flag.Parse()
	log.SetFlags(0)

	parts := map[string]func() error{
		"perft": c.perft, "search": c.search, "threads": c.threads, "memory": c.memory, "tactics": c.tactics, "peers": c.peers,
	}
	fmt.Println("| what | Careen | beside | ratio (lowest to highest) |\n|---|---|---|---|")
	for name := range strings.SplitSeq(*only, ",") {
		part, ok := parts[name]
		if !ok {
			log.Fatalf("compare: there is no part %q", name)
		}
		if err := part(); err != nil {
			log.Fatalf("compare: %s: %v", name, err)
		}
	}
}

// comparison is one run.
type comparison struct {
	careen, shared string
	rounds         int
}

// gauge takes one measurement, in nodes a second.
type gauge func() (float64, error)

// race measures two speeds by turns, so that a noisy machine disturbs both alike, and prints their medians and
// the median of their ratios.
func race(what, peer string, rounds int, ours, theirs gauge) error {
	var speeds [2][]float64
	var ratios []float64
	for round := range rounds {
		for i, measure := range []gauge{ours, theirs} {
			speed, err := measure()
			if err != nil {
				return err
			}
			speeds[i] = append(speeds[i], speed)
		}
		ratios = append(ratios, speeds[0][round]/speeds[1][round])
	}
	fmt.Printf("| %s | %.2f M/s | %s, %.2f M/s | %.2f (%.2f to %.2f) |\n", what,
		median(speeds[0])/1e6, peer, median(speeds[1])/1e6, median(ratios), slices.Min(ratios), slices.Max(ratios))
	return nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}
