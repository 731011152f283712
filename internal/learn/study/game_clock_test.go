package study

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/store/memory"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// timedPlayer is a learner whose time goes on only when it is told to, or by step at each look.
type timedPlayer struct {
	*Learner
	store *memory.Store
	time  time.Time
	step  time.Duration
	words present.Presenter
}

func newTimedPlayer() *timedPlayer {
	lib := library.New()
	p := &timedPlayer{store: &memory.Store{}, time: time.UnixMilli(1_797_768_000_000)}
	p.words.Catalogue = lib.Catalogue(locales.English)
	p.Learner = NewLearner(p.store, must(p.store.Add("Aoife")), lib, func() time.Time {
		p.time = p.time.Add(p.step)
		return p.time
	})
	return p
}

func (p *timedPlayer) after(t *testing.T, wait time.Duration, g *Game, text string) {
	t.Helper()
	p.time = p.time.Add(wait)
	in, _ := p.words.Understand(g.State(), text)
	g.Do(t.Context(), in)
}

func TestLeavingAGameCostsNoTime(t *testing.T) {
	p := newTimedPlayer()
	g := p.Play(t.Context(), Setup{Start: rules.Start(), Clock: game.TimeControl{Base: time.Minute}}, english)
	p.after(t, time.Hour, g, "e4")
	p.after(t, time.Hour, g, "e5")
	p.after(t, 10*time.Second, g, "e8") // an illegal move does not restart the clock
	p.after(t, 10*time.Second, g, "d4")
	p.time = p.time.Add(24 * time.Hour)
	g = p.ResumeGame(t.Context(), english)
	equal(t, g.Tick(), false)
	equal(t, p.words.TimesLeft(g.Screen(p.words).Seats), "Time left: White 0:40, Black 1:00")

	p.after(t, time.Minute, g, "d5")
	equal(t, movesOf(g), "[e2e4 e7e5 d2d4]")
	p.after(t, 0, g, "undo")
	equal(t, must(p.store.Game(1)).Result, game.Result{Outcome: game.WhiteWon, Reason: game.Timeout})
	equal(t, p.HasUnfinishedGame(), false)
}

func TestNobodyIsChargedWhileTheProgramThinks(t *testing.T) {
	p := newTimedPlayer()
	setup := UsualSetup().Against(engine.Snail)
	setup.Seed, setup.Clock = 1, game.TimeControl{Base: time.Minute}
	g := p.Play(t.Context(), setup, english)
	p.after(t, 0, g, "e3")
	// Only the step to the first look, at which the move arrives, is the learner's.
	p.step = time.Second
	p.after(t, 0, g, "a3")
	equal(t, movesOf(g)[11:15], "a2a3")
	equal(t, g.Played().TimeLeft(rules.White, 0), 59*time.Second)
}

func TestAGameWithAClassmateIsListedButNeverResumed(t *testing.T) {
	p := newTimedPlayer()
	apart := game.Record{Match: game.Match{Start: rules.Start(), Apart: true}, Result: game.Result{Outcome: game.Unfinished}}
	apart.Players = [2]game.Player{{Learner: int64(must(p.store.Add("Cian")).ID)}, {Learner: int64(p.Who().ID)}}
	equal(t, p.store.SaveGame(&apart), nil)
	equal(t, []bool{p.HasGames(), p.HasUnfinishedGame()}, []bool{true, false})

	p.after(t, 0, p.Play(t.Context(), withAFriend, english), "e4")
	equal(t, p.store.Rename(profile.ID(apart.Players[rules.White].Learner), "Ciarán"), nil)
	apart.Result = game.Result{Outcome: game.Unfinished, Reason: game.Abandoned}
	equal(t, p.store.SaveGame(&apart), nil)
	equal(t, movesOf(p.ResumeGame(t.Context(), english)), "[e2e4]")
	equal(t, p.Games()[0].Label(p.words), "Ciarán against Aoife: stopped")
}

func TestEveryMiniGameIsPlayedToItsEndAndNeverJudgedAsChess(t *testing.T) {
	p, random := newTimedPlayer(), rand.New(rand.NewPCG(1, 1))
	for _, mini := range MiniGames {
		for seed := range uint64(6) {
			setup := Setup{Mini: mini, Coach: true, Side: rules.Color(seed % 2), Seed: seed}.Against(engine.Cat)
			g := p.Play(t.Context(), setup, english)
			for state := g.State(); !state.Solved; state = g.State() {
				equal(t, state.Position.Turn(), setup.Side)
				moves := state.Position.Moves()
				g.Do(t.Context(), exercise.Moved(moves[random.IntN(len(moves))]))
				if g.Events()[0].Kind != exercise.Played {
					t.Fatalf("%s: %+v", mini.Name(), g.Events())
				}
			}
			equal(t, pgn.Write(&bytes.Buffer{}, g.Played().PGN()), nil)
			review := must(g.Review(t.Context()))
			summary, why := review.Summary(p.words), p.words.WhyItEnded(g.Played().Result())
			equal(t, len(summary) == 1 && why != "" && strings.HasPrefix(summary[0], why), true)
			walk := review.Walk(english)
			walk.ToEnd()
			equal(t, walk.State().Board, g.State().Board)
			equal(t, walk.State().Stars, g.State().Stars)
		}
	}
	equal(t, len(p.tallyOfGames())+len(p.Record().Attempts), 0)
	equal(t, p.NextOpponent(), engine.Snail)
}
