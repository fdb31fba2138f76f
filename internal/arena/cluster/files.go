package cluster

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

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
