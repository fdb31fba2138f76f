package cluster

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// roster is what a coordinator knows of its workers.
type roster struct {
	mu      sync.Mutex
	workers map[string]*member
}

type member struct {
	status
	joined, heard time.Time
	games         int
}

// maxCores bounds what one worker can claim.
const maxCores = 1024

// hear notes a worker's status, and returns what is news in it.
func (r *roster) hear(s status) (news string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.member(s.Worker)
	if s.Refusal != "" && s.Refusal != m.Refusal {
		news = fmt.Sprintf("worker %q is refused: %s", s.Worker, printable(s.Refusal))
	}
	m.status, m.heard = s, time.Now()
	return news
}

func (r *roster) member(name string) *member {
	if r.workers == nil {
		r.workers = map[string]*member{}
	}
	if r.workers[name] == nil {
		r.workers[name] = &member{joined: time.Now()}
	}
	return r.workers[name]
}

func (r *roster) credit(worker string, games int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.member(worker)
	m.games, m.heard = m.games+games, time.Now()
}

func (m *member) working() bool { return m.Refusal == "" && time.Since(m.heard) < silence }

// cores counts those of the workers that are there.
func (r *roster) cores() (sum int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, m := range r.workers {
		if m.working() {
			sum += min(max(m.Cores, 0), maxCores)
		}
	}
	return sum
}

// lines has one for each worker that was not refused.
func (r *roster) lines() (lines []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(r.workers)) {
		m := r.workers[name]
		line := fmt.Sprintf("worker %q: cores %d at %.0f nodes a second, %d games, %.2f a second",
			name, m.Cores, m.Speed, m.games, float64(m.games)/max(m.heard.Sub(m.joined), pause).Seconds())
		if m.working() {
			lines = append(lines, line)
		} else if m.games > 0 {
			lines = append(lines, line+", gone")
		}
	}
	return lines
}

// printable keeps another machine's text from steering the terminal.
func printable(text string) string {
	quoted := fmt.Sprintf("%q", text)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}
