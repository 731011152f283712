package hall

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

func TestAnInvitationThatIsAcceptedTwiceMakesOneGame(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian", "Ciara")
	r.must(r.Ask(p[0], p[2], ""))
	r.must(r.Ask(p[0], p[1], "pawns"))
	r.must(r.Ask(p[2], p[1], ""))
	if got := r.lobby(p[2]).Received; len(got) != 0 {
		t.Errorf("an invitation that was replaced still stands: %v", got)
	}
	id, err := r.Accept(p[1], p[0])
	r.must(err)
	if again, err := r.Accept(p[1], p[0]); again != id || err != nil || r.view(id).Game.Match().Mini.Name != "pawns" {
		t.Errorf("accepting again gave game %d and %v, after game %d of %+v", again, err, id, r.view(id).Game.Match().Mini)
	}
	if lobby := r.lobby(p[2]); lobby.Sent != nil || lobby.Notice != Taken || lobby.Classmates[0].MayAsk {
		t.Errorf("the third pupil sees %+v", lobby)
	}
	r.refuses(r.Ask(p[2], p[0], ""), ErrBusy)
	r.refuses(r.JoinQueue(p[0]), ErrPlaying)
}

func TestOnlyAClassmateWhoIsHereCanBeAsked(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	_, others := r.enrol("Rang 4", "Dara")
	r.lobby(others[0])
	r.refuses(r.Ask(p[0], others[0], ""), ErrNotHere)
	r.refuses(r.Ask(p[0], p[0], ""), ErrNotHere)
	r.refuses(r.Ask(p[0], p[1], "draughts"), ErrNoGame)
	_, err := r.Accept(p[0], p[1])
	r.refuses(err, ErrNoInvitation)
	r.LogOut(p[1])
	r.lobby(p[1])
	r.must(r.Ask(p[0], p[1], ""))
	r.wait(lingering + time.Second)
	if lobby := r.lobby(p[0]); len(lobby.Classmates) != 0 || lobby.Sent != nil {
		t.Errorf("one who has gone is still in %+v", lobby)
	}
}

func TestNobodyCanPester(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	r.must(r.Ask(p[0], p[1], ""))
	r.must(r.Decline(p[1], p[0]))
	if notice := r.lobby(p[0]).Notice; notice != Declined {
		t.Errorf("the notice is %q", notice)
	}
	r.refuses(r.Ask(p[0], p[1], "pawns"), ErrDeclined)
	r.wait(peace + time.Second)
	for range mostAsks {
		r.must(r.Cancel(p[0]))
		r.must(r.Ask(p[0], p[1], ""))
	}
	r.refuses(r.Ask(p[0], p[1], "pawns"), ErrTooMany)
	r.wait(invitationLife + time.Second)
	if lobby := r.lobby(p[0]); lobby.Sent != nil || lobby.Notice != Lapsed {
		t.Errorf("the invitation did not lapse: %+v", lobby)
	}
}

func TestCrossedInvitationsMakeOneGameAndColoursChangeForTheNext(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	var whites []profile.ID
	for range 3 {
		var asking sync.WaitGroup
		asking.Go(func() { _ = r.Ask(p[0], p[1], "") })
		asking.Go(func() { _ = r.Ask(p[1], p[0], "") })
		asking.Wait()
		games, err := r.UnderWay(r.class)
		if err != nil || len(games) != 1 {
			t.Fatalf("there are %d games: %v", len(games), err)
		}
		whites = append(whites, games[0].Players[rules.White].ID)
		r.must(r.Bell(games[0].ID))
	}
	if whites[0] == whites[1] || whites[1] == whites[2] {
		t.Errorf("White went to %v", whites)
	}
}

func TestNobodyIsEverInTwoGames(t *testing.T) {
	r, p := newRoom(t, "A", "B", "C", "D", "E", "F", "G")
	var tapping sync.WaitGroup
	for i, pupil := range p {
		tapping.Go(func() {
			random := rand.New(rand.NewPCG(uint64(i), 1))
			for range 25 {
				other := p[random.IntN(len(p))]
				id, _ := r.Current(pupil)
				// Most of these are refused, which is as it should be.
				[]func(){
					func() { _ = r.Ask(pupil, other, "") }, func() { _, _ = r.Accept(pupil, other) }, func() { _ = r.JoinQueue(pupil) },
					func() { _, _ = r.PairClass(r.class, "") }, func() { _ = r.Abandon(id) }, func() { r.wait(time.Second) },
					func() { _, _ = r.Seat(pupil, other, Terms{Tournament: true}) },
				}[random.IntN(7)]()
				games, err := r.store.SharedGamesUnderWay()
				seats := map[int64]bool{}
				for _, g := range games {
					seats[g.Players[rules.White].Learner], seats[g.Players[rules.Black].Learner] = true, true
				}
				if err != nil || len(seats) != 2*len(games) {
					t.Errorf("%d games have %d players: %v", len(games), len(seats), err)
				}
			}
		})
	}
	tapping.Wait()
}

// beat gives a pupil a win on the ladder, which makes them stronger.
func (r *room) beat(pupil profile.ID, opponent engine.Opponent) {
	r.t.Helper()
	g := game.New(game.Match{Start: rules.Start(), Players: [2]game.Player{{Learner: int64(pupil)}, {Computer: opponent}}})
	r.must(g.Do(game.Input{By: rules.Black, Action: game.Resign}))
	r.must(r.store.SaveGame(new(g.Record())))
}

func (r *room) wantOpponents(a, b profile.ID) GameID {
	r.t.Helper()
	id, _ := r.Current(a)
	if other, _ := r.Current(b); id == 0 || other != id {
		r.t.Fatalf("pupil %d is in game %d, and pupil %d in game %d", a, id, b, other)
	}
	return id
}

func TestTheQueueLooksForANearAndANewOpponent(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian", "Ciara")
	r.beat(p[2], engine.Fox)
	for _, pupil := range []profile.ID{p[2], p[0], p[1]} {
		r.must(r.JoinQueue(pupil))
	}
	r.must(r.Bell(r.wantOpponents(p[0], p[1])))
	r.must(r.JoinQueue(p[0]))
	r.must(r.JoinQueue(p[1]))
	r.wait(choosing)
	r.must(r.Bell(r.wantOpponents(p[2], p[0])))

	r.must(r.LeaveQueue(p[1]))
	r.must(r.JoinQueue(p[0]))
	r.must(r.JoinQueue(p[2]))
	r.wait(choosing)
	r.wantOpponents(p[2], p[0]) // since nobody else is waiting
}

func TestAClassIsPairedByStrengthAndAnewEachTime(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian", "Ciara", "Dara", "Éabha", "Fionn")
	r.beat(p[0], engine.Fox)
	r.beat(p[3], engine.Fox)
	r.beat(p[4], engine.Cat)
	r.LogOut(p[5])
	first, err := r.PairClass(r.class, "")
	r.must(err)
	r.wantOpponents(p[0], p[3])
	r.wantOpponents(p[1], p[2])
	if first.LeftOut.ID != p[4] || r.lobby(p[4]).Notice != LeftOut {
		t.Errorf("%+v was left out, and Éabha is told %q", first.LeftOut, r.lobby(p[4]).Notice)
	}
	_, err = r.PairClass(r.class, "")
	r.refuses(err, ErrTooFew)

	r.sleep(7 * 24 * time.Hour) // the games were never finished
	second, err := r.PairClass(r.class, "")
	r.must(err)
	for _, id := range first.Games {
		r.wantResult(id, game.Unfinished, game.Abandoned)
		for _, next := range second.Games {
			before, now := r.view(id).Players, r.view(next).Players
			if slices.Contains(before[:], now[0]) && slices.Contains(before[:], now[1]) {
				t.Errorf("%v play again", now)
			}
		}
	}
	if len(second.Games) != 2 || second.LeftOut == first.LeftOut {
		t.Errorf("the second pairing is %+v", second)
	}
}

func TestOnlyThoseWhoAreHereArePaired(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	r.LogOut(p[1])
	_, closeBrowser := r.Watch(p[1])
	closeBrowser()
	r.wait(lingering + time.Second)
	_, err := r.PairClass(r.class, "")
	r.refuses(err, ErrTooFew)
	r.lobby(p[1])
	_, err = r.PairClass(r.class, "")
	r.must(err)
}

func TestPairingSeatsEveryoneButOneAndNeverThePairsJustPlayed(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3))
	for size := 3; size <= 41; size++ {
		field, leftOut := make([]contender, size), map[profile.ID]int{}
		for i := range field {
			field[i] = contender{id: profile.ID(i + 1), strength: 400 + random.IntN(1500)}
		}
		for round := range min(size, 4) {
			where := fmt.Sprintf("%d pupils, round %d", size, round+1)
			pairs, odd := pairByStrength(field, leftOut)
			seated := map[profile.ID]roster.Meeting{}
			for _, pair := range pairs {
				if pair[0].hasJustMet(pair[1]) && size > 3 {
					t.Errorf("%s: %d and %d play again", where, pair[0].id, pair[1].id)
				}
				meeting := roster.Meeting{pair[0].id, pair[1].id}
				seated[pair[0].id], seated[pair[1].id] = meeting, meeting
			}
			if len(seated) != size-size%2 || (odd != 0) != (size%2 == 1) || odd != 0 && leftOut[odd] > 0 {
				t.Fatalf("%s: %d are seated, and %d is left out after %v", where, len(seated), odd, leftOut)
			}
			leftOut[odd]++
			for i := range field {
				if meeting, played := seated[field[i].id]; played {
					field[i].meetings = slices.Insert(field[i].meetings, 0, meeting)
				}
			}
		}
	}
}

func TestATournamentSeatsAcrossClassesWhateverTheSettings(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	_, visitors := r.enrol("Rang 4", "Dara")
	friendly, _, _ := r.begin(p[0], p[1], Terms{}, "e2e4")
	r.must(r.SetSettings(r.class, Settings{Off: true, Coach: true}))
	id, _, _ := r.begin(p[0], visitors[0], Terms{Tournament: true}, "e2e4 e7e5")
	r.wantResult(friendly, game.Unfinished, game.Abandoned)
	r.restart()
	r.wantMoves(id, 2)
	if view := r.view(id); !view.Tournament || view.Game.Match().Coach {
		t.Errorf("after a restart the game is %+v", view.Sight)
	}
	_, err := r.Seat(p[1], p[0], Terms{Tournament: true})
	r.refuses(err, ErrBusy)
	r.refuses(r.JoinQueue(p[1]), ErrOff)
	r.wait(longAbsence + time.Second)
	r.refuses(r.Leave(p[0], id), ErrNotNow)
}
