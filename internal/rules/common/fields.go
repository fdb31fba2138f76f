package common

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"careen/game"
	"careen/movegen"
)

// Fields are the name=value fields after a plain FEN. A game reads the ones that it knows, and then asks Err
// once: it reports the first bad value, or a field that nobody read.
type Fields struct {
	unread [][2]string
	err    error
}

// Text returns a field's value, and whether the FEN has it.
func (f *Fields) Text(name string) (string, bool) {
	i := slices.IndexFunc(f.unread, func(field [2]string) bool { return field[0] == name })
	if i < 0 {
		return "", false
	}
	value := f.unread[i][1]
	f.unread = slices.Delete(f.unread, i, i+1)
	return value, true
}

// Items returns the parts of a field that commas divide.
func (f *Fields) Items(name string) []string {
	text, _ := f.Text(name)
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}

// Int returns a field that is a number from low to high, or else the number for absent.
func (f *Fields) Int(name string, low, high, absent int) int {
	text, ok := f.Text(name)
	if !ok {
		return absent
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		f.Refuse(name, fmt.Errorf("%q is not a number from %d to %d", text, low, high))
		return absent
	}
	return n
}

// Squares returns a field that lists squares, all of them among the allowed ones.
func (f *Fields) Squares(name string, allowed movegen.Bitboard) (squares movegen.Bitboard) {
	for _, item := range f.Items(name) {
		sq, err := game.ParseSquare(item)
		if err == nil && !allowed.Has(sq) {
			err = fmt.Errorf("%v does not fit the board", sq)
		}
		if err != nil {
			f.Refuse(name, err)
			return 0
		}
		squares |= movegen.Bit(sq)
	}
	return squares
}

// Refuse notes what is wrong with a field.
func (f *Fields) Refuse(name string, err error) {
	if f.err == nil {
		f.err = fmt.Errorf("field %s: %w", name, err)
	}
}

// Err returns the first fault in the fields.
func (f *Fields) Err() error {
	if f.err == nil && len(f.unread) > 0 {
		return fmt.Errorf("field %q is repeated, or means nothing in this game and position", f.unread[0][0])
	}
	return f.err
}

// IntField writes " name=n", or nothing for 0.
func IntField(name string, n int) string {
	if n == 0 {
		return ""
	}
	return " " + name + "=" + strconv.Itoa(n)
}

// ItemsField writes " name=a,b", or nothing for no item.
func ItemsField(name string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return " " + name + "=" + strings.Join(items, ",")
}

// SquaresField writes " name=a1,b2", or nothing for no square.
func SquaresField(name string, squares movegen.Bitboard) string {
	var items []string
	for sq := range squares.Squares() {
		items = append(items, sq.String())
	}
	return ItemsField(name, items)
}
