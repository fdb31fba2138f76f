// Package eval turns positions into nodes that can be searched.
//
// Each function here wraps a position of one family of games, and [Material] wraps any. A written evaluation
// is a sum of terms. Each term has a weight, which is a named field of the family's weights, with one value for
// a full board and one for an empty one; the score tapers between the two as pieces come off.
package eval
