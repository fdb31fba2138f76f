package cluster

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	"careen/internal/arena/match"
	"careen/internal/learn/data"
)

// run is the id of one, from which all its names on the server follow.
type run string

const (
	streamPrefix = "careen-"
	// announcements is where coordinators tell of their runs.
	announcements = "careen.runs"
	// The consumers of a run's stream.
	jobConsumer    = "workers"
	resultConsumer = "coordinator"
)

func (r run) stream() string   { return streamPrefix + string(r) }
func (r run) jobs() string     { return "careen." + string(r) + ".jobs" }
func (r run) results() string  { return "careen." + string(r) + ".results" }
func (r run) statuses() string { return "careen." + string(r) + ".status" }

// announcement and status are how versions find out that they differ, so they may gain fields but never change.
type (
	announcement struct {
		Run     run    `json:"run"`
		Version string `json:"version"`
		// Life differs each time that a coordinator is started.
		Life string `json:"life"`
		// Patience is the time within which a worker must say that it is still at a job.
		Patience time.Duration `json:"patience"`
		Ended    bool          `json:"ended,omitzero"`
	}
	status struct {
		Worker string `json:"worker"`
		Cores  int    `json:"cores"`
		// Speed is in nodes a second on each core.
		Speed float64 `json:"speed"`
		// Refusal says why the worker plays no job of this run.
		Refusal string `json:"refusal,omitempty"`
	}
)

// job is work that one core takes at a time.
type job struct {
	Items []workItem `json:"pieces"`
	// Speed is the coordinator's, at which clocks run as written. It is 0 if no clock is used.
	Speed float64 `json:"speed,omitzero"`
	// Failures counts the tries that came to nothing before this message, and Trouble is the last known reason.
	Failures int    `json:"failures,omitzero"`
	Trouble  string `json:"trouble,omitempty"`
}

// workItem is a game of a match, or a batch of self-play.
type workItem struct {
	Key      string      `json:"key"`
	Task     *match.Task `json:"task,omitempty"`
	SelfPlay *batch      `json:"selfPlay,omitempty"`
}

type batch struct {
	Settings data.Settings `json:"settings"`
	Number   int           `json:"number"`
}

func (item workItem) keyed() workItem {
	item.Key = hash(encode(item))[:32]
	return item
}

func (item workItem) String() string {
	if item.Task != nil {
		return fmt.Sprint("game ", item.Task.Job.Number)
	}
	return fmt.Sprint("batch ", item.SelfPlay.Number)
}

// result answers a work item, with one of its last three fields.
type result struct {
	Key    string `json:"key"`
	Worker string `json:"worker"`
	// Inline is a match.Game. Object names the file that holds a large one, or a batch.
	Inline json.RawMessage `json:"inline,omitempty"`
	Object string          `json:"object,omitempty"`
	// GivenUp says why nobody will play it.
	GivenUp string `json:"givenUp,omitempty"`
}

// encode is for the types of this file, which cannot fail.
func encode(message any) []byte {
	content, _ := json.Marshal(message)
	return content
}

func hash(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
