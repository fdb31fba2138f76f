package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"careen/internal/testing/need"
)

func TestANewNameIsFollowedByASyncOfItsFolder(t *testing.T) {
	strace := need.Program(t, "strace")
	if out, err := exec.Command(strace, "careen", "--version").CombinedOutput(); err != nil && os.Getenv("CI") != "true" {
		t.Skipf("strace cannot trace here: %s", out)
	}
	for command, name := range map[string]string{
		"match --games 2 --nodes 1 --max-turns 1 --out run":            `journal\.jsonl", O_RDWR\|O_CREAT`,
		"train play --variant republics --games 1 --nodes 1 --out run": `rename.*000000\.games"`,
	} {
		cmd := exec.Command(strace, append([]string{"-fy", "-e", "trace=fsync,openat,/rename", "careen"}, strings.Fields(command)...)...)
		cmd.Dir = t.TempDir()
		calls, err := cmd.CombinedOutput()
		synced := regexp.MustCompile(name + `(?s:.*)fsync\(\d+<[^>]*` + filepath.Base(cmd.Dir) + `/run>`)
		if err != nil || !synced.Match(calls) {
			t.Errorf("%s: %v\n%s", command, err, calls)
		}
	}
}
