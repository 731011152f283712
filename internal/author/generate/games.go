package generate

import (
	"context"
	"runtime"
	"sync"

	"ficheall/puzzles"
)

// Harvest plays games on every core, and gives each one's mates of
// shortest to longest moves to keep. Games arrive in order, whatever the number of
// cores, until keep returns false or ctx ends.
func Harvest(ctx context.Context, seed uint64, shortest, longest int, keep func(Game, []Candidate) bool) {
	inOrder(ctx, seed, func() func(context.Context, Game) []Candidate {
		prover := puzzles.NewProver()
		return func(ctx context.Context, g Game) []Candidate { return harvest(ctx, prover, g, shortest, longest) }
	}, keep)
}

// inOrder shares out a seed's games among one player for each core.
func inOrder[Found any](ctx context.Context, seed uint64, newPlayer func() func(context.Context, Game) Found, keep func(Game, Found) bool) {
	type job struct {
		game  Game
		found chan Found
	}
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	// The queue is long so that one slow proof does not leave other cores idle.
	cores := runtime.GOMAXPROCS(0)
	jobs := make(chan job, 16*cores)
	defer close(jobs)
	for range cores {
		workers.Go(func() {
			play := newPlayer()
			for j := range jobs {
				j.found <- play(ctx, j.game)
			}
		})
	}
	var waiting []job
	for next := (Game{Seed: seed}); ; waiting = waiting[1:] {
		for ; len(waiting) < cap(jobs); next.Number++ {
			j := job{next, make(chan Found, 1)}
			waiting = append(waiting, j)
			jobs <- j
		}
		if found := <-waiting[0].found; ctx.Err() != nil || !keep(waiting[0].game, found) {
			return
		}
	}
}
