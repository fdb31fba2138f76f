package driver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Kind is the sort of value that an option takes. Both protocols call them by these names.
type Kind string

// The kinds of option.
const (
	Spin   Kind = "spin"
	Check  Kind = "check"
	Combo  Kind = "combo"
	String Kind = "string"
	Button Kind = "button"
)

// Option is a setting that a GUI can show and change.
type Option struct {
	Name    string
	Kind    Kind
	Default string
	// Min and Max bound a Spin, and Choices are the values of a Combo.
	Min, Max int
	Choices  []string
	// Set takes a new value. After an error the old one stays.
	Set func(value string) error
}

// newSpin returns an option that takes a whole number from low to high.
func newSpin(name string, initial, low, high int, set func(int)) Option {
	return Option{Name: name, Kind: Spin, Default: strconv.Itoa(initial), Min: low, Max: high, Set: func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < low || n > high {
			return fmt.Errorf("%q is not a whole number from %d to %d", value, low, high)
		}
		set(n)
		return nil
	}}
}

// NewCheck returns an option that is off at first.
func NewCheck(name string, set func(bool) error) Option {
	return Option{Name: name, Kind: Check, Default: "false", Set: func(value string) error {
		on, err := strconv.ParseBool(strings.ToLower(value))
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", value)
		}
		return set(on)
	}}
}

// Options is a list of options.
type Options []Option

// Set gives a value to the option of that name, in any case.
func (options Options) Set(name, value string) error {
	i := slices.IndexFunc(options, func(o Option) bool { return strings.EqualFold(o.Name, name) })
	if i < 0 {
		var names []string
		for _, o := range options {
			names = append(names, o.Name)
		}
		return fmt.Errorf("unknown option %q; the options are %s", name, strings.Join(names, ", "))
	}
	if err := options[i].Set(value); err != nil {
		return fmt.Errorf("option %s: %w", options[i].Name, err)
	}
	return nil
}
