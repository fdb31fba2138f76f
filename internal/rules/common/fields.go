package common

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"careen/game"
	"careen/internal/format/fen"
	"careen/internal/format/words"
	"careen/movegen"
)

// Fields are the name=value fields after a plain FEN. A game reads the ones that it knows, and then asks Err
// once: it reports the first bad value, or a field that nobody read.
type Fields struct {
	unread []string
	err    error
}

// Text returns a field's value, and whether the FEN has it.
func (f *Fields) Text(name string) (string, bool) {
	i := slices.IndexFunc(f.unread, func(field string) bool { return strings.HasPrefix(field, name+"=") })
	if i < 0 {
		return "", false
	}
	value := f.unread[i][len(name)+1:]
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

// Record is an item of a field, whose parts colons divide: "w:2:3". Its methods read the parts in order.
type Record struct {
	fields     *Fields
	name, text string
	parts      []string
}

// Records yields a field's items, until there is a fault. An item with parts left unread is one.
func (f *Fields) Records(name string) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		for _, item := range f.Items(name) {
			r := &Record{f, name, item, strings.Split(item, ":")}
			if f.err != nil || !yield(r) {
				return
			}
			r.Require(len(r.parts) == 0, "it has too many parts")
		}
	}
}

// Require refuses the item, with the reason, unless it is ok. It reports whether all is well so far.
func (r *Record) Require(ok bool, reason string) bool {
	if !ok {
		r.fields.Refuse(r.name, fmt.Errorf("%q: %s", r.text, reason))
	}
	return r.fields.err == nil
}

// Word reads a part as it is.
func (r *Record) Word() string {
	if !r.Require(len(r.parts) > 0, "it has too few parts") {
		return ""
	}
	word := r.parts[0]
	r.parts = r.parts[1:]
	return word
}

// Choice reads one of some words, and returns its index.
func (r *Record) Choice(choices ...string) int {
	word := r.Word()
	i := slices.Index(choices, word)
	r.Require(i >= 0, fmt.Sprintf("%q is not %s", word, words.OneOf(choices)))
	return max(i, 0)
}

// Player reads w or b.
func (r *Record) Player() game.Color { return game.Color(r.Choice("w", "b")) }

// Role reads one of some roles' letters.
func (r *Record) Role(letters string) game.Role {
	return game.ParseRole(letters[r.Choice(strings.Split(letters, "")...)])
}

// Int reads a number from low to high.
func (r *Record) Int(low, high int) int {
	word := r.Word()
	n, err := strconv.Atoi(word)
	if !r.Require(err == nil && n >= low && n <= high, fmt.Sprintf("%q is not a number from %d to %d", word, low, high)) {
		return low
	}
	return n
}

// Money reads an amount from low to high, such as 12.50.
func (r *Record) Money(low, high game.Money) game.Money {
	word := r.Word()
	whole, cents, _ := strings.Cut(word, ".")
	n, err := strconv.ParseInt(whole+(cents + "00")[:2], 10, 64)
	ok := err == nil && whole != "" && len(cents) <= 2 && game.Money(n) >= low && game.Money(n) <= high
	if !r.Require(ok, fmt.Sprintf("%q is not an amount from %v to %v", word, low, high)) {
		return low
	}
	return game.Money(n)
}

// Square reads one of the allowed squares.
func (r *Record) Square(allowed movegen.Bitboard) game.Square {
	word := r.Word()
	sq, err := game.ParseSquare(word)
	r.Require(err == nil && allowed.Has(sq), fmt.Sprintf("%q is not a square that fits the board", word))
	return sq & 63
}

// Item writes the parts of a Record. It writes a player as w or b, and a role as its letter.
func Item(parts ...any) string {
	words := make([]string, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case game.Color:
			words[i] = fen.Side(part)
		case game.Role:
			words[i] = part.Letter()
		default:
			words[i] = fmt.Sprint(part)
		}
	}
	return strings.Join(words, ":")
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
		name, _, _ := strings.Cut(f.unread[0], "=")
		return fmt.Errorf("field %q is repeated, or means nothing in this game and position", name)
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

// Items is the value of a field that lists records.
type Items []string

// Add appends a record, if it is present.
func (items *Items) Add(present bool, parts ...any) {
	if present {
		*items = append(*items, Item(parts...))
	}
}

// Field writes " name=a,b", or nothing for no item.
func (items Items) Field(name string) string {
	if len(items) == 0 {
		return ""
	}
	return " " + name + "=" + strings.Join(items, ",")
}

// SquaresField writes " name=a1,b2", or nothing for no square.
func SquaresField(name string, squares movegen.Bitboard) string {
	var items Items
	for sq := range squares.Squares() {
		items = append(items, sq.String())
	}
	return items.Field(name)
}
