package match

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"careen/internal/sys/files"
)

// pgnFile adds games to the end of a file, and never takes anything out of it.
//
// A match that goes on from its journal offers all its games again. Those that the file has are passed over, however
// an editor has saved them, and one that a crash has cut short is completed.
type pgnFile struct {
	file *os.File
	// held has the starts and fixtures of this match's games in the file.
	held map[string]bool
	// tail is the text of the file's last game, until another is added. Newline is the file's own.
	tail, newline string
}

// pgnGame is what tells a finished game of a match from others.
type pgnGame struct {
	round int
	// start is the same only for that very game, and fixture also when it is played again.
	start, fixture string
}

func startOf(round int, time string) string { return fmt.Sprint(round, " ", time) }

var (
	pgnTag    = regexp.MustCompile(`\[(Round|White|Black|FEN|GameStartTime)\s+"(.*)"\s*\]`)
	pgnResult = regexp.MustCompile(`\s(1-0|0-1|1/2-1/2)(\s|$)`)
	pgnBook   = regexp.MustCompile(`(?s)\]\s+(\d.*\{\s*book)`)
)

func identify(text string) (g pgnGame, ok bool) {
	tags, opening := map[string]string{}, ""
	for _, tag := range pgnTag.FindAllStringSubmatch(text, -1) {
		tags[tag[1]] = tag[2]
	}
	round, err := strconv.Atoi(tags["Round"])
	if err != nil || tags["GameStartTime"] == "" || !pgnResult.MatchString(text) {
		return g, false
	}
	if book := pgnBook.FindStringSubmatch(text); book != nil {
		opening = strings.Join(strings.Fields(book[1]), "")
	}
	return pgnGame{round, startOf(round, tags["GameStartTime"]), fmt.Sprint(round, []string{tags["White"], tags["Black"], tags["FEN"], opening})}, true
}

// openPGN is given the starts of the games that the journal has.
func openPGN(out files.Output, starts map[string]bool) (*pgnFile, error) {
	file, err := out.Append()
	if err != nil {
		return nil, err
	}
	f := &pgnFile{file: file, held: map[string]bool{}, newline: "\n"}
	old, err := f.read()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	// A game that the journal has lost is known by standing in an unbroken row of rounds with one that it has.
	for len(old) > 0 {
		n, ours := 0, false
		for ; n < len(old) && old[n].round == old[0].round+n; n++ {
			ours = ours || starts[old[n].start]
		}
		for i := 0; ours && i < n; i++ {
			f.held[old[i].start], f.held[old[i].fixture] = true, true
		}
		old = old[n:]
	}
	return f, nil
}

// read returns the games of matches that the file has, and notes how it ends.
func (f *pgnFile) read() (games []pgnGame, err error) {
	if info, err := f.file.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, err
	}
	file, err := os.Open(f.file.Name())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var text strings.Builder
	for lines, inTags := bufio.NewReader(file), false; ; {
		line, err := lines.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		isTag := strings.HasPrefix(line, "[") && !strings.HasPrefix(line, "[%")
		if line == "" || isTag && !inTags {
			f.tail = strings.TrimPrefix(text.String(), "\ufeff")
			if g, ok := identify(f.tail); ok {
				games = append(games, g)
			}
			if text.Reset(); line == "" {
				return games, nil
			}
		}
		if bare, crlf := strings.CutSuffix(line, "\r\n"); crlf {
			line, f.newline = bare+"\n", "\r\n"
		}
		inTags = isTag || strings.HasPrefix(line, "\ufeff[")
		text.WriteString(line)
	}
}

func (f *pgnFile) add(text string) error {
	g, _ := identify(text)
	rest, cutShort := strings.CutPrefix(text, f.tail)
	switch onlyNewlines := cutShort && strings.TrimSpace(rest) == ""; {
	case (f.held[g.start] || f.held[g.fixture]) && !onlyNewlines:
		return nil
	case cutShort:
		text = rest
	case !strings.HasSuffix(f.tail, "\n\n"):
		text = "\n\n" + text
	}
	f.tail = ""
	_, err := f.file.WriteString(strings.ReplaceAll(text, "\n", f.newline))
	return err
}
