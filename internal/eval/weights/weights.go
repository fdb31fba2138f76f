// Package weights shows the weights of any handcrafted evaluation as named terms, to a tuner and in a file.
//
// An evaluation keeps its weights in a struct of whole numbers, [Pair]s, arrays and further structs. A field tagged
// `tune:"-"` is left out: it divides, counts or guides the search, and games say nothing of it through the score.
package weights

import (
	"fmt"
	"reflect"
)

// Term is a field that is one weight, or an innermost array of them.
type Term struct {
	Name string
	// Weights has two for each Pair: the opening's, then the ending's.
	Weights []Weight
	Paired  bool
}

// Weight is one number of a struct.
type Weight struct {
	field reflect.Value
	// unit is what the field changes by when the weight changes by one.
	unit int64
}

// Add changes the weight.
func (w Weight) Add(delta int) { w.field.SetInt(w.field.Int() + int64(delta)*w.unit) }

// Value returns the weight.
func (w Weight) Value() int {
	if w.unit > 1 {
		return Pair(w.field.Int()).opening()
	}
	return Pair(w.field.Int()).ending()
}

// Terms lists the terms of the struct that a pointer points to.
func Terms(weights any) []Term { return appendTerms(nil, "", reflect.ValueOf(weights).Elem()) }

func appendTerms(terms []Term, name string, v reflect.Value) []Term {
	switch {
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			switch {
			case field.Tag.Get("tune") == "-":
			case field.Anonymous:
				terms = appendTerms(terms, name, value)
			case name == "":
				terms = appendTerms(terms, field.Name, value)
			default:
				terms = appendTerms(terms, name+"."+field.Name, value)
			}
		}
		return terms
	case v.Kind() != reflect.Array:
		return append(terms, Term{Name: name}.with(v))
	case v.Index(0).CanInt():
		term := Term{Name: name}
		for i := range v.Len() {
			term = term.with(v.Index(i))
		}
		return append(terms, term)
	}
	for i := range v.Len() {
		terms = appendTerms(terms, fmt.Sprintf("%s[%d]", name, i), v.Index(i))
	}
	return terms
}

func (t Term) with(field reflect.Value) Term {
	if t.Paired = field.Type() == reflect.TypeFor[Pair](); t.Paired {
		t.Weights = append(t.Weights, Weight{field, int64(NewPair(1, 0))})
	}
	t.Weights = append(t.Weights, Weight{field, 1})
	return t
}
