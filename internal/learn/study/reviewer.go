package study

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"ficheall/internal/learn/review"
	"ficheall/rules"
)

const (
	// reviewPatience is how long a game is worked on after it was last asked for.
	reviewPatience = 10 * time.Second
	// pliesRemembered bounds the findings that are kept: those of some 150 games.
	pliesRemembered = 24_000
	// breather lets other work in between two moves where there is one core. WebAssembly would never preempt.
	breather = 5 * time.Millisecond
)

// Reviewer judges the games of a whole classroom in the background, in the order in which they
// were asked for, and leaves a core free. It judges each side of a game once, whoever asks.
// The zero Reviewer is ready, and is safe for concurrent use.
type Reviewer struct {
	mutex sync.Mutex
	// jobs are in the order in which they were first asked for.
	jobs    []*reviewJob
	workers int
	// gate is passed between two moves.
	gate sync.Mutex
}

// Hold stops the judging at its next move, until release is called. WebAssembly never preempts,
// so without it a request would wait for a whole move each time that it waited for the store.
func (r *Reviewer) Hold() (release func()) {
	r.gate.Lock()
	return r.gate.Unlock
}

// reviewJob is the judging of one side's moves in one game.
type reviewJob struct {
	key reviewKey
	// plies are let go once they are judged.
	plies   []review.Ply
	length  int
	asked   time.Time
	isTaken bool
	// findings is nil until the job is done.
	findings *review.Findings
}

// reviewKey is all that findings depend on.
type reviewKey struct {
	game string
	side rules.Color
}

// Ask is [Learner.Review] without the wait. Until the game has been judged it returns nil, and
// how many other games are ahead of it. Work on a game stops unless it is asked for every few seconds.
func (r *Reviewer) Ask(l *Learner, past PastGame) (judged *Review, ahead int) {
	judged = &Review{learner: l, game: past, plies: past.Plies()}
	judged.sides, ahead = r.find(judged.pliesToJudge(), past.sides())
	if len(judged.sides) < len(past.sides()) {
		return nil, ahead
	}
	judged.noteMistakes()
	judged.suggestIfLatest()
	return judged, 0
}

// spell tells one game from another. It has at least one ply.
func spell(plies []review.Ply) string {
	words := []string{plies[0].Before.FEN()}
	for i := range plies {
		words = append(words, plies[i].Move.String())
	}
	return strings.Join(words, " ")
}

// find returns the sides that are judged, and sees that the others will be.
func (r *Reviewer) find(plies []review.Ply, sides []rules.Color) (found []reviewedSide, ahead int) {
	if len(plies) == 0 {
		for _, side := range sides {
			found = append(found, reviewedSide{side: side})
		}
		return found, 0
	}
	game := spell(plies)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, side := range sides {
		job := r.jobFor(reviewKey{game, side}, plies)
		job.asked = time.Now()
		if job.findings != nil {
			found = append(found, reviewedSide{side: side, Findings: *job.findings})
		}
	}
	return found, r.gamesAhead(game)
}

func (r *Reviewer) jobFor(key reviewKey, plies []review.Ply) *reviewJob {
	if i := slices.IndexFunc(r.jobs, func(job *reviewJob) bool { return job.key == key }); i >= 0 {
		return r.jobs[i]
	}
	job := &reviewJob{key: key, plies: plies, length: len(plies)}
	r.jobs = append(r.jobs, job)
	if r.workers < max(1, runtime.GOMAXPROCS(0)-1) {
		r.workers++
		go r.work()
	}
	return job
}

func (r *Reviewer) gamesAhead(game string) int {
	ahead := map[string]bool{}
	for _, job := range r.jobs {
		switch {
		case job.findings != nil:
		case job.key.game == game:
			return len(ahead)
		default:
			ahead[job.key.game] = true
		}
	}
	return 0
}

func (r *Reviewer) work() {
	for job := r.take(); job != nil; job = r.take() {
		r.judge(job)
	}
}

// take returns the next job, or else nil, and then the worker has ended.
func (r *Reviewer) take() *reviewJob {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.forget()
	for _, job := range r.jobs {
		if !job.isTaken {
			job.isTaken = true
			return job
		}
	}
	r.workers--
	return nil
}

// forget drops the jobs that nobody is waiting for, and the oldest findings that there is no room for.
func (r *Reviewer) forget() {
	excess := -pliesRemembered
	for _, job := range r.jobs {
		excess += job.length
	}
	r.jobs = slices.DeleteFunc(r.jobs, func(job *reviewJob) bool {
		isSpare := !job.isTaken || job.findings != nil && excess > 0
		if !isSpare || job.isWanted() {
			return false
		}
		excess -= job.length
		return true
	})
}

func (j *reviewJob) isWanted() bool { return time.Since(j.asked) < reviewPatience }

func (r *Reviewer) judge(job *reviewJob) {
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	findings, err := review.Paced(ctx, job.plies, job.key.side, func() {
		if runtime.GOMAXPROCS(0) == 1 {
			time.Sleep(breather)
		}
		r.gate.Lock()
		defer r.gate.Unlock()
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if !job.isWanted() {
			giveUp()
		}
	})
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err != nil {
		job.isTaken = false // take drops it, unless it has been asked for again
		return
	}
	findings.Mistakes = slices.Clone(findings.Mistakes) // without the room that the good moves took
	job.findings, job.plies = &findings, nil
}
