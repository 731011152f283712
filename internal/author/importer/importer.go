// Package importer turns PGN, EPD and Lichess's CSV into a pack of puzzles, and a study
// into a lesson. It streams its input and proves every mate.
package importer

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"ficheall/internal/author/packdir"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	defaultBudget = time.Minute
	// Each prover may keep 16 MB.
	maxProvers     = 4
	queueLength    = 64
	longestExcerpt = 90
)

// Options says what to import and where to put it.
type Options struct {
	// File is the name of the input, for credits and as a clue to its format.
	File string
	Dir  string
	// Name begins the names of the files written. It defaults to File's.
	Name      string
	Overwrite bool
	Filter    Filter
	// Letters, if set, are the piece letters to take where the input's own do not tell.
	Letters *rules.Letters
	// Budget is the longest that one proof may take. It defaults to a minute.
	Budget time.Duration
	// Report and Progress, if set, are called in the order of the input, on the
	// caller's goroutine. Progress follows every row or game.
	Report   func(Problem)
	Progress func(Summary)
}

func (o *Options) settleNames() {
	o.File = filepath.Base(o.File)
	o.Name = cmp.Or(slug(o.Name), slug(strings.TrimSuffix(o.File, filepath.Ext(o.File))), "import")
}

// Import reads puzzles and writes them into a pack. A bad row or game is no
// error: it goes to Report. After an error, or if ctx ends, no puzzle is saved.
func Import(ctx context.Context, input io.Reader, o Options) (Summary, error) {
	o.settleNames()
	source, err := open(input, o.File, moveReader{o.Letters})
	if err != nil {
		return Summary{}, err
	}
	r := run{Options: o, writer: packdir.NewWriter(o.Dir, o.Name, o.Overwrite)}
	defer r.writer.Discard()
	if err := r.writer.Check(); err != nil {
		return Summary{}, err
	}
	r.ids = idsInPack(o.Dir, r.writer)
	if err := r.takeAll(ctx, source); err != nil {
		return r.summary, err
	}
	err = r.writer.Close()
	r.summary.Files = r.writer.Files()
	return r.summary, err
}

type run struct {
	Options
	writer  *packdir.Writer
	ids     *idSet
	summary Summary
}

// job is an entry on its way through a prover.
type job struct {
	entry *entry
	err   error
	done  chan outcome
}

// takeAll proves entries side by side, and takes the outcomes in order.
func (r *run) takeAll(ctx context.Context, source entries) error {
	ctx, stop := context.WithCancel(ctx)
	var provers sync.WaitGroup
	defer provers.Wait()
	defer stop()
	toProve, inOrder := make(chan job, queueLength), make(chan job, queueLength)
	// Nobody waits for feed, which may be blocked on a pipe.
	go feed(ctx, source, inOrder, toProve)
	for range min(runtime.GOMAXPROCS(0), maxProvers) {
		provers.Go(func() { r.prove(ctx, toProve) })
	}
	for !r.summary.Full && (r.Filter.Count == 0 || r.summary.Imported() < r.Filter.Count) {
		j, ok := receive(ctx, inOrder)
		if !ok || j.err != nil {
			return cmp.Or(ctx.Err(), j.err)
		}
		o, _ := receive(ctx, j.done)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := r.take(j.entry, o); err != nil {
			return err
		}
	}
	return nil
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}

func feed(ctx context.Context, source entries, inOrder, toProve chan<- job) {
	defer close(inOrder)
	defer close(toProve)
	send := func(to chan<- job, j job) bool {
		select {
		case to <- j:
			return true
		case <-ctx.Done():
			return false
		}
	}
	for e, err := range source {
		j := job{entry: e, err: err, done: make(chan outcome, 1)}
		if !send(inOrder, j) || err != nil || !send(toProve, j) {
			return
		}
	}
}

func (r *run) prove(ctx context.Context, jobs <-chan job) {
	prover := puzzles.NewProver()
	for j, ok := receive(ctx, jobs); ok; j, ok = receive(ctx, jobs) {
		limited, cancel := context.WithTimeout(ctx, cmp.Or(r.Budget, defaultBudget))
		j.done <- r.Filter.judge(limited, prover, j.entry)
		cancel()
	}
}

func (r *run) take(e *entry, o outcome) error {
	counter := &r.summary.Filtered
	if o.puzzle != nil {
		var err error
		if counter, err = r.add(e, &o); errors.Is(err, packdir.ErrFull) {
			r.summary.Full = true
			r.report(e, Problem{Code: PackFull})
			return nil
		} else if err != nil {
			return err
		}
	} else if o.problem != nil {
		counter = &r.summary.Skipped
	}
	r.summary.Read++
	*counter++
	if o.problem != nil {
		r.report(e, *o.problem)
	}
	for _, remark := range o.remarks {
		remark.Kept = true
		r.report(e, remark)
	}
	if r.Progress != nil {
		r.Progress(r.summary)
	}
	return nil
}

// add writes a puzzle, and returns the count that it belongs to.
func (r *run) add(e *entry, o *outcome) (*int, error) {
	p := o.puzzle
	p.ID = cmp.Or(slug(e.id), r.Name+"-"+strconv.Itoa(e.number))
	p.Source = e.source(r.File)
	if !r.ids.claim(p) {
		o.remarks = nil
		return &r.summary.Repeated, nil
	}
	if err := r.writer.Add(*p); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(o.remarks, func(p Problem) bool { return p.Code.Corrects() }) {
		r.summary.Corrected++
	} else if len(o.remarks) > 0 {
		r.summary.Noted++
	}
	if puzzlekind.Of(p).IsMate() {
		return &r.summary.Mates, nil
	}
	return &r.summary.Tactics, nil
}

func (r *run) report(e *entry, problem Problem) {
	problem.Line = cmp.Or(problem.Line, e.line)
	problem.ID, problem.Text = shorten(e.id, longestExcerpt), shorten(problem.Text, longestExcerpt)
	if r.Report != nil {
		r.Report(problem)
	}
}
