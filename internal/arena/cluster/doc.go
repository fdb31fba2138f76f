// Package cluster plays the games of a match, a lab or self-play on other machines, through NATS JetStream.
//
// A [Coordinator] owns a run: a work-queue stream with a subject for jobs and one for results, and an object store
// for files. It announces the run twice a second. A [Worker] takes jobs from every run that it hears of, plays them
// with the code that plays them in-process, and publishes a result for each game or batch before it acknowledges
// the job. The coordinator acknowledges a result once its caller has stored it.
//
// JetStream may deliver either more than once. So each work item has a key, which is the hash of all that
// decides it, and a result counts only if its key is still awaited.
package cluster
