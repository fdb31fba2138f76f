package cluster

import (
	"context"
	"errors"
	"slices"

	"github.com/nats-io/nats.go/jetstream"
)

// The room that a run asks for where an account must name a limit, and the least that it makes do with.
const (
	queueBytes = 64 << 20
	filesBytes = 256 << 20
	leastBytes = 1 << 20
)

// The codes of the server's errors.
const (
	codeNoPeers          = 10005
	codeUnavailable      = 10008
	codeNoResources      = 10023
	codeNoStorage        = 10047
	codeNotClustered     = 10074
	codeMaxBytesRequired = 10113
	codeStreamOffline    = 10118
	codeNoTier           = 10120
	codeMaxBytesExceeded = 10122
)

func hasCode(err error, codes ...jetstream.ErrorCode) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && slices.Contains(codes, refusal.ErrorCode)
}

// makeStorage returns the run's stream, and makes it and the object store if they are missing.
func (c *Coordinator) makeStorage(ctx context.Context) (jetstream.Stream, error) {
	r := c.run()
	stream, err := c.js.Stream(ctx, r.stream())
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		err = c.fit(queueBytes, func(replicas int, bytes int64) (err error) {
			stream, err = c.js.CreateStream(ctx, jetstream.StreamConfig{
				Name: r.stream(), Subjects: []string{r.jobs(), r.results()}, Retention: jetstream.WorkQueuePolicy,
				Storage: jetstream.FileStorage, Replicas: replicas, MaxBytes: bytes, Discard: jetstream.DiscardNew,
			})
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	if _, err = c.js.ObjectStore(ctx, r.stream()); errors.Is(err, jetstream.ErrBucketNotFound) {
		err = c.fit(filesBytes, func(replicas int, bytes int64) error {
			_, err := c.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: r.stream(), Replicas: replicas, MaxBytes: bytes})
			return err
		})
	}
	return stream, err
}

// fit creates storage on three servers if there are so many, so that a run outlasts any one. It names a limit only to
// an account that wants one, and lowers that until it is granted.
func (c *Coordinator) fit(most int64, create func(replicas int, bytes int64) error) (err error) {
	noRoom := func() bool {
		return hasCode(err, codeNoPeers, codeNoResources, codeNoStorage, codeMaxBytesExceeded)
	}
	for _, replicas := range []int{3, 1} {
		if err = create(replicas, 0); hasCode(err, codeMaxBytesRequired) {
			for bytes := most; bytes >= leastBytes; bytes /= 4 {
				if err = create(replicas, bytes); !noRoom() {
					break
				}
			}
		}
		if !noRoom() && !hasCode(err, codeNotClustered, codeNoTier) {
			break
		}
	}
	return err
}
