package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"careen/game"
	"careen/internal/ui/play"
)

type sketchJSON struct {
	Figures  []figureJSON `json:"figures"`
	Player   string       `json:"player"`
	Castling string       `json:"castling"`
	Passant  string       `json:"passant"`
	Quiet    int          `json:"quiet"`
	Round    int          `json:"round"`
	More     string       `json:"more"`
}

// previewJSON is a position that no game holds. One that the rules refuse has only its FEN and its Fault.
type previewJSON struct {
	FEN    string      `json:"fen"`
	Fault  string      `json:"fault,omitempty"`
	View   *viewJSON   `json:"view,omitempty"`
	Sketch *sketchJSON `json:"sketch,omitempty"`
}

// preview checks a FEN, or the editor's sketch.
func (s *server) preview(r *http.Request) (any, error) {
	var asked struct {
		positionJSON
		Sketch *sketchJSON `json:"sketch"`
	}
	if err := readJSON(r, &asked); err != nil {
		return nil, err
	}
	rules, err := s.rules(asked.positionJSON)
	if err != nil {
		return nil, err
	}
	if asked.Sketch != nil {
		if asked.FEN, err = asked.Sketch.fen(rules); err != nil {
			return nil, err
		}
	}
	answer := previewJSON{FEN: asked.FEN}
	if p, err := rules.Position(asked.FEN); err != nil {
		answer.Fault = cmp.Or(errors.Unwrap(err), err).Error() // without the FEN, which the page shows
	} else {
		answer = previewJSON{FEN: p.FEN(), View: new(showView(p)), Sketch: showSketch(play.SketchOf(rules.Variant, p))}
	}
	return answer, nil
}

func showSketch(s play.Sketch) *sketchJSON {
	return &sketchJSON{each(s.Figures, showFigure), colorNames[s.Player], s.Castling, s.Passant, s.Quiet, s.Round, s.More}
}

func (s sketchJSON) fen(rules game.Rules) (string, error) {
	player, err := readWord(s.Player, game.White, game.Black)
	if err != nil {
		return "", err
	}
	sketch := play.Sketch{Player: player, Castling: s.Castling, Passant: s.Passant, Quiet: s.Quiet, Round: s.Round, More: s.More}
	for _, f := range s.Figures {
		color, errColor := readWord(f.Color, game.White, game.Black)
		role, errRole := readWord(f.Role, game.Pawn, game.King)
		square, errSquare := readWord(f.Square, 0, game.NoSquare-1)
		heading, errHeading := readWord(f.Heading, game.NoDirection, game.NorthWest)
		if err := cmp.Or(errColor, errRole, errSquare, errHeading); err != nil {
			return "", err
		}
		sketch.Figures = append(sketch.Figures, game.Figure{Piece: game.Piece{Color: color, Role: role}, Square: square, Heading: heading})
	}
	return sketch.FEN(rules.Variant), nil
}

// readWord returns the value from first to last that has a name.
func readWord[T interface {
	~uint8
	String() string
}](name string, first, last T) (T, error) {
	for value := first; value <= last; value++ {
		if strings.EqualFold(value.String(), name) {
			return value, nil
		}
	}
	return first, failf(http.StatusBadRequest, "%.40q is none of %q to %q", name, first, last)
}
