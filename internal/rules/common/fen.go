package common

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"careen/game"
	"careen/internal/format/placement"
	"careen/movegen"
)

// maxCount bounds a FEN's clock and move number.
const maxCount = 1_000_000

// Dialect is how a game reads castling rights.
type Dialect uint8

const (
	// Orthodox allows castling only from the start squares of chess.
	Orthodox Dialect = iota
	// Shuffled allows it from any, as in Chess960.
	Shuffled
	// NoCastling ignores the field.
	NoCastling
)

// ReadFEN reads a plain FEN, of which the fields after the second may be missing, and returns the name=value
// fields that follow. It drops a castling right or an en passant square that the board does not bear out.
func ReadFEN(fen string, dialect Dialect) (s State, extra *Fields, err error) {
	plain, extra, err := splitFEN(fen)
	if err != nil {
		return s, nil, err
	}
	if err := readPlacement(&s.Board, plain[0]); err != nil {
		return s, nil, err
	}
	switch strings.ToLower(plain[1]) {
	case "w":
	case "b":
		s.Board.Turn = game.Black
	default:
		return s, nil, fmt.Errorf("the side to move is %q, and must be w or b", plain[1])
	}
	if s.Board.Castling, err = readCastling(&s.Board, plain[2], dialect); err != nil {
		return s, nil, err
	}
	if dialect == Orthodox && isShuffled(&s.Board, plain[2]) {
		return s, nil, fmt.Errorf("the castling rights %q fit only chess960; play that game, or leave them out", plain[2])
	}
	if s.Board.Passant, err = readPassant(&s.Board, plain[3]); err != nil {
		return s, nil, err
	}
	if s.Clock, err = readCount("halfmove clock", plain[4]); err != nil {
		return s, nil, err
	}
	s.Round, err = readCount("move number", plain[5])
	s.Round = max(s.Round, 1)
	return s, extra, err
}

// splitFEN returns the six plain fields, with defaults for the missing ones, and the others.
func splitFEN(fen string) (plain [6]string, extra *Fields, err error) {
	plain, extra = [6]string{"", "", "-", "-", "0", "1"}, &Fields{}
	for i, field := range strings.Fields(fen) {
		name, value, named := strings.Cut(field, "=")
		switch {
		case named && i >= 2:
			extra.unread = append(extra.unread, [2]string{name, value})
		case i < len(plain) && extra.unread == nil:
			plain[i] = field
		default:
			return plain, nil, fmt.Errorf("field %d, %q, is not of the form name=value", i+1, field)
		}
	}
	if plain[1] == "" {
		return plain, nil, errors.New("it needs at least the pieces and the side to move")
	}
	return plain, extra, nil
}

func readPlacement(b *movegen.Board, text string) error {
	rows := strings.Split(text, "/")
	if len(rows) != 8 {
		return fmt.Errorf("it has %d ranks, not 8", len(rows))
	}
	for i, row := range rows {
		rank, file := 7-i, 0
		for _, letter := range row {
			if '1' <= letter && letter <= '8' {
				file += int(letter - '0')
				continue
			}
			piece, ok := ReadPiece(letter)
			if !ok {
				return fmt.Errorf("%q on rank %d is not a piece", letter, rank+1)
			}
			if file < 8 {
				b.Put(piece, game.SquareAt(file, rank))
			}
			file++
		}
		if file != 8 {
			return fmt.Errorf("rank %d has %d squares, not 8", rank+1, file)
		}
	}
	return nil
}

// ReadPiece reads a piece's letter in a FEN.
func ReadPiece(letter rune) (game.Piece, bool) {
	if !strings.ContainsRune("PNBRQKpnbrqk", letter) {
		return game.Piece{}, false
	}
	piece := game.Piece{Role: game.ParseRole(byte(letter))}
	if letter >= 'a' {
		piece.Color = game.Black
	}
	return piece, true
}

// readCastling reads KQkq, which mean the outermost rooks, or the rooks' files.
func readCastling(b *movegen.Board, text string, dialect Dialect) (rights movegen.Bitboard, err error) {
	for _, letter := range strings.ReplaceAll(text, "-", "") {
		if !strings.ContainsRune("KQABCDEFGHkqabcdefgh", letter) {
			return 0, fmt.Errorf("%q is not a castling right", letter)
		}
		c, side := game.White, letter|' '
		if letter == side {
			c = game.Black
		}
		king, rooks := b.King(c), b.Pieces(c, game.Rook)&movegen.Rank(c, 0)
		if dialect == NoCastling || b.Pieces(c, game.King)&movegen.Rank(c, 0) == 0 {
			continue
		}
		orthodox := rooks & (movegen.FileA | movegen.FileH)
		if king.File() != 4 {
			orthodox = 0
		}
		if dialect == Orthodox && side > 'h' {
			rooks = orthodox
		}
		rook := namedRook(rooks, king, side)
		if dialect == Orthodox && rook&^orthodox != 0 {
			return 0, fmt.Errorf("the castling right %q is one of chess960", letter)
		}
		if rights&rooks&^rook&wing(king, rook.First()) != 0 && rook != 0 {
			return 0, fmt.Errorf("%v has two castling rights on one side of the king", c)
		}
		rights |= rook
	}
	return rights, nil
}

// isShuffled tells the KQkq of X-FEN from rights that were left standing in a game of chess. Chess960 bears them
// all out, and chess loses one that it does not allow the other player either.
func isShuffled(b *movegen.Board, text string) (shuffled bool) {
	has := func(letter rune, dialect Dialect) bool {
		rights, _ := readCastling(b, string(letter), dialect)
		return rights != 0 && strings.ContainsRune(text, letter)
	}
	for _, letter := range strings.ReplaceAll(text, "-", "") {
		if !has(letter, Shuffled) {
			return false
		}
		shuffled = shuffled || !has(letter, Orthodox) && !has(letter^' ', Orthodox)
	}
	return shuffled
}

// namedRook returns the rook that a lower-case castling letter means, if there is one.
func namedRook(rooks movegen.Bitboard, king game.Square, letter rune) (rook movegen.Bitboard) {
	if letter <= 'h' {
		return rooks & movegen.File(int(letter-'a'))
	}
	for sq := range rooks.Squares() {
		if letter == 'q' && sq < king {
			return movegen.Bit(sq)
		}
		if letter == 'k' && sq > king {
			rook = movegen.Bit(sq)
		}
	}
	return rook
}

// wing returns the squares that are on the same side of the king as the rook.
func wing(king, rook game.Square) movegen.Bitboard {
	if rook < king {
		return movegen.Bit(king) - 1
	}
	return -movegen.Bit(king)
}

func readPassant(b *movegen.Board, text string) (movegen.Bitboard, error) {
	if text == "-" {
		return 0, nil
	}
	sq, err := game.ParseSquare(strings.ToLower(text))
	if err != nil {
		return 0, fmt.Errorf("en passant: %w", err)
	}
	return movegen.Bit(sq) & Crossed(b, b.Turn.Other()) &^ b.Occupied(), nil
}

// Crossed returns the squares that c's pawns would have crossed, had they come to where they are by a double step.
func Crossed(b *movegen.Board, c game.Color) movegen.Bitboard {
	return (b.Pieces(c, game.Pawn) & movegen.Rank(c, 3)).Ahead(c.Other())
}

func readCount(name, text string) (int32, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > maxCount {
		return 0, fmt.Errorf("the %s is %q, and must be a number from 0 to %d", name, text, maxCount)
	}
	return int32(n), nil
}

// CheckPawns refuses a pawn on an end rank.
func CheckPawns(b *movegen.Board) error {
	if pawns := b.Roles(game.Pawn) & movegen.EndRanks; pawns != 0 {
		return fmt.Errorf("a pawn cannot stand on %v", pawns.First())
	}
	return nil
}

// CheckArmies refuses a pawn on an end rank, and a player who has not exactly one king.
func CheckArmies(b *movegen.Board) error {
	for c := range game.Neutral {
		if kings := b.Pieces(c, game.King).Count(); kings != 1 {
			return fmt.Errorf("%v has %d kings, and must have one", c, kings)
		}
	}
	return CheckPawns(b)
}

// CheckWaiting refuses a board on which the king of the player who is not to move is attacked.
func CheckWaiting(b *movegen.Board) error {
	if waiting := b.Turn.Other(); b.Checkers(waiting) != 0 {
		return fmt.Errorf("%v is in check, but it is %v's turn", waiting, b.Turn)
	}
	return nil
}

// FEN writes the plain FEN, with castling rights as KQkq.
func (s *State) FEN() string { return s.WriteFEN(Orthodox) }

// WriteFEN writes the plain FEN. Of several en passant squares it has room for the first.
func (s *State) WriteFEN(dialect Dialect) string {
	b := &s.Board
	passant := b.Passant & Crossed(b, b.Turn.Other()) &^ b.Occupied()
	return fmt.Sprintf("%s %c %s %v %d %d",
		writePlacement(b), "wb"[b.Turn], writeCastling(b, dialect), passant.First(), s.Clock, s.Round)
}

func writePlacement(b *movegen.Board) string {
	var letters placement.Letters
	for sq := range b.Occupied().Squares() {
		letters.Put(sq, b.At(sq))
	}
	return letters.String()
}

func writeCastling(b *movegen.Board, dialect Dialect) string {
	var text []byte
	for c := range game.Neutral {
		for file := 7; file >= 0; file-- {
			if b.Castling&movegen.Rank(c, 0)&movegen.File(file) == 0 {
				continue
			}
			letter := "QBCDEFGK"[file]
			if dialect == Shuffled {
				letter = 'A' + byte(file)
			}
			text = append(text, letter+byte(c)*('a'-'A'))
		}
	}
	if text == nil {
		return "-"
	}
	return string(text)
}
