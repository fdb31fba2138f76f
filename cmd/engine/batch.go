package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"careen/internal/format/record"
)

// open opens a file that the user has named, or standard input for "-".
func (e *env) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(e.in), nil
	}
	return os.Open(name)
}

// batch works through the entries of a file. One that is bad is reported, and the rest go on.
type batch[Result fmt.Stringer] struct {
	*env
	name   string
	asJSON bool
	// results are kept for JSON. Otherwise each is printed as it comes.
	results []Result
	bad     int
}

func newBatch[Result fmt.Stringer](e *env, name string, flag jsonFlag) *batch[Result] {
	return &batch[Result]{env: e, name: name, asJSON: flag.JSON, results: []Result{}}
}

func (b *batch[Result]) add(result Result) {
	if b.asJSON {
		b.results = append(b.results, result)
	} else {
		fmt.Fprintln(b.out, result)
	}
}

func (b *batch[Result]) reject(err error) {
	if b.ctx.Err() == nil {
		b.bad++
		fmt.Fprintf(b.log, "careen: %s: %v\n", b.name, err)
	}
}

// eachPosition calls work for each line of an EPD file. It fails if there is none.
func (b *batch[Result]) eachPosition(r io.Reader, work func(record.EPD) (Result, error)) error {
	for position, err := range record.ScanEPD(r) {
		if b.ctx.Err() != nil {
			break
		}
		if position.Line == 0 {
			return fmt.Errorf("%s: %w", b.name, err)
		}
		if err != nil {
			b.reject(err)
		} else if result, err := work(position); err != nil {
			b.reject(fmt.Errorf("line %d: %w", position.Line, err))
		} else {
			b.add(result)
		}
	}
	return nil
}

// finish prints the summary, or its figures with the results under a key. It fails if anything was left out.
func (b *batch[Result]) finish(summary, key string, figures map[string]any) error {
	figures[key], figures["unread"] = b.results, b.bad
	if !b.asJSON {
		fmt.Fprintln(b.out, summary)
	} else if err := b.printJSON(figures); err != nil {
		return err
	}
	if b.bad > 0 {
		return fmt.Errorf("%s: entries that could not be read: %d", b.name, b.bad)
	}
	return context.Cause(b.ctx)
}
