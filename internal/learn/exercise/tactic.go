package exercise

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

// tacticTask is a tactics puzzle. It follows a recorded line for as long as the learner
// does, and holds any other move to the recorded one.
type tacticTask struct {
	puzzle *puzzles.Puzzle
	lines  [][]rules.Move
	// isProved is set if no other move is as good as the recorded one, short of mate.
	isProved bool
}

func newTacticTask(puzzle *puzzles.Puzzle) tacticTask {
	lines := append([][]rules.Move{puzzle.Line}, puzzle.Also...)
	return tacticTask{puzzle: puzzle, lines: lines, isProved: puzzlekind.IsBuiltInTactic(puzzle)}
}

func (tacticTask) show(*track, *State) {}

// rests returns what is left of each line that the moves so far have followed.
func (t tacticTask) rests(at *track) (rests [][]rules.Move) {
	made := at.now.game.Moves()
	for _, line := range t.lines {
		if len(line) > len(made) && slices.Equal(line[:len(made)], made) {
			rests = append(rests, line[len(made):])
		}
	}
	return rests
}

func (t tacticTask) best(_ context.Context, at *track) (rules.Move, error) {
	if rests := t.rests(at); len(rests) > 0 {
		return rests[0][0], nil
	}
	return rules.NoMove, ErrUnsolvable
}

func (t tacticTask) isRecorded(at *track, m rules.Move) bool {
	return slices.ContainsFunc(t.rests(at), func(rest []rules.Move) bool { return rest[0] == m })
}

func (t tacticTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	switch after := at.position().Play(m); {
	case after.IsCheckmate():
		return at.finish(at.play(m), at.checkmated())
	case t.isRecorded(at, m):
		return t.follow(ctx, at, m)
	}
	recorded := t.rests(at)[0]
	effort := judge.Full
	if t.isProved {
		effort = judge.Quick
	}
	j, err := judge.Against(ctx, at.now.game, m, recorded[0], effort)
	switch {
	case err != nil:
		return only(Noted, Undecided)
	case j.Verdict != judge.Good:
		return []Event{Poor(Wrong, &j)}
	case t.isProved:
		return []Event{moveEvent(Wrong, NotBest, at.position(), m)}
	}
	return judgeRival(ctx, at, &j, recorded)
}

// follow plays a recorded move and its reply.
func (t tacticTask) follow(ctx context.Context, at *track, m rules.Move) []Event {
	events := []Event{at.play(m)}
	if reply, err := t.best(ctx, at); err == nil && at.position().Turn() != at.side {
		events = append(events, at.reply(reply))
	}
	if len(t.rests(at)) > 0 {
		return append(events, NewEvent(Right, KeepGoing))
	}
	return at.finish(append(events, t.praise())...)
}

// praise says what a defence has done only where that has been proved.
func (t tacticTask) praise() Event {
	switch {
	case t.isProved && puzzlekind.HasTheme(t.puzzle, tactic.StopMate):
		return NewEvent(Solved, MateStopped)
	case t.isProved && puzzlekind.HasTheme(t.puzzle, tactic.SavePiece):
		return NewEvent(Solved, PieceSaved)
	}
	return NewEvent(Solved, WellDone)
}

// likelyMoves holds every move that would be accepted, and few others.
func (t tacticTask) likelyMoves(ctx context.Context, at *track) (likely []rules.Move) {
	p := at.position()
	for _, m := range p.Moves() {
		if after := p.Play(m); after.IsCheckmate() || t.isRecorded(at, m) {
			likely = append(likely, m)
		}
	}
	if t.isProved || len(t.rests(at)) == 0 {
		return likely
	}
	analyst := engine.NewAnalyst(ctx, at.now.game)
	defer analyst.Close()
	model := analyst.After(t.rests(at)[0][0], rivalNodes).Score
	for {
		line := analyst.Best(rivalNodes, likely...)
		if line.Depth == 0 || isFarWorse(line.Score, model) {
			return likely
		}
		likely = append(likely, line.Moves[0])
	}
}

// tacticHint gives the idea of a puzzle's first theme, which fits only its first move.
func tacticHint(puzzle *puzzles.Puzzle, at *track) (Event, bool) {
	for _, theme := range tactic.Themes() {
		if at.now.moves == 0 && puzzlekind.HasTheme(puzzle, theme) {
			ev := NewEvent(Hinted, HintTheme)
			ev.Theme = theme
			return ev, true
		}
	}
	return Event{}, false
}
