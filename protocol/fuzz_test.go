package protocol_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"careen/internal/format/plaintext"
)

// addTranscripts makes a seed of the commands of each conversation in a folder of testdata.
func addTranscripts(f *testing.F, folder string) {
	files, err := filepath.Glob("testdata/" + folder + "/*.txt")
	if err != nil || len(files) == 0 {
		f.Fatalf("found no transcripts: %v", err)
	}
	sent := regexp.MustCompile(`(?m)^> (.*\n)`)
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for conversation := range strings.SplitSeq(string(text), "\n== ") {
			var commands string
			for _, match := range sent.FindAllStringSubmatch(conversation, -1) {
				commands += match[1]
			}
			f.Add(commands)
		}
	}
}

var (
	sizing   = regexp.MustCompile(`(?i)ha[sſ]h|thread|memory|cores`)
	digits   = regexp.MustCompile(`\d+`)
	leadsOut = regexp.MustCompile(`[ =:;][/\\]|\.\.`)
)

// tame returns the commands in a text, changed so that they take little memory, read no file outside this folder, and
// do not quit. No command writes a file or runs a program.
func tame(text string) (commands []string) {
	for line, err := range plaintext.Lines(strings.NewReader(text), 1<<16) {
		if sizing.MatchString(line) {
			line = digits.ReplaceAllString(line, "2")
		}
		if err == nil && line != "" && !leadsOut.MatchString(line) && !strings.Contains(line, "quit") {
			commands = append(commands, line)
		}
	}
	return commands
}

// briefly is a pause after each command in which a search can get under way.
func briefly() time.Duration { return 100 * time.Microsecond }

func count(text, pattern string) int {
	return len(regexp.MustCompile(`(?m)^`+pattern).FindAllStringIndex(text, -1))
}

// FuzzUCI sees that every "go" and every "isready" gets one answer.
func FuzzUCI(f *testing.F) {
	addTranscripts(f, "uci")
	names := strings.Fields("uci debug register isready setoption ucinewgame position d go stop ponderhit")
	f.Fuzz(func(t *testing.T, text string) {
		commands := slices.Concat([]string{"setoption name Hash value 1"}, tame(text), []string{"stop"})
		sent := map[string]int{}
		for _, line := range commands {
			words := strings.Fields(line)
			if i := slices.IndexFunc(words, func(word string) bool { return slices.Contains(names, word) }); i >= 0 {
				sent[words[i]]++
			}
		}
		out := runFrom(t, &typist{lines: commands, pause: briefly})
		answers := count(out, `(bestmove |Nodes searched: |info string error: go perft: (stopped|perft))`)
		if answers != sent["go"] || count(out, "readyok$") != sent["isready"] {
			t.Errorf("the commands are %v, and the answers\n%s", sent, out)
		}
	})
}

// FuzzXBoard sees that every "ping" gets its "pong", and that each line of output is one that XBoard knows and has room for.
func FuzzXBoard(f *testing.F) {
	addTranscripts(f, "xboard")
	known := regexp.MustCompile(`^(feature |setup |piece |move |pong |Illegal move|Error \(|tell(user|usererror|others) |askuser |` +
		`highlight |Hint: |offer draw|stat01: |(1-0|0-1|1/2-1/2) \{|\d+ -?\d+ \d+ \d+ | |\n)`)
	f.Fuzz(func(t *testing.T, text string) {
		commands := slices.Concat([]string{"xboard", "memory 1"}, tame(text), []string{"pause"})
		out := runFrom(t, &typist{lines: commands, pause: briefly})
		if count(strings.Join(commands, "\n"), "ping ") != count(out, "pong ") {
			t.Errorf("a pong is missing in\n%s", out)
		}
		for line := range strings.Lines(out) {
			if !known.MatchString(line) || len(line) > 2000 && !strings.HasPrefix(line, "pong ") {
				t.Errorf("XBoard would not take %q", line)
			}
		}
	})
}
