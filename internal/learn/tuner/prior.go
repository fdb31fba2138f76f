package tuner

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"

	"careen/internal/eval/weights"
)

// How far weights are expected to be from their start, as the variance of what that does to a score. A term's
// weights move together, neighbours move alike, and each moves a little on its own. So few games can shift a piece's
// worth, and it takes many to single out a square.
const (
	together = 40 * 40
	alike    = 10 * 10
	alone    = 4 * 4
	// reach is the distance at which neighbours are 1/e alike.
	reach = 2
)

// addPrior adds a term's belief to the matrix of all, in which its weights begin at first. Size is the usual one
// of their gradients.
func addPrior(all *mat.SymDense, first int, term weights.Term, size, caution float64) error {
	n, each := len(term.Weights), 1
	if term.Paired {
		each = 2
	}
	covariance := mat.NewSymDense(n, nil)
	for i := range n {
		for j := i; j < n; j += each { // the opening's weights say nothing of the ending's
			covariance.SetSym(i, j, together+alike*math.Exp(-distance(i/each, j/each, n/each)/reach))
		}
		covariance.SetSym(i, i, together+alike+alone)
	}
	var factors mat.Cholesky
	var precision mat.SymDense
	if !factors.Factorize(covariance) || factors.InverseTo(&precision) != nil {
		return errors.New("the tuner's prior is singular")
	}
	for i := range n {
		for j := i; j < n; j++ {
			all.SetSym(first+i, first+j, precision.At(i, j)*size*size*caution)
		}
	}
	return nil
}

// distance returns how far apart two places in an array are. One of 64 is a board, whose two wings are alike.
func distance(i, j, length int) float64 {
	if length != 64 {
		return math.Abs(float64(i - j))
	}
	file := func(square int) int { return min(square%8, 7-square%8) }
	wings := float64((i ^ j) >> 2 & 1)
	return math.Abs(float64(file(i)-file(j))) + math.Abs(float64(i/8-j/8)) + wings/2
}
