// Package cluster plays the games of a match, a lab or self-play on other machines, through NATS JetStream.
//
// A [Coordinator] owns a run: a work-queue stream with a subject for jobs and one for results, and an object store
// for files. It announces the run twice a second. A [Worker] takes jobs from every run that it hears of, plays them
// with the code that plays them in-process, and publishes a result for each game or batch before it acknowledges
// the job. The coordinator acknowledges a result once its caller has stored it.
//
// JetStream may deliver either more than once. So each work item has a key, which is the hash of all that
// decides it, and a result counts only if its key is still awaited.
//
// A job is two pairs of games, one pair with a clock, or a batch of self-play. It carries no command: it names Careen, or
// a program by the SHA-256 of its file and arguments, and engines run in an empty folder. Files are checked by their
// SHA-256 too. The file cluster.id in a run's folder names its stream, which has three replicas where there are three
// servers.
//
// # What is assumed of NATS
//
// The sources are the pages "Consumers" and "Model Deep Dive" at https://docs.nats.io. The tests use server 2.9.
//
//   - A message comes again after AckWait, which a report of progress extends. It is set to the patience, and a worker
//     reports four times in each.
//   - A late acknowledgement may count after the message has gone to another. The results are stored by then, and the
//     second copy is ignored.
//   - At MaxDeliver a message would stay in the stream with only an advisory. So redelivery is unlimited, and workers
//     read each message's count of deliveries: giving up is a stored result.
//   - Delivery stops at MaxAckPending, across all subscribers. That limit is lifted, and two jobs are queued a core.
//   - The consumers of a work queue may not overlap, so there is one for jobs and one for results.
//   - A repeated Nats-Msg-Id is dropped only within a window, so it serves only to save a copy.
//   - An account may require each stream to name its most bytes. A run then asks for 64 MiB for jobs and 256 for files,
//     or a quarter as much until it is granted.
//   - A message is at most 1 MiB by default. A game above half the server's limit goes as a file.
package cluster
