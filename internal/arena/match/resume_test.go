package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"careen/internal/arena/match/journal"
	"careen/internal/arena/match/player"
)

var times = regexp.MustCompile(`\[(Date|GameStartTime) .*|\d\.\d{3}s`)

// TestACrashAtAnyByte cuts the journal short, and the PGN file somewhere in the games that the journal still has.
func TestACrashAtAnyByte(t *testing.T) {
	const older = "[Event \"another match\"]\n\n1. e4 *\n\n"
	m, dir := prepare(t, newPlan(t, "monarchies", 4, "", "depth=2")), t.TempDir()
	options, journalPath := Options{Out: dir, PGN: filepath.Join(dir, "games.pgn")}, filepath.Join(dir, journal.FileName)
	writeFile(t, options.PGN, older)
	want, _ := run(t, m, options)
	wholeJournal, wholePGN := readFile(t, journalPath), readFile(t, options.PGN)

	random := rand.New(rand.NewPCG(1, 1))
	for try := range 25 {
		kept := wholeJournal[:len(wholeJournal)*try/24]
		stored := max(strings.Count(kept, "\n")-1, 0)
		written := len(strings.Join(strings.SplitAfter(wholePGN, "\n\n")[:2+2*stored], ""))
		writeFile(t, journalPath, kept)
		writeFile(t, options.PGN, wholePGN[:len(older)+random.IntN(written-len(older)+1)])

		got, played := run(t, m, options)
		if diff := cmp.Diff(want, got, sameFigures); diff != "" || len(played) != 4-stored || got.Resumed != stored {
			t.Fatalf("with %d games stored, %d were played\n%s", stored, len(played), diff)
		}
		if diff := cmp.Diff(times.ReplaceAllString(wholePGN, ""), times.ReplaceAllString(readFile(t, options.PGN), "")); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestGamesOutOfOrderOrTwiceCountOnce(t *testing.T) {
	m, options := prepare(t, newPlan(t, "monarchies", 4, "", "depth=2")), Options{Out: t.TempDir()}
	want, _ := run(t, m, options)
	path := filepath.Join(options.Out, journal.FileName)
	lines := strings.SplitAfter(readFile(t, path), "\n")
	writeFile(t, path, lines[0]+lines[4]+lines[1]+lines[4]+lines[1]+lines[3])
	got, played := run(t, m, options)
	if diff := cmp.Diff(want, got, sameFigures); diff != "" || len(played) != 1 || played[0].Number != 2 {
		t.Errorf("%d games were played, want only the second\n%s", len(played), diff)
	}
}

func TestAJournalThatAnEditorHasSaved(t *testing.T) {
	m, options := prepare(t, newPlan(t, "monarchies", 2, "", "")), Options{Out: t.TempDir()}
	run(t, m, options)
	path := filepath.Join(options.Out, journal.FileName)
	writeFile(t, path, "\ufeff"+strings.ReplaceAll(readFile(t, path), "\n", "\r\n \r\n"))
	if report, played := run(t, m, options); report.Resumed != 2 || len(played) != 0 {
		t.Errorf("%d games were kept, and %d played again", report.Resumed, len(played))
	}
}

func TestAFullDiskStopsTheMatchAndLosesNothing(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no /dev/full")
	}
	m, dir := prepare(t, newPlan(t, "monarchies", 4, "", "")), t.TempDir()
	if _, err := m.Run(t.Context(), Options{Out: dir, PGN: "/dev/full"}); err == nil || !strings.Contains(err.Error(), "no space left") {
		t.Fatalf("the error is %v", err)
	}
	path := filepath.Join(dir, "games.pgn")
	if _, played := run(t, m, Options{Out: dir, PGN: path}); len(played) != 3 || strings.Count(readFile(t, path), "[Event ") != 4 {
		t.Errorf("%d games were played again, and the file is\n%s", len(played), readFile(t, path))
	}
}

func TestAnInterruptionForfeitsNothing(t *testing.T) {
	m, dir := prepare(t, newPlan(t, "chess", 20, "", "")), t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	report, err := m.Run(ctx, Options{Out: dir, Concurrency: 3, Watch: func(Game, *Report) { interrupt() }})
	if !errors.Is(err, context.Canceled) || report.Finished {
		t.Fatalf("the error is %v, and the report\n%v", err, report)
	}
	if report, _ = run(t, m, Options{Out: dir}); report.Games != 20 || len(report.Engines[0].Forfeits)+len(report.Engines[1].Forfeits) > 0 {
		t.Errorf("the report is\n%v", report)
	}
}

// TestTheStoredFormatStillReads holds version 1 of the journal to its promise.
func TestTheStoredFormatStillReads(t *testing.T) {
	plan := newPlan(t, "greasedpig", 2, "name=A proto=uci tc=1+0.01", "name=B proto=uci nodes=50 option.Evaluation=material")
	plan.Rules, plan.Openings.Turns, plan.Margin, plan.Adjudication.MaxTurns = "one=41", 2, player.Duration(time.Second), 2
	m, dir := prepare(t, plan), t.TempDir()
	m.Plan.Engines[0].Digest, m.Plan.Engines[1].Digest = "", ""
	writeFile(t, filepath.Join(dir, journal.FileName), readFile(t, "testdata/journal-v1.jsonl"))
	path := filepath.Join(dir, "games.pgn")
	report, _ := run(t, m, Options{Out: dir, PGN: path})
	const last = "1. e4,d3 {book} 1... a6 {book} 2. h3,g3 {+0.00/1 0.000s} 2... e5 {-0.12/9\n0.031s, Black wins: engine crashed (B: exit status 2)} 0-1\n\n"
	if text := readFile(t, path); !strings.HasSuffix(text, last) {
		t.Errorf("the games are\n%s", text)
	}
	a, b := report.Engines[0], report.Engines[1]
	if a.Record != (Record{Wins: 1, Draws: 1}) || a.Actions["move"] != 5 || a.Actions["pass"] != 1 || b.Forfeits[player.Crashed] != 1 || report.Turns != 10 {
		t.Errorf("the report is\n%v", report)
	}
}

func TestThePGNHasEachGameOnce(t *testing.T) {
	m := prepare(t, newPlan(t, "monarchies", 6, "", "depth=2"))
	same := func(text string) string { return text }
	for name, c := range map[string]struct {
		lost []int
		edit func(string) string
	}{
		"the first line is deleted": {[]int{1}, same},
		"lines in the middle":       {[]int{3, 4}, same},
		"the last line":             {[]int{6}, same},
		"CRLF and a mark":           {[]int{2}, func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }},
		"a comment is added":        {nil, strings.NewReplacer("{book}", "{book} {fine}").Replace},
		"a player is renamed":       {nil, strings.NewReplacer(`[White "`, `[White "My `).Replace},
	} {
		dir := t.TempDir()
		options, path := Options{Out: dir, PGN: filepath.Join(dir, "games.pgn")}, filepath.Join(dir, journal.FileName)
		run(t, m, options)
		lines, want := strings.SplitAfter(readFile(t, path), "\n"), c.edit(readFile(t, options.PGN))
		for _, number := range c.lost {
			lines[number] = ""
		}
		writeFile(t, path, strings.Join(lines, ""))
		writeFile(t, options.PGN, want)
		for _, missing := range []int{len(c.lost), 0} {
			if _, played := run(t, m, options); len(played) != missing || readFile(t, options.PGN) != want {
				t.Errorf("%s: %d were played, and the file has %d", name, len(played), strings.Count(readFile(t, options.PGN), "[Round "))
			}
		}
	}
}

// The second match's games 3 and 4 follow the first's 1 and 2 in the file, and must not be taken for its own.
func TestTwoMatchesShareAPGN(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	first, second := newPlan(t, "monarchies", 4, "", "depth=2"), newPlan(t, "monarchies", 4, "", "depth=2")
	second.Seed++
	options := Options{Out: t.TempDir(), PGN: path}
	run(t, prepare(t, first), options)
	run(t, prepare(t, second), Options{PGN: path})
	parts, journalPath := strings.SplitAfter(readFile(t, path), "\n\n"), filepath.Join(options.Out, journal.FileName)
	writeFile(t, path, strings.Join(parts[:4], "")+strings.Join(parts[12:], ""))
	writeFile(t, journalPath, strings.Join(strings.SplitAfter(readFile(t, journalPath), "\n")[:3], ""))
	if run(t, prepare(t, first), options); strings.Count(readFile(t, path), "[Round ") != 6 {
		t.Errorf("the file is\n%s", readFile(t, path))
	}
}

func TestAPairKeepsItsStoredOpening(t *testing.T) {
	plan, options := newPlan(t, "monarchies", 2, "", "depth=2"), Options{Out: t.TempDir()}
	_, games := run(t, prepare(t, plan), options)
	path := filepath.Join(options.Out, journal.FileName)
	writeFile(t, path, strings.Join(strings.SplitAfter(readFile(t, path), "\n")[:2], ""))
	plan.Seed++
	m := prepare(t, plan) // whose openings are others, as another build's may be
	m.Plan.Seed--
	if _, played := run(t, m, options); len(played) != 1 || !cmp.Equal(played[0].Opening, games[0].Opening) {
		t.Errorf("%v follows %v", played, games[0].Opening)
	}
}
