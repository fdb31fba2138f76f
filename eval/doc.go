// Package eval turns positions into nodes that can be searched.
//
// A [Family] makes the evaluations of one family of games, and [Material] wraps a position of any. A handcrafted
// evaluation is a sum of terms. Each term has a weight, which is a named field of the family's weights, most with
// one value for a full board and one for an empty one; the score tapers between the two as pieces come off. The
// source has estimates of the weights, which a file of tuned ones overrides. In some families a network can take
// the place of the terms, and in all a network that is [Learned] can correct the score.
// Each family's terms are a package in internal/eval.
package eval
