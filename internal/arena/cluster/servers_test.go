//go:build unix

package cluster

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"careen/internal/testing/need"
)

func (p *process) signal(s syscall.Signal) {
	if err := p.cmd.Process.Signal(s); err != nil {
		p.t.Fatal(err)
	}
}

func config(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "server.conf")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

const busyGames = 120

// busyMatch returns a match that is under way.
func busyMatch(t *testing.T, url, dir string) *process {
	coordinator := careen(t, quick+"--games %d --out %s --cluster %s --cluster-patience 3s", busyGames, dir, url)
	await(t, "some games", func() bool { return len(journal(t, dir)) > 8 || coordinator.ended() })
	return coordinator
}

func finishes(t *testing.T, coordinator *process, dir string) {
	t.Helper()
	here := t.TempDir()
	coordinator.exits(0)
	careen(t, quick+"--games %d --out %s", busyGames, here).exits(0)
	sameGames(t, dir, here)
}

func TestARunWaitsForAStoppedServer(t *testing.T) {
	t.Parallel()
	s, dir := newServer(t, "-js"), t.TempDir()
	worker := s.worker("")
	coordinator := busyMatch(t, s.url, dir)
	s.signal(syscall.SIGSTOP)
	began := time.Now()
	await(t, "a word of it", func() bool {
		return strings.Contains(coordinator.log.String(), "is gone") || coordinator.ended() || time.Since(began) > time.Minute
	})
	if coordinator.ended() || time.Since(began) > time.Minute {
		t.Fatal("the run does not wait, or does not say so")
	}
	worker.says("is gone")
	s.signal(syscall.SIGCONT)
	finishes(t, coordinator, dir)
}

func TestARunOutlastsTheHolderOfItsStream(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			routes := []string{"nats://127.0.0.1:" + freePort(t), "nats://127.0.0.1:" + freePort(t), "nats://127.0.0.1:" + freePort(t)}
			servers, urls, dir := map[string]*server{}, []string{}, t.TempDir()
			for i, route := range routes {
				s := newServer(t, "-js", "-n", fmt.Sprint(i), "--cluster_name", "three", "--cluster", route, "--routes", strings.Join(routes, ","))
				servers[fmt.Sprint(i)], urls = s, append(urls, s.url)
			}
			for _, s := range servers {
				s.says("metadata leader")
			}
			url := strings.Join(urls, ",")
			careen(t, "worker --concurrency 1 --cluster %s", url).says("has joined")
			coordinator := busyMatch(t, url, dir)
			r, _ := runOf(dir)
			stream, err := servers["0"].link().js.Stream(t.Context(), r.stream())
			if err != nil || coordinator.ended() {
				t.Fatal("the match is not under way: ", err)
			}
			servers[stream.CachedInfo().Cluster.Leader].signal(signal)
			finishes(t, coordinator, dir)
		})
	}
}

func TestAnAccountThatWantsLimits(t *testing.T) {
	for _, limits := range []string{"", "max_file: 40MB", "disk_max_stream_bytes: 5MB"} {
		s := newServer(t, "-js", "-c", config(t, fmt.Sprintf(
			"accounts: {A: {users: [{user: ann}], jetstream: {max_bytes_required: true\n%s\n}}}\nno_auth_user: ann\n", limits)))
		s.worker("")
		careen(t, quick+"--games 2 --cluster %s", s.url).exits(0)
		careen(t, "train play --variant republics --games 1 --nodes 1 --out %s --cluster %s", t.TempDir(), s.url).exits(0)
	}
}

func TestAUserWhoMayNotPublishIsToldSo(t *testing.T) {
	t.Parallel()
	s := newServer(t, "-js", "-c", config(t, `authorization: {users: [{user: ann, permissions: {publish: {deny: "careen.*.jobs"}}}]}`+"\nno_auth_user: ann\n"))
	careen(t, quick+"--games 2 --cluster %s", s.url).says("Permissions Violation").exits(1)
}

func TestNoPartOfASecretIsShown(t *testing.T) {
	address := "127.0.0.1:" + freePort(t)
	for _, secret := range []string{"u:xq/zj", "u:xq,zj", "u:xq#zj", "u:xq?zj", "u:xq%zj", "u:xq zj", "u:xq@zj", "u:xq%2Fzj", "xq://zj"} {
		for _, url := range []string{"nats://%s@%s", "%s@%s", "nats://%s@%s:port", "nats://%s@%s, nats://%[1]s@%[2]s"} {
			_, err := Server{URL: fmt.Sprintf(url, secret, address)}.connect(t.Context(), func(string) {})
			if err == nil || strings.Contains(err.Error(), "xq") || strings.Contains(err.Error(), "zj") || !strings.Contains(err.Error(), address) {
				t.Errorf("%s in %s: %v", secret, url, err)
			}
		}
	}
}

func TestAFileKeepsItsName(t *testing.T) {
	s, heard := newServer(t, "-js"), filepath.Join(t.TempDir(), "heard")
	weights, err := os.ReadFile(filepath.Join(need.Root(t), "variant", "trained", "chess.json"))
	path := filepath.Join(t.TempDir(), "3check-x.nnue")
	if err != nil || os.WriteFile(path, weights, 0o666) != nil {
		t.Fatal(err)
	}
	engine := script(t, "listener", fmt.Sprintf(`[ -n "$ON_WORKER" ] && { tee -a %s | %s/careen; exit; }`, heard, bin))
	careen(t, "ON_WORKER=1 worker --concurrency 1 --engine %s --cluster %s", engine, s.url)
	careen(t, "match --games 2 --nodes 10 --max-turns 2 --engine '%s option.EvalFile=%s' --cluster %s", engine, path, s.url).exits(0)
	text, _ := os.ReadFile(heard)
	if !slices.ContainsFunc(strings.Split(string(text), "\n"), func(line string) bool {
		return strings.HasPrefix(line, "setoption name EvalFile value "+bin) && strings.HasSuffix(line, "/3check-x.nnue")
	}) {
		t.Errorf("the engine heard\n%.500s", text)
	}
}

func TestAMessageThatCannotBeReadIsReported(t *testing.T) {
	s, dir := newServer(t, "-js"), t.TempDir()
	coordinator := careen(t, quick+"--games 1000 --out %s --cluster %s", dir, s.url)
	worker, l := s.worker("").says("serving run"), s.link()
	r, _ := runOf(dir)
	for subject, reader := range map[string]*process{r.jobs(): worker, announcements: worker, r.results(): coordinator, r.statuses(): coordinator} {
		if err := l.Publish(subject, []byte("rubbish")); err != nil {
			t.Fatal(err)
		}
		reader.says("a message on " + subject + " cannot be read")
	}
}
