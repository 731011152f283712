package exercise

import (
	"cmp"
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/rules"
)

// The positions searched for a move. The adviser sees further than the opponent,
// so that following the hints wins.
const (
	opponentNodes = 40_000
	adviserNodes  = 400_000
)

// defaultMateLimit is what the fifty-move rule would allow.
const defaultMateLimit = 50

// playTask is playing a position out against the computer, to mate or to promotion.
type playTask struct {
	aim engine.Aim
	// limit is the learner's moves, or 0 for any number.
	limit    int
	opponent engine.Player
}

func newPlayTask(step *lessons.Step) task {
	if step.NoEnPassant {
		return plainPawns{newGameTask(step)}
	}
	return newGameTask(step)
}

func newGameTask(step *lessons.Step) task {
	if hasGoal(step, lessons.StarRace) {
		return newStarRaceTask(step)
	}
	if hasGoal(step, lessons.HoldDraw) {
		return newHoldOutTask(step)
	}
	t := playTask{aim: engine.ToMate, limit: cmp.Or(step.Moves, defaultMateLimit), opponent: engine.Player{Nodes: opponentNodes}}
	if hasGoal(step, lessons.Promote) {
		t.aim, t.limit = engine.ToPromote, step.Moves
	}
	if step.Level > 0 {
		t.opponent = engine.AtStrength(engine.Strength(step.Level), uint64(step.Level))
	}
	t.opponent.Aim = t.aim
	return moving{t}
}

func (t playTask) isRace() bool { return t.aim == engine.ToPromote }

func (t playTask) show(_ *track, s *State) { s.Limit = t.limit }

// Adviser is the player whose moves are given as hints.
func Adviser(aim engine.Aim) engine.Player { return engine.Player{Aim: aim, Nodes: adviserNodes} }

func (t playTask) best(ctx context.Context, at *track) (rules.Move, error) {
	m := Adviser(t.aim).Move(ctx, at.now.game)
	if m == rules.NoMove {
		return m, ErrUnsolvable
	}
	// In a race the adviser looks no further than the promotion.
	if why, spoils := spoilsWin(ctx, attempted(at.now.game, m)); spoils && why.Judgement != nil {
		return why.Judgement.Better, nil
	}
	return m, nil
}

func (t playTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	if why, spoils := spoilsWin(ctx, attempted(at.now.game, m)); spoils {
		return []Event{why}
	}
	return playOn(ctx, at, t, t.limit, at.play(m))
}

func (t playTask) reply(ctx context.Context, at *track) []Event {
	return []Event{at.reply(t.opponent.Move(ctx, at.now.game))}
}

// contest is a game that the learner must win.
type contest interface {
	// reply makes the computer's move.
	reply(ctx context.Context, at *track) []Event
	// ending reports whether the game is over, and how.
	ending(at *track) (Event, bool)
}

// playOn goes from the events of the learner's move to their next turn, or to the game's end.
func playOn(ctx context.Context, at *track, rival contest, limit int, events ...Event) []Event {
	end, over := rival.ending(at)
	if !over && limit > 0 && at.now.moves >= limit {
		end, over = NewEvent(Lost, OutOfMoves).withCount(limit), true
	}
	if !over && at.position().Turn() == at.side {
		return append(events, NewEvent(Noted, MustPass))
	}
	// On a teaching board the computer moves again if the learner cannot.
	for replies := 0; !over && at.position().Turn() != at.side; replies++ {
		events = append(events, rival.reply(ctx, at)...)
		end, over = rival.ending(at)
		if !over && replies >= longestSolution {
			end, over = NewEvent(Lost, GameDrawn), true
		}
	}
	switch {
	case !over:
		return events
	case end.Kind == Solved:
		return at.finish(append(events, end)...)
	}
	at.now.lost = true
	return append(events, end)
}

// spoilsWin catches a stalemate, and a move that the tables show to throw a won ending away,
// so that they can be explained and taken back.
func spoilsWin(ctx context.Context, a attemptedMove) (Event, bool) {
	if a.after.IsStalemate() {
		return stalemated(a.before, a.move), true
	}
	result, exact := engine.Ending(a.before)
	if !exact || result != engine.Won {
		return Event{}, false
	}
	j, err := judge.Move(ctx, a.game, a.move)
	if err != nil {
		return NewEvent(Noted, Undecided), true
	}
	return Poor(Wrong, &j), j.Verdict != judge.Good
}

func (t playTask) ending(at *track) (Event, bool) {
	if t.isRace() {
		return at.ended(game.FarSideResult(at.now.game))
	}
	return at.ended(game.MateResult(at.now.game, at.side))
}

// endings gives the learner's code for winning in each way, and for not winning.
var endings = map[game.Reason]struct{ won, lost Code }{
	game.FarSide:       {RaceWon, RaceLost},
	game.AllTaken:      {AllTaken, AllLost},
	game.MostStars:     {StarRaceWon, StarRaceLost},
	game.StarsShared:   {lost: StarRaceTied},
	game.NobodyCanMove: {lost: NobodyCan},
}

// ended reports whether a game that must be won is over, and how.
func (at *track) ended(result game.Result) (Event, bool) {
	isMate, isWon := result.Reason == game.Reason(rules.Checkmate), result.Outcome == game.WinFor(at.side)
	switch {
	case isMate && isWon:
		return at.checkmated(), true
	case isMate:
		return NewEvent(Lost, GameLost), true
	case isWon:
		return NewEvent(Solved, endings[result.Reason].won), true
	}
	return NewEvent(Lost, cmp.Or(endings[result.Reason].lost, GameDrawn)), result.IsOver()
}

// IsToBeWon reports whether a step is a game against the computer that only a win solves.
func IsToBeWon(step *lessons.Step) bool {
	return step.Kind == lessons.Play && !hasGoal(step, lessons.HoldDraw)
}
