package cluster

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"careen/internal/arena/match/player"
)

// An engine travels as a spec with no command: in its place is the program's bare name, and Digest is the hash of
// the program with its arguments. An option that names a file has filePrefix, the file's hash, a slash and its
// bare name for its value: an engine may tell by the name what a file is for.
const filePrefix = "sha256:"

// plain matches the names and values of options that can be no path, and so cannot make an engine read or write
// outside the empty folder in which it runs.
var plain = regexp.MustCompile(`^(?:[\w =+,-]|\d\.\d)*$`)

var fileHash = regexp.MustCompile(`^` + filePrefix + `([0-9a-f]{64})/([^/\\:\pC]*[^/\\:\pC.])$`)

// forFolders matches the names of options whose value, if there is such a folder, means that folder.
var forFolders = regexp.MustCompile(`(?i)path|dir|folder`)

// identity returns the name and the hash by which an engine travels. The spec must have its Digest.
func identity(s player.Spec) (name, digest string) {
	if s.IsSelf() {
		return player.Self, "" // the version of the run vouches for it
	}
	return filepath.Base(s.Command[0]), hash(encode(append([]string{s.Digest}, s.Command[1:]...)))
}

// export returns a spec as it travels. It hands upload the files that the options name.
func export(s player.Spec, upload func(path string) (hash string, err error)) (player.Spec, error) {
	name, digest := identity(s)
	dir := s.Dir
	s.Command, s.Digest, s.Dir, s.Options = []string{name}, digest, "", slices.Clone(s.Options)
	for i, o := range s.Options {
		path := o.Value
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() {
			hash, err := upload(path)
			if err != nil {
				return s, err
			}
			s.Options[i].Value = filePrefix + hash + "/" + filepath.Base(path)
			if !fileHash.MatchString(s.Options[i].Value) {
				return s, fmt.Errorf("%s: option %v: not every worker could store a file of that name; rename it", s.Name, o)
			}
		} else if !plain.MatchString(o.Name+" "+o.Value) || err == nil && o.Value != "" && forFolders.MatchString(o.Name) {
			return s, fmt.Errorf("%s: option %v is neither a file nor plain words, so no worker would take it; give it in each worker's --engine", s.Name, o)
		}
	}
	return s, nil
}

// refusal is why a worker cannot take the jobs of a run. It is no fault of the jobs.
type refusal struct{ error }

// adopt turns a spec that has travelled into one that runs here: Careen, or one of the listed engines. Download
// returns the path of a file, and dir is an empty folder.
func adopt(s player.Spec, listed []player.Spec, dir string, download func(hash, name string) (string, error)) (player.Spec, error) {
	own, err := find(s, listed)
	if err != nil {
		return s, refusal{err}
	}
	options := slices.Clone(own.Options)
	for _, o := range s.Options {
		if file := fileHash.FindStringSubmatch(o.Value); file != nil && plain.MatchString(o.Name) {
			if o.Value, err = download(file[1], file[2]); err != nil {
				return s, err
			}
		} else if !plain.MatchString(o.Name + " " + o.Value) {
			return s, refusal{fmt.Errorf("the option %q could name a file of the worker's", o)}
		}
		options = append(options, o)
	}
	if s.Command, s.Dir, s.Options = own.Command, own.Dir, options; s.Dir == "" {
		s.Dir = dir
	}
	return s, nil
}

func find(wanted player.Spec, listed []player.Spec) (player.Spec, error) {
	if wanted.IsSelf() && wanted.Digest == "" {
		return player.Careen(player.Limit{}), nil
	}
	wantedName := strings.Join(wanted.Command, " ")
	err := fmt.Errorf("it has no engine %q; its owner can list one with --engine", wantedName)
	for _, s := range listed {
		if name, digest := identity(s); digest == wanted.Digest {
			return s, nil
		} else if name == wantedName {
			err = fmt.Errorf("its %q is another program, or has other arguments: the hash is %.12s, not %.12s", name, digest, wanted.Digest)
		}
	}
	return player.Spec{}, err
}
