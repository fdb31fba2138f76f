// Package version names this build of Careen.
package version

// commit is set by the Makefile, through the linker.
var commit string

// String returns the commit that the program was built from, or "dev" if that is not known.
func String() string {
	if commit == "" {
		return "dev"
	}
	return commit
}
