package cluster

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"

	"careen/internal/arena/match"
	"careen/internal/learn/data"
	"careen/internal/learn/selfplay"
)

// itemPlayer plays work items on one core.
type itemPlayer interface {
	// play returns the content of a work item's result. Speed is the job's.
	play(c *client, item workItem, speed float64) ([]byte, error)
	// rest frees what it keeps from one to the next.
	rest()
}

// localPlayer plays them as a run with no cluster does.
type localPlayer struct {
	*service
	// client is whose work items it has played since its rest. Engines live no longer than their run.
	client   *client
	referee  *match.Worker
	selfPlay *selfplay.Player
	// files has the paths of those that it has downloaded. They lie in folder, as does whatever
	// engines write.
	files  map[string]bool
	folder string
}

func (s *service) newLocalPlayer() itemPlayer {
	return &localPlayer{service: s, referee: match.NewWorker(s.Table)}
}

func (l *localPlayer) rest() {
	l.referee.Close()
	if l.folder != "" {
		_ = os.RemoveAll(l.folder) // the worker tries again at its end
	}
	l.client, l.selfPlay, l.files, l.folder = nil, nil, nil, ""
}

func (l *localPlayer) play(c *client, item workItem, speed float64) (content []byte, err error) {
	if c != l.client {
		l.rest()
		if l.folder, err = os.MkdirTemp(l.dir, ""); err != nil {
			return nil, err
		}
		l.client, l.files = c, map[string]bool{}
	}
	switch {
	case item.Task != nil:
		return l.playGame(*item.Task, speed)
	case item.SelfPlay != nil:
		return l.playBatch(*item.SelfPlay)
	}
	return nil, errors.New("the job asks for nothing")
}

// playGame gives a slower machine more time, and reports the times as the coordinator's machine would have taken.
func (l *localPlayer) playGame(task match.Task, speed float64) (content []byte, err error) {
	seats, factor := task.Job.Seats, 1.0
	if speed > 0 {
		factor = speed / l.speed
	}
	if err := task.Plan.Check(); err != nil || min(seats[0], seats[1]) < 0 || max(seats[0], seats[1]) >= len(task.Plan.Engines) {
		return nil, errors.Join(errors.New("the job is not one of a match"), err)
	}
	task.Plan.Engines = slices.Clone(task.Plan.Engines)
	for i, spec := range task.Plan.Engines {
		spec.Limit = scaled(spec.Limit, factor)
		if task.Plan.Engines[i], err = adopt(spec, l.Engines, l.folder, l.download); err != nil {
			return nil, err
		}
	}
	g, err := l.referee.Play(l.client.life, task)
	if err != nil {
		return nil, err
	}
	for i, turn := range g.Turns {
		g.Turns[i].Milliseconds = int64(math.Round(float64(turn.Milliseconds) / factor))
	}
	return encode(g), nil
}

func (l *localPlayer) playBatch(b batch) (content []byte, err error) {
	if l.selfPlay == nil || l.selfPlay.Settings != b.Settings {
		order := selfplay.Order{Settings: b.Settings}
		if b.Settings.Weights != "" {
			if order.File, err = l.get(b.Settings.Weights); err != nil {
				return nil, err
			}
		}
		if l.selfPlay, err = order.Player(l.Table); err != nil {
			return nil, err
		}
	}
	var played *data.Batch
	if played, err = l.selfPlay.Batch(l.client.life, b.Number); err != nil {
		return nil, err
	}
	return played.Encode()
}

// get returns a file of the run. If that fails, the fault is the server's, not this worker's.
func (l *localPlayer) get(hash string) ([]byte, error) {
	content, err := l.getFile(l.client.life, l.client.Run, hash)
	if err != nil {
		return nil, spoilt{err}
	}
	return content, nil
}

func (l *localPlayer) download(hash, name string) (string, error) {
	path := filepath.Join(l.folder, hash, name)
	if l.files[path] {
		return path, nil
	}
	content, err := l.get(hash)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		err = os.WriteFile(path, content, 0o444)
	}
	l.files[path] = err == nil
	return path, err
}
