package web

import (
	"strings"
	"testing"
)

func TestALoadedGameKeepsAllThroughARestart(t *testing.T) {
	const pgn = "[Mood \"\xc8\xe2\xe0\xed\"]\n\n1. e4 $1 {a} (1. d4 {b} d5) e5!? *"
	s := newSite(t)
	plain, told := s.load(pgn), ask[stateJSON](s, "POST api/import?encoding=windows-1251", pgn)
	if !strings.Contains(plain.Warning, "line 1 is not UTF-8") || told.Warning != "" {
		t.Errorf("the warnings are %q and %q", plain.Warning, told.Warning)
	}
	s.restart()
	for id, mood := range map[string]string{plain.ID: "\xc8\xe2\xe0\xed", told.ID: "Иван"} {
		_, got := s.send(s.request("GET api/games/"+id+"/pgn", nil))
		if want := `[Mood "` + mood + "\"]\n\n1. e4 $1 {a} (1. d4 {b} d5) 1... e5!? *"; !strings.Contains(string(got), want) {
			t.Errorf("%q is missing from %q", want, got)
		}
	}
}
