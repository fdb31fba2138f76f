package layout

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"careen/internal/rules/common"
	"careen/internal/testing/need"
)

// TestAMisspeltRuleDoesNotCompile renames each method of each game that a contract names, one at a time.
func TestAMisspeltRuleDoesNotCompile(t *testing.T) {
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Export}}", "./internal/rules/...")
	list.Dir = need.Root(t)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	compiled := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "\t")
		compiled[path] = file
	}
	positions, renamed := token.NewFileSet(), 0
	checker := types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })}
	dirs, _ := filepath.Glob(filepath.Join(list.Dir, "internal", "rules", "*"))
	for _, dir := range dirs {
		if filepath.Base(dir) == "common" {
			continue // it has the defaults, and no game
		}
		files := parseSource(t, positions, dir)
		if _, err := checker.Check(dir, positions, files, nil); err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			for _, decl := range file.Decls {
				method, ok := decl.(*ast.FuncDecl)
				if !ok || method.Recv == nil || !isRule(method.Name.Name) {
					continue
				}
				name := method.Name.Name
				method.Name.Name, renamed = name+"e", renamed+1
				if _, err := checker.Check(dir, positions, files, nil); err == nil {
					t.Errorf("%v: %s may be misspelt; see common.Own", positions.Position(method.Pos()), name)
				}
				method.Name.Name = name
			}
		}
	}
	if renamed < 150 {
		t.Errorf("only %d methods were renamed", renamed)
	}
	t.Log(renamed, "methods")
}

func isRule(name string) bool {
	_, ok := reflect.TypeFor[common.Dealer]().MethodByName(name)
	return ok
}

func parseSource(t *testing.T, positions *token.FileSet, dir string) (files []*ast.File) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") {
			file, err := parser.ParseFile(positions, path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
	}
	return files
}
