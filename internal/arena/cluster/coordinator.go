package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"

	"careen/game"
	"careen/internal/sys/files"
)

const (
	// abandoned is how long a run whose coordinator was killed stays on the server.
	abandoned = 7 * 24 * time.Hour
	// mostWaiting is the most cores that can wait for a job of one run. The server's own limit is 512.
	mostWaiting = 1 << 16
)

// Options say how a run is coordinated.
type Options struct {
	Server Server
	// Dir is where the results are stored, if anywhere. A coordinator with the same Dir on the same machine takes
	// over the results that one before it did not live to store.
	Dir string
	// Patience is how long a worker may be silent before its job goes to another.
	Patience time.Duration
	// Log gets lines of progress, from any goroutine.
	Log func(string)
}

// Coordinator has workers play for one run. It plays one series of tasks at a time, and must be closed.
type Coordinator struct {
	Options
	*link
	table game.Table
	// announcement is the run's, but for its end.
	announcement announcement
	roster       roster
	stop         context.CancelFunc
	background   sync.WaitGroup

	// results brings those of the stream, and stopResults ends that. Both are nil until the first work.
	results     chan jetstream.Msg
	stopResults func()
	// inherited is the last message from before this coordinator, and early has such results by their keys.
	inherited uint64
	early     map[string]jetstream.Msg
	// files are the paths or contents that have been uploaded, by their hashes; speed is 0 until it is measured.
	files map[string][]byte
	speed float64
}

// Coordinate connects. It touches nothing on the server or in Dir until there is work, by when the caller holds
// that folder's lock.
func Coordinate(ctx context.Context, table game.Table, options Options) (*Coordinator, error) {
	c := &Coordinator{Options: options, table: table, early: map[string]jetstream.Msg{}, files: map[string][]byte{}, stop: func() {}}
	c.announcement = announcement{Life: nuid.Next(), Patience: options.Patience}
	var err error
	if c.announcement.Version, err = ownVersion(ctx, table); err != nil {
		return nil, err
	}
	if c.link, err = options.Server.connect(ctx, options.Log); err != nil {
		return nil, err
	}
	return c, nil
}

// runOf returns a new id, or that of the run that stores its results in a folder. Two machines may have folders of
// one name, and even one name themselves, so the folder keeps a random id. A copy of the folder is another run.
func runOf(dir string) (run, error) {
	if dir == "" {
		return run(nuid.Next()), nil
	}
	path, err := filepath.Abs(filepath.Join(dir, "cluster.id"))
	if err != nil {
		return "", err
	}
	id, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		id = []byte(nuid.Next() + "\n")
		err = files.Replace(path, id)
	}
	host, _ := os.Hostname() // without one, the id alone serves
	return run(hash(fmt.Append(id, host, path))[:22]), err
}

func (c *Coordinator) run() run { return c.announcement.Run }

// begin opens the run, unless it is open.
func (c *Coordinator) begin(ctx context.Context) (err error) {
	if c.results != nil {
		return nil
	}
	if c.announcement.Run, err = runOf(c.Dir); err != nil {
		return err
	}
	c.results, c.stopResults = make(chan jetstream.Msg), func() {}
	c.sweep(ctx)
	if err := c.open(ctx); err != nil {
		return err
	}
	if _, err := c.Subscribe(c.run().statuses(), c.hear); err != nil {
		return err
	}
	var life context.Context
	life, c.stop = context.WithCancel(context.WithoutCancel(ctx))
	c.background.Go(func() {
		for ok := true; ok; ok = sleep(life, pause) {
			if c.IsConnected() {
				_ = c.Publish(announcements, encode(c.announcement)) // the next will do as well
			}
		}
	})
	return nil
}

// open makes what the run lacks on the server, and empties its queue of jobs.
func (c *Coordinator) open(ctx context.Context) error {
	if err := c.persist(ctx, func() error { return c.tryOpen(ctx) }); err != nil {
		return fmt.Errorf("the server at %v cannot hold the run: %w", c.Server, err)
	}
	return nil
}

func (c *Coordinator) tryOpen(ctx context.Context) error {
	r := c.run()
	stream, err := c.makeStorage(ctx)
	if err != nil {
		return err
	}
	if err := stream.DeleteConsumer(ctx, jobConsumer); err != nil && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return err
	}
	if err := stream.Purge(ctx, jetstream.WithPurgeSubject(r.jobs())); err != nil {
		return err
	}
	c.inherited = stream.CachedInfo().State.LastSeq
	consumer := func(name, subject string) (jetstream.Consumer, error) {
		return stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
			Durable: name, FilterSubject: subject, AckPolicy: jetstream.AckExplicitPolicy, AckWait: c.Patience,
			MaxDeliver: -1, MaxAckPending: -1, MaxWaiting: mostWaiting,
		})
	}
	if _, err := consumer(jobConsumer, r.jobs()); err != nil {
		return err
	}
	results, err := consumer(resultConsumer, r.results())
	if err != nil {
		return err
	}
	return c.consume(results)
}

// consume passes on the results.
func (c *Coordinator) consume(results jetstream.Consumer) error {
	c.stopResults()
	stopped := make(chan struct{})
	consuming, err := results.Consume(func(m jetstream.Msg) {
		select {
		case c.results <- m:
		case <-stopped:
		}
	}, jetstream.PullMaxMessages(128), jetstream.PullExpiry(4*pause), jetstream.PullHeartbeat(2*pause))
	if err == nil {
		c.stopResults = sync.OnceFunc(func() {
			close(stopped)
			consuming.Stop()
		})
	}
	return err
}

func (c *Coordinator) hear(m *nats.Msg) {
	var s status
	if !c.decode(m.Subject, m.Data, &s) {
		return
	}
	if news := c.roster.hear(s); news != "" {
		c.Log(news)
	}
}

// sweep deletes the runs that nobody has come back for. It is a favour to the server, and may fail.
func (c *Coordinator) sweep(ctx context.Context) {
	for info := range c.js.ListStreams(ctx).Info() {
		id, ours := strings.CutPrefix(info.Config.Name, streamPrefix)
		if r := run(id); ours && len(info.Config.Subjects) == 2 && info.Config.Subjects[0] == r.jobs() &&
			time.Since(info.Created) > abandoned && time.Since(info.State.LastTime) > abandoned {
			c.delete(ctx, r)
		}
	}
}

func (c *Coordinator) delete(ctx context.Context, r run) {
	_, _ = c.js.DeleteStream(ctx, r.stream()), c.js.DeleteObjectStore(ctx, r.stream()) // what is left gets swept
}

// Close cancels the jobs that are queued or being played, and takes the run off the server.
func (c *Coordinator) Close() {
	c.stop()
	c.background.Wait()
	if c.results != nil {
		c.stopResults()
		c.showWorkers()
	}
	if c.results != nil && c.IsConnected() {
		c.announcement.Ended = true
		_ = c.Publish(announcements, encode(c.announcement)) // workers also notice the silence
		c.delete(context.Background(), c.run())
	}
	c.Conn.Close()
}

func (c *Coordinator) showWorkers() int {
	lines := c.roster.lines()
	if lines != nil {
		c.Log(strings.Join(lines, "\n"))
	}
	return len(lines)
}
