package check

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

// Loss is how a tactics puzzle's line goes wrong.
type Loss struct {
	// Move is the solver's, in Before, and Reply is the start of what punishes it.
	Before rules.Position
	Move   rules.Move
	Reply  []rules.Move
}

// lineNodes are the searches that must each find a line to lose. Nearly every sound one passes the first.
var lineNodes = []int{1_000, 30_000, 400_000}

const (
	pawn = 100
	// leastLoss is about a piece for a pawn, in centipawns.
	leastLoss = 175
	// longestReply is the plies of a punishment that are shown.
	longestReply = 3
)

// LineLoses finds a move by which a line leaves its solver worse off than the points on the
// board, and than they need be. A line that only wins less than it could is the author's affair.
func LineLoses(ctx context.Context, start *rules.Position, line []rules.Move) (Loss, bool) {
	game := rules.NewGame(*start)
	onBoard := engine.Score(pawn * engine.Balance(start, start.Turn()))
	var worth engine.Line
	for _, nodes := range lineNodes {
		worth = judge.Worth(ctx, game, line, nodes)
		if worth.Depth == 0 || worth.Score > onBoard-leastLoss || worth.Score > bestScore(ctx, game, nodes)-leastLoss {
			return Loss{}, false
		}
	}
	return poorMove(ctx, game, line, worth.Moves)
}

func bestScore(ctx context.Context, game *rules.Game, nodes int) engine.Score {
	analyst := engine.NewAnalyst(ctx, game)
	defer analyst.Close()
	return analyst.Best(nodes).Score
}

// poorMove asks the judge about the solver's moves, up to where the punishment leaves the line.
// It returns the first that does harm, or else the first that misses something.
func poorMove(ctx context.Context, game *rules.Game, line, punished []rules.Move) (loss Loss, found bool) {
	solver := game.Position().Turn()
	for i, m := range line {
		if i == len(punished) || m != punished[i] {
			break
		}
		if game.Position().At(m.From()).Color() == solver {
			j, err := judge.Move(ctx, game, m)
			switch {
			case err != nil || j.Verdict == judge.Good:
			case !j.Cause.IsMiss():
				return Loss{j.Before, m, j.Line[:min(len(j.Line), longestReply)]}, true
			case !found:
				loss, found = Loss{j.Before, m, j.Line}, true
			}
		}
		_ = game.Play(m) // it is legal
	}
	return loss, found
}
