package weights

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"careen/internal/format/plaintext"
)

const (
	format  = "careen weights"
	version = 1
	// Largest bounds a weight either way, so that no sum of them overflows.
	Largest = 30000
)

// Encode returns a file with all the terms of a struct. It is JSON, with a line for each.
func Encode(weights any) []byte {
	file := fmt.Appendf(nil, "{\"format\": %q, \"version\": %d, \"terms\": {", format, version)
	for _, term := range Terms(weights) {
		values := make([]int, len(term.Weights))
		for i, w := range term.Weights {
			values[i] = w.Value()
		}
		list, _ := json.Marshal(values) // whole numbers never fail
		file = fmt.Appendf(file, "\n%q: %s,", term.Name, list)
	}
	return append(bytes.TrimSuffix(file, []byte(",")), "\n}}\n"...)
}

// ErrForeign is the error for a file that holds something else.
var ErrForeign = errors.New("it is not a file of Careen's weights")

// Decode sets the terms that a file has, and leaves the others. After an error the struct is of no use.
func Decode(file []byte, weights any) error {
	var content struct {
		Format  string
		Version int
		Terms   map[string][]*float64
	}
	file, _ = plaintext.UTF8.ReadAll(bytes.NewReader(file)) // Other bytes spoil a name or the JSON, and fail below.
	if !bytes.Contains(file, []byte(format)) {
		return ErrForeign
	}
	switch err := plaintext.UnmarshalJSON(file, &content); {
	case err == nil && content.Format != format:
		return ErrForeign
	case err != nil:
		return fmt.Errorf("its weights are damaged: %w", err)
	case content.Version != version:
		return fmt.Errorf("its format has version %d, and this program reads version %d", content.Version, version)
	case content.Terms == nil:
		return errors.New(`it has no "terms"`)
	}
	for _, term := range Terms(weights) {
		values, ok := content.Terms[term.Name]
		key := []byte(strconv.Quote(term.Name))
		if first, last := bytes.Index(file, key), bytes.LastIndex(file, key); first != last || first >= 0 && !ok {
			return fmt.Errorf(`line %d: term %s is given twice, or outside "terms"`, 1+bytes.Count(file[:last], []byte("\n")), key)
		}
		if ok {
			if err := term.set(values); err != nil {
				return fmt.Errorf("term %q: %w", term.Name, err)
			}
			delete(content.Terms, term.Name)
		}
	}
	if len(content.Terms) > 0 {
		return fmt.Errorf("it is for another game: this one has no term %q", slices.Min(slices.Collect(maps.Keys(content.Terms))))
	}
	return nil
}

func (t Term) set(values []*float64) error {
	if len(values) != len(t.Weights) {
		return fmt.Errorf("it has %d numbers, and needs %d", len(values), len(t.Weights))
	}
	for i, w := range t.Weights {
		if values[i] == nil {
			return fmt.Errorf("its number %d is null", i+1)
		}
		value := *values[i]
		if value < -Largest || value > Largest || value != math.Trunc(value) {
			return fmt.Errorf("%v is not a whole number from %d to %d", value, -Largest, Largest)
		}
		w.Add(int(value) - w.Value())
	}
	return nil
}
