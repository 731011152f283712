// Package check proves a pack sound: every exercise can be solved, every
// claimed mate is exact, and no tactic's line loses.
package check

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Faults that only a search finds.
const (
	Unsolvable tomlfile.Code = "unsolvable"
	TooHard    tomlfile.Code = "too-hard"
	NoMate     tomlfile.Code = "no-mate"
	OtherMate  tomlfile.Code = "other-mate"
	NotInCheck tomlfile.Code = "not-in-check"
	LosingLine tomlfile.Code = "losing-line"
	NoContent  tomlfile.Code = "no-content"
)

// patience bounds the search for any one exercise or puzzle.
const patience = time.Minute

// Prove returns a pack's faults of form together with those found by search, in
// order of file and line. It uses every core.
func Prove(ctx context.Context, pack *library.Pack) []tomlfile.Fault {
	var proofs []proof
	for _, lesson := range pack.Lessons {
		for i := range lesson.Steps {
			step := &lesson.Steps[i]
			proofs = append(proofs, proof{lesson.File, step.FileLine, func(ctx context.Context) tomlfile.Fault { return proveStep(ctx, step) }})
		}
	}
	for i := range pack.Puzzles {
		puzzle := &pack.Puzzles[i]
		proofs = append(proofs, proof{puzzle.File, puzzle.FileLine, func(ctx context.Context) tomlfile.Fault {
			if !puzzlekind.Of(puzzle).IsMate() {
				return proveTactic(ctx, puzzle)
			}
			return proveMate(ctx, &puzzle.Position, puzzle.Mate)
		}})
	}
	faults := slices.Concat(pack.Faults, oversized(pack.Sources), garbled(pack.Sources), planFaults(pack), run(ctx, proofs))
	if len(faults)+len(proofs)+len(pack.Terms)+len(pack.Messages)+len(pack.Plan) == 0 {
		return []tomlfile.Fault{{File: ".", Code: NoContent}}
	}
	tomlfile.Sort(faults)
	return faults
}

// proof finds one fault, which has no Code if all is well.
type proof struct {
	file  string
	line  int
	prove func(context.Context) tomlfile.Fault
}

func run(ctx context.Context, proofs []proof) []tomlfile.Fault {
	faults := make([]tomlfile.Fault, len(proofs))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range proofs {
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, patience)
			defer cancel()
			faults[i] = p.prove(ctx)
			faults[i].File, faults[i].Line = p.file, p.line
			return nil
		})
	}
	_ = group.Wait() // no proof returns an error
	return slices.DeleteFunc(faults, func(f tomlfile.Fault) bool { return f.Code == "" })
}

var waysOutOfCheck = []lessons.Goal{lessons.Escape, lessons.Block, lessons.TakeChecker, lessons.Checker}

func proveStep(ctx context.Context, step *lessons.Step) tomlfile.Fault {
	if step.Kind == lessons.Mate {
		return proveMate(ctx, step.Game().Position(), step.Moves)
	}
	for _, goal := range step.Goals {
		if slices.Contains(waysOutOfCheck, goal) && !step.Game().Position().InCheck() {
			return tomlfile.Fault{Code: NotInCheck, Key: "goal", Value: string(goal)}
		}
	}
	switch _, _, err := exercise.New(step, rules.Notation{}).Solution(ctx); {
	case errors.Is(err, exercise.ErrTooHard):
		return tomlfile.Fault{Code: TooHard}
	case err != nil:
		return tomlfile.Fault{Code: Unsolvable}
	}
	return tomlfile.Fault{}
}

func proveTactic(ctx context.Context, puzzle *puzzles.Puzzle) tomlfile.Fault {
	if puzzlekind.IsBuiltInTactic(puzzle) {
		return tomlfile.Fault{} // a stronger search than ours proved it when the bank was made
	}
	if puzzlekind.Of(puzzle) == puzzlekind.Capture {
		return proveCapture(puzzle)
	}
	key := "line"
	for _, line := range append([][]rules.Move{puzzle.Line}, puzzle.Also...) {
		if loss, loses := LineLoses(ctx, &puzzle.Position, line); loses {
			return loss.fault(key)
		}
		key = "also"
	}
	return tomlfile.Fault{}
}

func proveCapture(puzzle *puzzles.Puzzle) tomlfile.Fault {
	if puzzle.Position.Captured(puzzle.Line[0]) == rules.NoSquare {
		return tomlfile.Fault{Code: Unsolvable}
	}
	return tomlfile.Fault{}
}

// fault writes the moves as a pack does.
func (l *Loss) fault(key string) tomlfile.Fault {
	moves := []string{l.Move.String()}
	for _, m := range l.Reply {
		moves = append(moves, m.String())
	}
	return tomlfile.Fault{Code: LosingLine, Key: key, Value: moves[0], Want: strings.Join(moves, " ")}
}

// proveMate looks one move further than claimed, so that it can give the remedy.
func proveMate(ctx context.Context, position *rules.Position, claimed int) tomlfile.Fault {
	mate, err := exercise.ShortestMate(ctx, position, claimed)
	if err != nil {
		return tomlfile.Fault{Code: TooHard}
	}
	if mate == 0 && claimed < puzzles.MaxMate {
		mate, _ = exercise.ShortestMate(ctx, position, claimed+1) // without it the remedy is only vaguer
	}
	fault := tomlfile.Fault{Key: "mate", Value: strconv.Itoa(claimed), Want: strconv.Itoa(mate)}
	if mate == 0 {
		fault.Code = NoMate
	} else if mate != claimed {
		fault.Code = OtherMate
	}
	return fault
}
