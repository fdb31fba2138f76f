package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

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

// transferTime is how long a file may take.
const transferTime = 2 * time.Minute

// withFiles does something in a run's object store.
func (l *link) withFiles(ctx context.Context, r run, use func(context.Context, jetstream.ObjectStore) error) error {
	return l.persist(ctx, func() error {
		files, err := l.js.ObjectStore(ctx, r.stream())
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, transferTime)
		defer cancel()
		return use(ctx, files)
	})
}

// putFile stores a file under its hash, and returns that.
func (l *link) putFile(ctx context.Context, r run, content []byte) (name string, err error) {
	name = hash(content)
	return name, l.withFiles(ctx, r, func(ctx context.Context, files jetstream.ObjectStore) error {
		if _, err := files.GetInfo(ctx, name); err == nil {
			return nil // to replace it would pull it from under a reader
		}
		const usualChunk = 128 << 10
		meta := jetstream.ObjectMeta{Name: name, Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(min(usualChunk, l.MaxPayload()/2))}}
		_, err := files.Put(ctx, meta, bytes.NewReader(content))
		return err
	})
}

// getFile returns the file with a hash.
func (l *link) getFile(ctx context.Context, r run, name string) (content []byte, err error) {
	err = l.withFiles(ctx, r, func(ctx context.Context, files jetstream.ObjectStore) (err error) {
		content, err = files.GetBytes(ctx, name)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("file %.12s: %w", name, err)
	}
	if got := hash(content); got != name {
		return nil, fmt.Errorf("file %.12s has been changed on the server: its hash is %.12s", name, got)
	}
	return content, nil
}

// dropFile frees a file's room sooner than the end of the run would.
func (l *link) dropFile(ctx context.Context, r run, name string) {
	if files, err := l.js.ObjectStore(ctx, r.stream()); err == nil {
		_ = files.Delete(ctx, name)
	}
}
