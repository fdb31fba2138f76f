package cluster

import (
	"errors"
	"strings"
	"testing"

	"careen/internal/arena/match/player"
)

func spec(t *testing.T, text, digest string) player.Spec {
	s, err := player.Spec{Command: []string{player.Self}, Digest: digest}.With(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNoCommandTravels(t *testing.T) {
	upload := func(string) (string, error) { return strings.Repeat("ab", 32), nil }
	sent, err := export(spec(t, "/home/ann/gnuchess --uci dir=. option.Hash=8 option.Contempt=-0.5 option.Book=../cluster/doc.go", "123"), upload)
	if text := string(encode(sent)); err != nil || strings.Contains(text, "ann") || strings.Contains(text, "--uci") || strings.Contains(text, "cluster/") {
		t.Fatalf("got %s, %v", text, err)
	}
	listed := []player.Spec{spec(t, "/usr/games/gnuchess", "123"), spec(t, "/opt/gnuchess --uci option.Tables=/opt/tables", "123")}
	got, err := adopt(sent, listed, "empty", func(hash, name string) (string, error) { return hash[:2] + "/" + name, nil })
	want := spec(t, "/opt/gnuchess --uci dir=empty option.Tables=/opt/tables option.Hash=8 option.Contempt=-0.5 option.Book=ab/doc.go", sent.Digest)
	if err != nil || string(encode(got)) != string(encode(want)) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, text := range []string{"option.Tables=/no/such/folder", "dir=.. option.SyzygyPath=cluster"} {
		if _, err := export(spec(t, text, ""), upload); err == nil {
			t.Errorf("%s: a path was sent", text)
		}
	}
}

func TestAWorkerRunsOnlyWhatIsListed(t *testing.T) {
	file := "option.Book=sha256:" + strings.Repeat("ab", 32)
	for _, text := range []string{
		file + "/..", file + "/../book", file + "/",
		"sh -c true", "careen train play", "option.Log=../log", "option.Log=/tmp/log", "option.Log=.profile", "option.Book=sha256:../book",
	} {
		if _, err := adopt(spec(t, text, ""), nil, "empty", nil); !errors.As(err, &refusal{}) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	twoLines := player.Spec{Command: []string{player.Self}, Options: []player.Option{{Name: "Hash", Value: "1\nquit"}}}
	if _, err := adopt(twoLines, nil, "empty", nil); err == nil {
		t.Error("an option of two lines was taken")
	}
}

func TestClocksAreScaled(t *testing.T) {
	for _, c := range []struct {
		limit  string
		factor float64
		want   string
	}{
		{"tc=40/10+0.1", 2, "tc=40/20+0.2"},
		{"tc=2 nodes=500", 0.25, "tc=0.5 nodes=500"},
		{"movetime=1", 0.1, "movetime=1ms"},
	} {
		if got := scaled(spec(t, c.limit, "").Limit, c.factor).String(); got != c.want {
			t.Errorf("%s times %v: got %s, want %s", c.limit, c.factor, got, c.want)
		}
	}
}
