package exercise

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/starrace"
	"ficheall/rules"
)

func startRace(t *testing.T, keys string) tester {
	t.Helper()
	return startStep(t, "kind = 'play'\ngoal = 'star-race'\n"+keys)
}

func (p tester) tallies(want Tally, left int) {
	p.Helper()
	if s := p.State(); s.Tally != want || s.Stars.Count() != left {
		p.Errorf("the tally is %+v with %d left, want %+v with %d", s.Tally, s.Stars.Count(), want, left)
	}
}

func TestAStarRaceIsWonByMoreThanHalf(t *testing.T) {
	p := startRace(t, "white = ['king a1']\nblack = ['king h8']\nstars = ['a2', 'a3', 'h7']")
	p.types("a2", PieceMoves, StarWon, PieceMoves, StarLost)
	p.tallies(Tally{1, 1, 2}, 1)
	p.do(Input{Action: Undo}, Undone)
	p.tallies(Tally{0, 0, 2}, 3)
	p.types("a2", PieceMoves, StarWon, PieceMoves, StarLost)
	p.types("a3", PieceMoves, StarWon, StarRaceWon)
	p.stars(3)
}

func TestAStarIsCollectedOnceAndOnlyByStoppingOnIt(t *testing.T) {
	p := startRace(t, "white = ['rook a1']\nblack = ['bishop h2']\nstars = ['a2', 'a4', 'a6']")
	p.types("a4", PieceMoves, StarWon, PieceMoves)
	p.types("a8", PieceMoves, PieceMoves)
	p.types("a4", PieceMoves, PieceMoves)
	p.tallies(Tally{1, 0, 2}, 2)
}

func TestTheOtherEndsOfAStarRace(t *testing.T) {
	for _, c := range []struct {
		keys, move string
		want       []Code
	}{
		{"white = ['king a1']\nblack = ['king h8']\nstars = ['h7']", "a2", []Code{PieceMoves, PieceMoves, StarLost, StarRaceLost}},
		{"white = ['king a1']\nblack = ['king h8']\nstars = ['a2', 'h7']", "a2", []Code{PieceMoves, StarWon, PieceMoves, StarLost, StarRaceTied}},
		{"white = ['king a1']\nblack = ['king h8']\nstars = ['d4']\nmoves = 1", "a2", []Code{PieceMoves, OutOfMoves}},
		{"white = ['rook a1']\nblack = ['rook a8']\nstars = ['d4']", "a8", []Code{PieceTakes, AllTaken}},
		{"white = ['rook a1']\nblack = ['rook h8']\nstars = ['d4']", "h1", []Code{PieceMoves, PieceTakes, AllLost}},
		{"white = ['pawn a4']\nblack = ['pawn a6']\nstars = ['d4']", "a5", []Code{PieceMoves, NobodyCan}},
		{"white = ['rook h1']\nblack = ['pawn a2']\nstars = ['d4']", "a1", []Code{PieceMoves, MustPass}},
		{"white = ['king g6', 'rook a1']\nblack = ['king g8']\nstars = ['d4']", "a1a8", []Code{PieceMoves, Checkmated}},
		{"white = ['king a1', 'queen g1']\nblack = ['king h8']\nstars = ['d4']", "g1g6", []Code{PieceMoves, GameDrawn}},
	} {
		p := startRace(t, c.keys)
		p.types(c.move, c.want...)
		last, state := c.want[len(c.want)-1], p.State()
		if isWon := last == AllTaken || last == Checkmated; state.Solved != isWon || state.IsLost() != (!isWon && last != MustPass) {
			t.Errorf("after %s it is solved: %v, lost: %v", last, state.Solved, state.IsLost())
		}
	}
}

func TestARaceThatTheHintsLoseIsUnsolvable(t *testing.T) {
	p := startRace(t, "white = ['king a1']\nblack = ['king h8']\nstars = ['h6']")
	if _, _, err := p.Solution(t.Context()); err == nil {
		t.Error("it has a solution")
	}
}

func TestAGameWithoutEnPassant(t *testing.T) {
	const game = "kind = 'play'\ngoal = 'promote'\n"
	const justPassed = game + "white = ['pawn e5']\nblack = ['pawn d7']\nturn = 'black'\nbefore = ['d7d5']\n"
	usual, plain := startStep(t, justPassed), startStep(t, justPassed+"en-passant = false")
	if Identity(usual.Step()) != Identity(plain.Step()) {
		t.Error("the rule is part of the step's identity")
	}
	usual.types("e5d6", TakesEnPassant, AllTaken)
	plain.types("e5d6", NoCaptureInPassing)

	// Nor may the computer capture so.
	const aboutToPass = game + "white = ['pawn e2']\nblack = ['pawn d4']\n"
	startStep(t, aboutToPass).types("e4", PieceMoves, TakesEnPassant, AllLost)
	startStep(t, aboutToPass+"en-passant = false").types("e4", PieceMoves, PieceMoves)
}

// beginnersMove takes any star that it can, heedless of danger. Some percentage of moves are made at random.
func (p tester) beginnersMove(random *rand.Rand, careless int) rules.Move {
	moves, stars := p.track.position().Moves(), p.State().Stars
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	collecting := slices.IndexFunc(moves, func(m rules.Move) bool { return stars.Has(m.To()) })
	switch {
	case random.IntN(100) < careless:
		return moves[0]
	case collecting >= 0:
		return moves[collecting]
	case stars == 0:
		return engine.Player{Aim: engine.ToPromote, Depth: 1, Seed: random.Uint64()}.Move(p.Context(), p.track.now.game)
	}
	return starrace.AtStrength(engine.Weakest + 1).Move(starRaceTask{stars: p.Step().Stars}.race(&p.track))
}

func TestABeginnerWinsTheFirstGamesAndChanceDoesNot(t *testing.T) {
	const games = 40
	for id, number := range map[string]int{"cluiche": 12, "caiseal": 13, "easpag": 14, "banrion": 13, "ri": 13, "ridire": 13, "ceithearnach": 14} {
		p, random := startCourseStep(t, id, number), rand.New(rand.NewPCG(1, 2))
		wins := func(careless int) (won int) {
			for range games {
				p.Do(t.Context(), Input{Action: Reset})
				for p.State().Expects == AMove {
					p.Do(t.Context(), Moved(p.beginnersMove(random, careless)))
				}
				won += min(p.Score().Stars, 1)
			}
			return won
		}
		beginner, chance := wins(10), wins(100)
		t.Logf("%s: of %d games, a beginner wins %d and chance wins %d", id, games, beginner, chance)
		if beginner < games/2 || chance > games/2 {
			t.Errorf("%s is too hard or too easy", id)
		}
	}
}
