package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

var (
	batchNumber = flag.Uint("batch", uint(heldOut), "the batch of rows to score verdicts on; the judge is tuned on those before the default")
	showErrors  = flag.Bool("errors", false, "list the moves on which the judge and Stockfish disagree")
)

// The judge's targets.
const (
	leastCaught  = 99.0 // per cent
	mostFaulted  = 0.5
	leastExact   = 85.0
	moveBudget   = 250 * time.Millisecond
	reviewBudget = 5 * time.Second
	mostMemory   = 100 // MB
)

// verdictCount counts the judge's verdicts beside Stockfish's labels.
type verdictCount struct{ bad, caught, exact, fine, faulted int }

func (t *verdictCount) add(l label, j *judge.Judgement) {
	poor := j.Verdict != judge.Good
	switch l {
	case bad:
		t.bad++
		t.caught += oneIf(poor)
		t.exact += oneIf(poor && j.Cause != judge.LosesMaterial)
	case fine:
		t.fine++
		t.faulted += oneIf(poor)
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func (t *verdictCount) String() string {
	return fmt.Sprintf("caught %d of %d bad (%.1f%%), %d with an exact cause (%.1f%%); faulted %d of %d fine (%.2f%%)",
		t.caught, t.bad, percent(t.caught, t.bad), t.exact, percent(t.exact, t.caught), t.faulted, t.fine, percent(t.faulted, t.fine))
}

func benchVerdicts() error {
	rows, err := verdictRows(batch(*batchNumber))
	if err != nil {
		return err
	}
	labels, err := newLabeller()
	if err != nil {
		return err
	}
	defer labels.close()
	var all verdictCount
	var times []time.Duration
	bySource := map[string]*verdictCount{fromTactics: {}, fromMates: {}, fromGames: {}}
	causes := map[judge.Cause]int{}
	for i := range rows {
		r := &rows[i]
		opinion, err := labels.opinionOf(r)
		if err != nil {
			return err
		}
		start := time.Now()
		j, err := judge.Move(context.Background(), rules.NewGame(r.position), r.move)
		if err != nil {
			return err
		}
		times = append(times, time.Since(start))
		all.add(opinion.label, &j)
		bySource[r.source].add(opinion.label, &j)
		if opinion.label == bad && j.Verdict != judge.Good {
			causes[j.Cause]++
		}
		if *showErrors {
			printIfWrong(opinion, &j)
		}
	}
	for _, source := range slices.Sorted(maps.Keys(bySource)) {
		fmt.Printf("  %s: %v\n", source, bySource[source])
	}
	fmt.Printf("  all %d rows: %v\n  causes of those caught: %v\n", len(rows), &all, causes)
	fmt.Printf("  caught, at least 99%%: %s; faulted, at most 0.5%%: %s; exact, at least 85%%: %s\n", target(percent(all.caught, all.bad) >= leastCaught),
		target(percent(all.faulted, all.fine) <= mostFaulted), target(percent(all.exact, all.caught) >= leastExact))
	fmt.Printf("  a move: median %s, 99th percentile %s (at most 250 ms: %s), slowest %s\n",
		ms(percentile(times, 50)), ms(percentile(times, 99)), target(percentile(times, 99) <= moveBudget), ms(slices.Max(times)))
	return nil
}

func printIfWrong(o opinion, j *judge.Judgement) {
	if poor := j.Verdict != judge.Good; o.label == bad && !poor || o.label == fine && poor {
		english := present.Presenter{Catalogue: locales.For(locales.English)}
		fmt.Printf("  %s %v is %s: Stockfish %v %d to %d, ours %d to %d. %s\n", j.Before.FEN(), j.Move, o.label,
			o.best.Moves[0], o.best.Score, o.played.Score, j.Best, j.Score, english.CauseAndBetter(j))
	}
}

const (
	reviewedGames = 10
	reviewedPlies = 80
)

// benchReviews times the judging of both sides' moves in beginners' games of 40 moves.
func benchReviews() error {
	var times []time.Duration
	for number := 0; len(times) < reviewedGames; number++ {
		g := beginnersGame(heldOut.gameSeed(number))
		for len(g.Moves()) > reviewedPlies {
			g.Undo()
		}
		if len(g.Moves()) < reviewedPlies {
			continue
		}
		start := time.Now()
		if _, err := judge.Game(context.Background(), g); err != nil {
			return err
		}
		times = append(times, time.Since(start))
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	megabytes := memory.Sys >> 20
	fmt.Printf("  %d games of 40 moves: median %s, slowest %s (at most 5 s: %s)\n  memory taken from the system: %d MB (under 100 MB: %s)\n",
		len(times), ms(percentile(times, 50)), ms(slices.Max(times)), target(slices.Max(times) <= reviewBudget), megabytes, target(megabytes < mostMemory))
	return nil
}
