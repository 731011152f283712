package hall

import (
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

func TestAGameToMate(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, black := r.begin(p[0], p[1], Terms{}, "f2f3 e7e5 g2g4")
	changed, _ := r.Watch(p[0])
	black.move("d8h4")
	r.must(white.Follow())
	loser, winner := white.screen(), black.screen()
	if !signalled(changed) || len(loser.Frames) != 1 || loser.Board.View != rules.White || winner.Board.View != rules.Black {
		t.Errorf("the mate was not shown to White from her own side: %+v", loser)
	}
	isGlad := func(remark present.Remark) bool { return remark.Tone == exercise.Solved }
	if slices.ContainsFunc(loser.Remarks, isGlad) || !slices.ContainsFunc(winner.Remarks, isGlad) || len(winner.Cheer.News) == 0 {
		t.Errorf("the loser has %v, and the winner %v with %v", loser.Remarks, winner.Remarks, winner.Cheer)
	}
	white.reads("Brian won!")
	if len(white.screen().Frames) > 0 {
		t.Error("the move is played out a second time")
	}
	r.wait(afterglow + rollLife)
	r.wantResult(id, game.BlackWon, game.Reason(rules.Checkmate))
	for _, one := range []player{white, black} {
		_, err := one.Learner().Review(t.Context(), one.Learner().Games()[0])
		r.must(err)
		if hasMistakes := len(one.Learner().Record().Attempts) > 0; hasMistakes != (one == white) {
			t.Errorf("%v has mistakes on record: %t", one.Side(), hasMistakes)
		}
	}
}

func TestOnlyThePlayerToMoveCanMoveAndOnlyInTheirOwnGame(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian", "Ciara")
	id, white, black := r.begin(p[0], p[1], Terms{}, "")
	black.move("e2e4")
	black.reads("Wait a moment.")
	e4, _ := rules.ParseUCI("e2e4")
	blacks := chair{hall: r.Hall, id: id, pupil: p[1], side: rules.Black}
	r.refuses(blacks.Give(game.Move, e4, 0), game.ErrNotYourTurn)
	r.refuses(blacks.Give(game.Count, rules.NoMove, 0), game.ErrUnknownAction)
	_, err := r.Join(study.NewLearner(r.store, profile.Profile{ID: p[2]}, course(), r.clock), id, rules.Notation{})
	r.refuses(err, ErrNoGame)
	r.refuses(r.Say(p[2], id, GoodLuck), ErrNoGame)
	r.must(r.SetSettings(r.class, Settings{Off: true}))
	white.Do(t.Context(), exercise.Moved(e4)) // from a page that is older than the switch
	white.reads("The teacher has turned games off for now.")
	r.wantMoves(id, 0)
}

func TestAnIllegalMoveIsExplainedAndRecordedOnlyForItsAuthor(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	_, white, black := r.begin(p[0], p[1], Terms{}, "a1a3")
	white.reads("in the way")
	if len(white.Learner().Record().Attempts) != 1 || len(black.Learner().Record().Attempts) != 0 || strings.Contains(black.words(), "in the way") {
		t.Errorf("the slip was not White's alone. Black reads:\n%s", black.words())
	}
}

func TestAnInputThatIsSentTwiceCountsOnce(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	r.must(r.SetSettings(r.class, Settings{Coach: true}))
	id, white, _ := r.begin(p[0], p[1], Terms{}, "e2e4 e7e5")
	post := func(turn, move string) {
		r.must(white.Follow())
		if white.Accepts(turn) {
			white.move(move)
		}
	}
	r.must(white.Follow())
	first := white.Turn()
	post(first, "f1a6")
	post(first, "f1a6")
	r.wantMoves(id, 2) // the coach has warned, and a resent move does not overrule that
	second := white.Turn()
	r.restart()
	white = r.join(p[0], id)
	r.join(p[1], id).do(exercise.Input{Action: exercise.OfferDraw})
	post(second, "g1f3")
	r.wantMoves(id, 3)
	r.join(p[1], id).move("b8c6")
	post(second, "f3g1")
	r.wantMoves(id, 4)
}

func TestHintsAreOnlyWhereTheTeacherAllowsThem(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, _ := r.begin(p[0], p[1], Terms{}, "e2e4 e7e5")
	white.do(exercise.Input{Action: exercise.Reveal})
	white.reads("There are no hints in this game.")
	white.do(exercise.Input{Action: exercise.Undo})
	r.wantMoves(id, 2)
	r.must(r.SetSettings(r.class, Settings{Coach: true}))
	white.do(exercise.Input{Action: exercise.Hint})
	if events := white.Events(); !slices.Contains(white.Commands(), present.Hint) || events[0].Kind != exercise.Hinted {
		t.Errorf("asking for a hint gave %v", events)
	}
}

func TestADrawIsOfferedDeclinedAndAgreed(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, black := r.begin(p[0], p[1], Terms{}, "e2e4 e7e5")
	offer := exercise.Input{Action: exercise.OfferDraw}
	white.do(offer)
	black.reads("Would you like a draw?")
	black.do(exercise.Chose(1))
	white.reads("The offer was not accepted.")
	white.do(offer)
	white.reads("Make a move before you offer a draw again.")
	black.do(offer)
	white.do(exercise.Chose(0))
	r.wantResult(id, game.Drawn, game.Agreement)

	id, white, _ = r.begin(p[0], p[1], Terms{}, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8")
	white.do(offer)
	r.wantResult(id, game.Drawn, game.Reason(rules.Threefold))
}

func TestAPromotionIsAskedAboutAndResigningIsAllowedOutOfTurn(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, black := r.begin(p[0], p[1], Terms{}, "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8")
	black.do(exercise.Input{Action: exercise.OfferDraw})
	white.do(exercise.Chose(0))
	a8, _ := rules.ParseSquare("a8")
	if piece := r.view(id).Game.Board().Position().At(a8); piece != rules.NewPiece(rules.White, rules.Queen) {
		t.Fatalf("a8 has %v", piece)
	}
	if asked := white.Confirm(present.Resign); asked == nil || asked.Side != rules.White {
		t.Errorf("before resigning White is asked %+v", asked)
	}
	white.do(exercise.Input{Action: exercise.Resign})
	black.reads("White has resigned.")
	r.wantResult(id, game.BlackWon, game.Resignation)
}

func TestOnlyWhatIsTrueCanBeSaid(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, black := r.begin(p[0], p[1], Terms{}, "e2e4 f7f6 d2d4")
	r.refuses(r.Say(p[0], id, Check), ErrNotNow)
	r.refuses(r.Say(p[0], id, "anything"), ErrNotNow)
	r.must(r.Say(p[0], id, YourTurn))
	r.refuses(r.Say(p[0], id, GoodLuck), ErrNotNow)
	if said := r.view(id).Said; said != [2]Phrase{YourTurn} {
		t.Errorf("%q was said", said)
	}
	black.move("g7g5")
	white.move("d1h5")
	want := [2][]Phrase{{Checkmate, WellPlayed, Thanks}, {Congratulations, WellPlayed, Thanks}}
	if view := r.view(id); view.Said != [2]Phrase{} || !slices.Equal(view.MaySay[0], want[0]) || !slices.Equal(view.MaySay[1], want[1]) {
		t.Errorf("%q stands, and %q may be said", view.Said, view.MaySay)
	}
}
