package data_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"testing"

	"careen/game"
	"careen/internal/learn/data"
	"careen/variant"
)

// FuzzSelfPlay damages what lies inside the compression. A file is refused, or replays to samples that are in range.
func FuzzSelfPlay(f *testing.F) {
	for _, name := range []string{"marseillais", "fallingoff", "jobs", "cvindex", "pieceloans", "republics"} {
		file, err := os.ReadFile(data.Path("testdata/version1/"+name, 0))
		if err != nil {
			f.Fatal(err)
		}
		unzipped, err := gzip.NewReader(bytes.NewReader(file))
		if err == nil {
			file, err = io.ReadAll(unzipped)
		}
		if err != nil {
			f.Fatal(err)
		}
		f.Add(file)
	}
	table, dir := variant.Table(), f.TempDir()
	zipper, _ := gzip.NewWriterLevel(nil, gzip.NoCompression)
	f.Fuzz(func(t *testing.T, content []byte) {
		var file bytes.Buffer
		zipper.Reset(&file)
		if _, err := zipper.Write(content); err != nil || zipper.Close() != nil {
			t.Fatal("it cannot be compressed: ", err)
		}
		if err := os.WriteFile(data.Path(dir, 0), file.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
		batch, err := data.Decode(&file)
		if err != nil {
			return
		}
		v, err := table.Find(batch.Settings.Variant)
		if err != nil {
			return
		}
		rules, _ := v.Rules("")
		source := data.Source{Dirs: []string{dir}, Evaluation: v.Evaluations[0], Rules: rules, Games: table}
		_ = source.Samples(t.Context(), func(s data.Sample) { // An illegal action is refused here.
			if score := game.Score(s.Score); max(score, -score) > game.MaxEval || s.Node.Outcome().Over() {
				t.Errorf("%s is a sample with the score %d", s.Node.FEN(), score)
			}
		})
	})
}
