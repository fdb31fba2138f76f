// Package version names this build of Careen.
package version

import "runtime/debug"

// commit is set by the Makefile, through the linker.
var commit string

// Name returns the engine's name with its version.
func Name() string { return "Careen " + String() }

// String returns the commit that the program was built from, or "dev" if that is not known.
func String() string {
	if commit != "" {
		return commit
	}
	// A plain `go build` in a clone notes it too.
	name, dirty := "dev", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				name = s.Value[:min(len(s.Value), 7)]
			} else if s.Key == "vcs.modified" && s.Value == "true" {
				dirty = "-dirty"
			}
		}
	}
	return name + dirty
}
