package player

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"
)

// Protocol is the language that an engine speaks.
type Protocol string

// The protocols.
const (
	UCI    Protocol = "uci"
	XBoard Protocol = "xboard"
	// Builtin is none: the runner calls Careen's search itself.
	Builtin Protocol = "builtin"
)

// Self is the command that stands for the running program.
const Self = "careen"

// Spec says how to start an engine and how it is to play.
type Spec struct {
	// Name is what the records call it. Probe asks the engine for one if it is empty.
	Name string `json:"name"`
	// Command is the program and its arguments. No shell sees them.
	Command []string `json:"command"`
	// Dir is the folder to run it in.
	Dir string `json:"dir,omitempty"`
	// Protocol is found by Probe if it is empty.
	Protocol Protocol `json:"protocol"`
	// Options are set in order.
	Options []Option `json:"options,omitempty"`
	Limit   Limit    `json:"limit"`

	// Digest is the SHA-256 of the program's file, which Probe works out if it is empty.
	Digest string `json:"sha256"`
	// EditOnly is set by Probe for an engine that can be given only the positions that are Editable.
	EditOnly bool `json:"-"`
}

// Careen returns the spec of the running program.
func Careen(limit Limit) Spec { return Spec{Command: []string{Self}, Limit: limit} }

// IsSelf reports whether the engine is the running program, with no argument.
func (s Spec) IsSelf() bool { return slices.Equal(s.Command, []string{Self}) }

// Settings returns the limit and the options, for people.
func (s Spec) Settings() string {
	text := s.Limit.String()
	for _, option := range s.Options {
		text += " " + option.String()
	}
	return text
}

// AnyTimed reports whether the speed of the machine matters to some engine's limit.
func AnyTimed(engines []Spec) bool {
	return slices.ContainsFunc(engines, func(s Spec) bool { return s.Limit.Timed() })
}

// Option is a value for one of an engine's own options.
type Option struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (o Option) String() string { return o.Name + "=" + o.Value }

// setting tells "name=value" from a program's argument.
var setting = regexp.MustCompile(`(?s)^(?i:(option)\.([^=]+)|([a-z]+))=(.*)$`)

// With returns s changed by a text such as "gnuchess --uci name=GNU option.Hash=64 tc=5+0.05", whose words are
// quoted as in a shell. The words that are no setting replace the command, and any limit replaces the whole limit.
func (s Spec) With(text string) (Spec, error) {
	words, err := splitWords(text)
	if err != nil {
		return Spec{}, err
	}
	old := s
	s.Command, s.Limit, s.Options = nil, Limit{}, slices.Clone(s.Options)
	for _, word := range words {
		switch parts := setting.FindStringSubmatch(word); {
		case strings.ContainsAny(word, "\r\n"):
			return Spec{}, fmt.Errorf("%q holds a line break", word)
		case parts == nil:
			s.Command = append(s.Command, word)
		case parts[1] != "":
			s.Options = slices.DeleteFunc(s.Options, func(o Option) bool { return strings.EqualFold(o.Name, parts[2]) })
			s.Options = append(s.Options, Option{parts[2], parts[4]})
		default:
			if err := s.set(parts[3], parts[4]); err != nil {
				return Spec{}, fmt.Errorf("%s: %w", word, err)
			}
		}
	}
	if s.Command == nil {
		s.Command = old.Command
	}
	if s.Limit == (Limit{}) {
		s.Limit = old.Limit
	}
	return s, nil
}

func splitWords(text string) ([]string, error) {
	if info, err := os.Stat(text); err == nil && !info.IsDir() {
		return []string{text}, nil // A bare path needs no quotes.
	}
	if runtime.GOOS == "windows" {
		text = strings.ReplaceAll(text, `\`, "/")
	}
	return shellquote.Split(text)
}

func (s *Spec) set(name, value string) (err error) {
	switch name {
	case "cmd":
		s.Command = slices.Insert(s.Command, 0, value)
	case "arg":
		s.Command = append(s.Command, value)
	case "name":
		s.Name = value
	case "dir":
		s.Dir = value
	case "proto":
		if s.Protocol = Protocol(strings.ToLower(value)); !slices.Contains([]Protocol{UCI, XBoard, Builtin}, s.Protocol) {
			err = errors.New("the protocols are uci, xboard and builtin")
		}
	case "tc":
		err = s.Limit.Clock.UnmarshalText([]byte(value))
	case "movetime":
		err = s.Limit.MoveTime.UnmarshalText([]byte(value))
	case "nodes":
		s.Limit.Nodes, err = positive[uint64](value)
	case "depth":
		s.Limit.Depth, err = positive[int](value)
	default:
		err = errors.New("the settings are cmd, arg, name, dir, proto, tc, movetime, nodes, depth and option.NAME")
	}
	return err
}

func positive[N int | uint64](text string) (N, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n <= 0 {
		return 0, errors.New("it must be a whole number above 0")
	}
	return N(n), nil
}

// option returns the value that the spec gives an option.
func (s Spec) option(name string) (value string, given bool) {
	for _, o := range s.Options {
		if strings.EqualFold(o.Name, name) {
			return o.Value, true
		}
	}
	return "", false
}
