// Package report shows a lab's study: as a page with plots, as CSV, and as a table in Markdown.
package report

import (
	"errors"
	"fmt"

	"careen/game"
	"careen/internal/arena/lab"
	"careen/internal/format/gamefile"
)

// The files in a study's folder, beside the journal and any game file.
const (
	pageName  = "report.html"
	csvName   = "report.csv"
	plotName  = "score.svg"
	tableName = "report.md"
)

// Write puts a study's files into the folder. It returns the paths of the page and of any game file.
func (f Folder) Write(table game.Table, s *lab.Study) (pagePath, gamePath string, err error) {
	w, err := f.open()
	if err != nil {
		return "", "", err
	}
	var errs []error
	write := func(name string, content []byte, err error) (path string) {
		if err == nil {
			path, err = w.write(name, content)
		}
		errs = append(errs, err)
		return path
	}
	if name := GameFileName(s); name != "" {
		content, err := GameFile(s)
		gamePath = write(name, content, err)
	}
	write(tableName, []byte(Markdown(s)), nil)
	content, err := figuresCSV(s)
	write(csvName, content, err)
	content, err = page(table, s, gamePath)
	pagePath = write(pageName, content, err)
	content, err = score.plot(s.Settings)
	write(plotName, content, err)
	return pagePath, gamePath, errors.Join(errs...)
}

// GameFileName returns the name of the file for a study's fair game, or nothing if it has made none.
func GameFileName(s *lab.Study) string {
	if s.Search == nil || s.Search.Fair == nil {
		return ""
	}
	return s.Search.Fair.Name + gamefile.Extension
}

// GameFile returns the text of that file.
func GameFile(s *lab.Study) ([]byte, error) {
	winner := s.Search.Winner
	return s.Search.Fair.TOML(fmt.Sprintf("Found by careen lab --balance, with %v and seed %d.\nWhite scored %s in %d fresh games.",
		s.Conditions.Engine.Limit, s.Conditions.Seed, percent.cell(winner.FreshScore), winner.Fresh.Games()))
}
