package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

var gameCount = flag.Int("games", 150, "how many games the section games plays at once")

const (
	// pace is the time between two moves of one game. Children take several times as long.
	pace = 2 * time.Second
	// steadyPlies are played in every game before a fifth of the games end together.
	steadyPlies, endingShare = 16, 5
	// reviewsTime is the longest that the other games can go on for while those are reviewed.
	reviewsTime = 3 * time.Minute

	moveTarget        = 200 * time.Millisecond
	gamesMemoryTarget = 300
)

var errMissed = errors.New("a target was missed")

// gamesRun is one server with many games between classmates on it.
type gamesRun struct {
	binary, data string
	server       *exec.Cmd
	address      *url.URL
	matches      []*match
	// killed excuses the requests that fail from then on.
	killed atomic.Bool
}

func benchGames(folder, binary string) (err error) {
	if *gameCount < endingShare {
		return fmt.Errorf("-games must be at least %d", endingShare)
	}
	run := &gamesRun{binary: binary, data: folder}
	ending := *gameCount / endingShare
	if run.matches, err = seatMatches(folder, *gameCount, ending); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), reviewsTime+5*time.Minute)
	defer cancel()
	if err := run.serve(ctx, "127.0.0.1:0"); err != nil {
		return err
	}
	defer func() { cancel(); _ = run.server.Wait() }() // it has been killed
	for _, m := range run.matches {
		if err := m.sitDown(ctx, run.address); err != nil {
			return err
		}
	}
	figures, err := run.playUntilKilled(ctx, ending)
	if err != nil {
		return err
	}
	isMet := figures.report(run.matches, ending)
	if err := run.carryOn(ctx); err != nil {
		return err
	}
	fmt.Println("  killed in mid-play and started again: no acknowledged move was lost, and every game went on")
	if !isMet {
		return errMissed
	}
	return nil
}

func (r *gamesRun) serve(ctx context.Context, address string) (err error) {
	r.server = exec.CommandContext(ctx, r.binary, "serve", "--addr", address, "--data", r.data)
	r.address, err = startServer(r.server)
	return err
}

// gamesFigures are what was measured besides each move.
type gamesFigures struct {
	// ended is when the first games were mated, and reviews is how long after that each review came.
	ended     time.Time
	reviews   []time.Duration
	megabytes float64
	// cores is how much processor time the server took for each second.
	cores float64
}

// playUntilKilled ends the first few games together, and kills the server once they are all reviewed.
func (r *gamesRun) playUntilKilled(ctx context.Context, ending int) (figures gamesFigures, err error) {
	start := time.Now()
	figures.ended = start.Add(steadyPlies * pace)
	figures.reviews = make([]time.Duration, 2*ending)
	failures := make([]error, len(r.matches))
	random := rand.New(rand.NewPCG(1, 1))
	var reviewing, playing sync.WaitGroup
	for i, m := range r.matches {
		// Children do not keep time with each other.
		first := start.Add(time.Duration(random.Int64N(int64(pace))))
		if i < ending {
			reviewing.Go(func() { failures[i] = m.playToReview(ctx, first, figures.ended, figures.reviews[2*i:]) })
			continue
		}
		playing.Go(func() {
			err := m.play(ctx, first, len(m.script))
			if !r.killed.Load() {
				failures[i] = errors.Join(errors.New("a game stopped before the reviews were done"), err)
			}
		})
	}
	reviewing.Wait()
	time.Sleep(pace) // so that every other game has moved since
	figures.megabytes = peakMemory(r.server.Process.Pid)
	r.killed.Store(true)
	err = r.server.Process.Kill()
	_ = r.server.Wait() // it reports the kill
	state := r.server.ProcessState
	figures.cores = (state.UserTime() + state.SystemTime()).Seconds() / time.Since(start).Seconds()
	playing.Wait()
	return figures, errors.Join(err, errors.Join(failures...))
}

func (f *gamesFigures) report(matches []*match, ending int) (isMet bool) {
	var steady, mates, meanwhile []time.Duration
	for i, m := range matches {
		for _, move := range m.timed {
			switch {
			case move.posted.Before(f.ended):
				steady = append(steady, move.took)
			case i < ending:
				mates = append(mates, move.took)
			default:
				meanwhile = append(meanwhile, move.took)
			}
		}
	}
	fmt.Printf("  from posting a move until the opponent has the new board, with a move every %v in each game:\n", pace)
	isSteady := reportMoves(fmt.Sprintf("%d games", len(matches)), steady)
	isUndisturbed := reportMoves(fmt.Sprintf("%d games, while %d end and are reviewed", len(matches)-ending, ending), meanwhile)
	isOverall := reportMoves("the whole run", slices.Concat(steady, mates, meanwhile))
	fmt.Printf("  %d mates posted at one instant: median %s, slowest %s\n", len(mates), ms(percentile(mates, 50)), ms(slices.Max(mates)))
	fmt.Printf("  %d reviews: the first after %.1f s, the last after %.1f s\n", len(f.reviews), slices.Min(f.reviews).Seconds(), slices.Max(f.reviews).Seconds())
	fmt.Printf("  server: peak memory %s; %.0f%% of one core\n", memoryAgainst(f.megabytes, gamesMemoryTarget), 100*f.cores)
	return isSteady && isUndisturbed && isOverall && f.megabytes < gamesMemoryTarget
}

func reportMoves(label string, times []time.Duration) (isMet bool) {
	slowest := percentile(times, 99)
	fmt.Printf("    %s, %d moves: median %s, 99%% within %s (within %d: %s), slowest %s\n", label, len(times),
		ms(percentile(times, 50)), ms(slowest), moveTarget.Milliseconds(), target(slowest <= moveTarget), ms(slices.Max(times)))
	return slowest <= moveTarget
}

// carryOn starts the server again. Each game must be as it was acknowledged, and take another move.
func (r *gamesRun) carryOn(ctx context.Context) error {
	if err := r.serve(ctx, r.address.Host); err != nil {
		return err
	}
	for _, m := range r.matches {
		if err := m.takeUp(ctx); err != nil {
			return fmt.Errorf("game %d after the restart: %w", m.id, err)
		}
	}
	return checkNoMoveLost(r.data, r.matches)
}
