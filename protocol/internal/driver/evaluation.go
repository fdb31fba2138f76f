package driver

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"careen/game"
	"careen/internal/sys/files"
)

// evaluationOption takes the evaluations of every game, since a GUI may set it before it names the game.
func (d *Driver) evaluationOption() Option {
	names := []string{game.DefaultEvaluation}
	for _, v := range d.Games {
		for _, e := range v.Evaluations {
			if !slices.Contains(names, e.Name) {
				names = append(names, e.Name)
			}
		}
	}
	return Option{Name: "Evaluation", Kind: Combo, Default: names[0], Choices: names, Set: func(value string) error {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, value) }) {
			return fmt.Errorf("%q is not one of %s", value, strings.Join(names, ", "))
		}
		d.wanted.subject.evaluation = value
		return nil
	}}
}

// setEvalFile takes a file that some game can use, since a GUI may set it before it names the game.
func (d *Driver) setEvalFile(path string) error {
	if path == "" {
		d.wanted.subject.file = nil
		return nil
	}
	file, err := files.ReadEvalFile(path)
	if err != nil {
		return err
	}
	_, err = file.Load(d.Rules.Variant)
	if err != nil && !slices.ContainsFunc(d.Games, func(v *game.Variant) bool { _, err := file.Load(v); return err == nil }) {
		return err
	}
	d.wanted.subject.file = file
	return nil
}

// chooseEvaluation loads the one that is wanted, or else the game's default.
func (d *Driver) chooseEvaluation() {
	v, wanted := d.Rules.Variant, d.wanted.subject
	if wanted.file != nil {
		d.evaluation, d.objection = wanted.file.Load(v)
	} else {
		d.evaluation, d.objection = v.Evaluation(wanted.evaluation)
	}
	if d.objection != nil {
		d.evaluation = v.Evaluations[0]
		d.objection = fmt.Errorf("%w, and plays with %s", d.objection, d.evaluation.Name)
	} else if v.Warning != "" {
		d.objection = errors.New(v.Warning)
	}
	d.evaluation.Node(d.Position.Clone()) // a built-in one loads at its first use, which should not be on the clock
}

// prepare readies the engine for a search of the game in hand, and returns the evaluation to use.
func (d *Driver) prepare() game.Evaluation {
	d.Ready()
	d.check(d.objection)
	d.objection = nil
	return d.evaluation
}
