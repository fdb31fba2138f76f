package table_test

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/ending/solve"
	"careen/internal/ending/table"
	"careen/internal/testing/need"
	"careen/variant"
)

func gameOf(name, settings string) *table.Game {
	return need.Must(table.NewGame(need.Must(variant.All().Rules(name, settings))))
}

func samplePath(g *table.Game) string {
	return filepath.Join("testdata", g.FileName(need.Must(g.Parse("KRvK"))))
}

// The sample has version 1. If this fails, old files are misread: give the format a new version.
func TestTheSampleStillReads(t *testing.T) {
	g := gameOf("chess", "")
	sample, set := need.Must(g.Read(samplePath(g))), table.Set{Game: g, Cache: 1}
	set.Add(sample)
	for fen, want := range map[string]table.Value{
		"8/8/8/8/8/2k5/1R6/K7 w": table.Win(31), "k7/1r6/2K5/8/8/8/8/8 b": table.Win(31), "R3k3/8/4K3/8/8/8/8/8 b": table.Loss(0),
		"k7/1R6/2K5/8/8/8/8/8 b": table.Draw, "4k3/8/8/8/8/8/8/4K2R w K": table.Open, "4k3/8/8/8/8/8/8/4K2Q w": table.Open,
	} {
		if got := set.Lookup(need.Must(g.Position(fen))); got != want {
			t.Errorf("%s: %d, want %d", fen, got, want)
		}
	}
	fresh := need.Must(solve.New(g).Solve(t.Context(), sample.Index.Material))
	for c := range game.Neutral {
		if !slices.Equal(fresh.Values(c), sample.Values(c)) || fresh.Counts != sample.Counts {
			t.Errorf("the sample differs from a new solution with %v to move", c)
		}
	}
}

func TestATableServesOnlyItsRules(t *testing.T) {
	file := need.Must(os.ReadFile(samplePath(gameOf("chess", ""))))
	for name, fits := range map[string]bool{"chess960": true, "horsebusiness": true, "kingofthehill": false, "marseillais": false, "nocastle": false} {
		if _, err := gameOf(name, "").Decode(file); fits != (err == nil) || !fits && !strings.Contains(err.Error(), `other rules, those of "chess"`) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, pair := range [][2]*table.Game{
		{gameOf("greasedpig", ""), gameOf("greasedpig", "rook=7")}, {gameOf("fallingoff", ""), gameOf("fallingoff", "through=true")},
		{gameOf("republicans", ""), gameOf("monarchies", "")},
	} {
		if pair[0].Hash == pair[1].Hash {
			t.Errorf("%s has the hash of %s %v", pair[0].Variant.Name, pair[1].Variant.Name, pair[1].Rules)
		}
	}
}

func resealed(file []byte) []byte {
	return binary.LittleEndian.AppendUint32(file[:len(file)-4], crc32.ChecksumIEEE(file[:len(file)-4]))
}

func TestADamagedTableIsRefused(t *testing.T) {
	g, random := gameOf("chess", ""), rand.New(rand.NewPCG(1, 1))
	whole := need.Must(os.ReadFile(samplePath(g)))
	for i := range 200 {
		file, at := slices.Clone(whole), random.IntN(min(len(whole), 1<<(4+i%12)))
		file[at] ^= 1 << random.IntN(8)
		for _, damaged := range [][]byte{file, whole[:at]} {
			if _, err := g.Decode(damaged); err == nil || !strings.Contains(err.Error(), "damaged") {
				t.Fatalf("at byte %d: %v", at, err)
			}
		}
		// One whose checksum was made afterwards may have wrong values, but no other harm.
		if forged, err := g.Decode(resealed(file)); err == nil && len(forged.Values(game.White)) != forged.Index.Size(game.White) {
			t.Fatalf("at byte %d: values are missing", at)
		}
	}
	later := slices.Clone(whole)
	later[len("Careen ending\n")]++
	if _, err := g.Decode(resealed(later)); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a later version: %v", err)
	}
}
