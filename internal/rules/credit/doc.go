// Package credit is three games by João Pedro Neto: Loaning in PieceLand, where pieces are borrowed; The Interest
// of Some Pieces, where they are saved; and Zorkmiding the Board, where they buy each other's moves.
package credit
