package driver

import "context"

// reportsAhead is how many reports a job may make before it has to wait for the output.
const reportsAhead = 64

// job is work in the background. There is one at a time.
type job struct {
	cancel context.CancelFunc
	// reports brings calls for the driver to make. The work closes it at its end, and the driver then makes it nil.
	reports chan func()
	// finish delivers the result. It is set before reports is closed.
	finish func()
	// ponderHit is open while a search is pondering, and otherwise nil.
	ponderHit chan struct{}
	// endless keeps the result back until Stop.
	endless bool
}

// start runs work in the background, in place of any other. The work returns the call that delivers its result.
func (d *Driver) start(j *job, work func(ctx context.Context, reports chan<- func()) (finish func())) {
	d.Abandon()
	ctx, cancel := context.WithCancel(context.Background())
	reports := make(chan func(), reportsAhead)
	j.cancel, j.reports, d.job = cancel, reports, j
	go func() {
		defer close(reports)
		j.finish = work(ctx, reports)
	}()
}

// Busy reports whether there is work whose result has not been delivered.
func (d *Driver) Busy() bool { return d.job != nil }

// Holding reports whether the work in hand waits for Stop or PonderHit to deliver its result.
func (d *Driver) Holding() bool { return d.Busy() && (d.job.endless || d.job.ponderHit != nil) }

// Stop ends the work in hand, if any, and delivers its result before it returns.
func (d *Driver) Stop() {
	if !d.Busy() {
		return
	}
	d.job.cancel()
	if d.job.reports != nil {
		for report := range d.job.reports {
			report()
		}
	}
	d.deliver()
}

// Abandon ends the work in hand, if any, and drops its result.
func (d *Driver) Abandon() {
	if !d.Busy() {
		return
	}
	d.job.cancel()
	if d.job.reports != nil {
		for range d.job.reports {
		}
	}
	d.job = nil
}

// PonderHit turns a search that is pondering into one on the clock.
func (d *Driver) PonderHit() {
	if !d.Busy() || d.job.ponderHit == nil {
		return
	}
	close(d.job.ponderHit)
	d.job.ponderHit = nil
	d.deliverIfDue()
}

// reports returns the channel of the work that is running. Without any it is nil, which is never ready.
func (d *Driver) reports() <-chan func() {
	if !d.Busy() {
		return nil
	}
	return d.job.reports
}

// step takes what has come from reports.
func (d *Driver) step(report func(), open bool) {
	if open {
		report()
		return
	}
	d.job.reports = nil
	d.deliverIfDue()
}

func (d *Driver) deliverIfDue() {
	if d.job.reports == nil && !d.Holding() {
		d.deliver()
	}
}

func (d *Driver) deliver() {
	j := d.job
	d.job = nil
	j.cancel()
	j.finish()
}
