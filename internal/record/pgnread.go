package record

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"careen/game"
)

// ReadPGN streams the games in r. It keeps their main lines and comments, and skips variations, NAGs and text
// between games. A game that cannot be read comes as an error that names its line, and the others follow.
func ReadPGN(r io.Reader) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		s, found := newScanner(r), false
		for s.findGame(); s.token != ""; s.findGame() {
			found = true
			g := gameReader{scanner: s, game: Game{Line: s.line}}
			g.readTags()
			g.readTurns()
			if s.token == "" && s.err() != nil && !g.ended {
				break
			}
			if !yield(g.game, g.fault) {
				return
			}
		}
		if err := s.err(); err != nil {
			yield(Game{Line: s.line}, err)
		} else if !found {
			yield(Game{}, errors.New("no line begins a game, as a tag or a first move would"))
		}
	}
}

// firstMove is how a game with no tags begins.
var firstMove = regexp.MustCompile(`^(1\.|N?[a-h][1-8]([a-h][1-8])?$)`)

// findGame skips a title, or whatever else stands before a game.
func (s *scanner) findGame() {
	for s.token != "" && s.token[0] != '[' && (!s.fresh || !firstMove.MatchString(s.token)) {
		s.next()
	}
}

// gameReader reads one game. It goes on after a fault, to find the game's end.
type gameReader struct {
	*scanner
	game  Game
	ended bool // by a result
	fault error
}

func (r *gameReader) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
	}
}

func (r *gameReader) readTags() {
	for ; r.token != "" && strings.Contains("[%;", r.token[:1]); r.next() {
		parts := closedTag.FindStringSubmatch(r.token)
		switch {
		case r.token[0] != '[':
		case parts == nil:
			r.fail(r.line, `%.40q is not a tag such as [White "Name"]`, r.token)
		case parts[1] == "Event" && r.game.Tag("Event") != "":
			return // The game had no turns and no result.
		default:
			r.game.Tags = append(r.game.Tags, Tag{parts[1], unquote(parts[2])})
		}
	}
}

var results = map[string]game.Result{
	"*": game.Undecided, "1-0": game.WhiteWins, "0-1": game.BlackWins,
	"1/2-1/2": game.Drawn, "½-½": game.Drawn, "1/2": game.Drawn,
}

func (r *gameReader) readTurns() {
	r.game.Result = results[r.game.Tag("Result")]
	depth, opened := 0, 0
	for ; r.token != "" && r.token[0] != '[' && !r.ended; r.next() {
		switch kind := r.token[0]; {
		case kind == '{' && !strings.HasSuffix(r.token, "}"):
			r.fail(r.line, "a comment is never closed")
		case kind == '}' || kind == ')' && depth == 0:
			r.fail(r.line, "%q closes nothing", r.token)
		case kind == '(':
			if depth++; depth == 1 {
				opened = r.line
			}
		case kind == ')':
			depth--
		case depth > 0 || kind == '$' || kind == '%':
		case kind == '{' || kind == ';':
			r.comment(strings.TrimSuffix(r.token[1:], "}"))
		default:
			r.word(plainer.Replace(r.token))
		}
	}
	if depth > 0 {
		r.fail(opened, "a variation is never closed")
	}
}

// comment adds to what is said of the last turn.
func (r *gameReader) comment(text string) {
	target := &r.game.Comment
	if n := len(r.game.Turns); n > 0 {
		target = &r.game.Turns[n-1].Comment
	}
	if len(*target) > maxLine {
		r.fail(r.line, "the comments on one turn are longer than %d bytes", maxLine)
		return
	}
	*target = strings.TrimSpace(*target + " " + strings.Join(strings.Fields(text), " "))
}

// word takes in a result, a move number, a turn, or a sign such as "!?" or "+/-".
func (r *gameReader) word(text string) {
	if result, ok := results[text]; ok {
		r.game.Result, r.ended = result, true
		return
	}
	rest := strings.TrimLeft(text, "0123456789")
	if turn := strings.TrimLeft(rest, ".…"); turn != rest || rest == "" && text != "0000" {
		text = turn
	}
	if text == NullMove || text != "ep" && strings.Trim(text, "!?+-=/#±∓⩲⩱∞") != "" {
		r.game.Turns = append(r.game.Turns, Turn{Text: text, Line: r.line})
	}
}
