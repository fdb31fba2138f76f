package lab

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"careen/internal/testing/need"
)

// FuzzJournalEntry takes in one game of a journal, and plays nothing. It is refused, or counted once.
func FuzzJournalEntry(f *testing.F) {
	for _, line := range strings.Split(strings.TrimSpace(string(need.Must(os.ReadFile("testdata/journal-v3.jsonl")))), "\n")[1:] {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		var e entry
		if json.Unmarshal(line, &e) != nil {
			return
		}
		l := &Lab{table: table, series: map[seriesKey]*series{}}
		if err := l.count(e); (err == nil) != (len(l.seriesOf(e.seriesKey).samples) == 1) {
			t.Errorf("%d games are counted, with the error %v", len(l.seriesOf(e.seriesKey).samples), err)
		}
	})
}

// leadsOut matches a value that could name a file outside this folder.
var leadsOut = regexp.MustCompile(`[\s=,][/\\]|\.\.`)

// FuzzVary sees that the values of --vary are refused, or give settings that can all be played.
func FuzzVary(f *testing.F) {
	f.Add("one=21,41", "first=white,black")
	f.Add("start=4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1,4k3/8/8/8/8/8/4P3/4K3 b", "game=jobs,chess")
	f.Fuzz(func(t *testing.T, first, second string) {
		if leadsOut.MatchString(first) || leadsOut.MatchString(second) {
			return
		}
		settings, _ := Vary(Sources{Table: table}, named("greasedpig"), []string{first, second})
		for _, s := range settings {
			rules, err := s.Game.Rules(table)
			if err == nil {
				_, err = rules.Position(s.Game.Start)
			}
			if err != nil {
				t.Errorf("%s: %v", s.Name, err)
			}
		}
	})
}
