package hall

import (
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

func TestTheFlagFallsByItself(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, _ := r.begin(p[0], p[1], Terms{Clock: game.TimeControl{Base: time.Minute}}, "e2e4 e7e5")
	changed, stop := r.WatchGame(id)
	defer stop()
	r.wait(59 * time.Second)
	r.wantResult(id, game.Unfinished, "")
	r.wait(time.Second)
	r.wantResult(id, game.BlackWon, game.Timeout)
	if _, isPlaying := r.Current(p[0]); isPlaying || !signalled(changed) {
		t.Error("the players were not freed, or nobody was told")
	}
	white.reads("White has no time left.")
}

func TestAMoveAfterTheFlagAndBeforeTheTickLoses(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, _ := r.begin(p[0], p[1], Terms{Clock: game.TimeControl{Base: time.Second}}, "e2e4 e7e5")
	r.sleep(time.Second)
	white.move("g1f3")
	r.wantMoves(id, 2)
	r.wantResult(id, game.BlackWon, game.Timeout)
}

func TestAnInterruptionCostsNobodyTime(t *testing.T) {
	for name, interrupt := range map[string]func(*room){
		"the laptop sleeps": func(r *room) {
			changed, _ := r.WatchGame(1)
			r.sleep(time.Hour)
			r.Tick()
			if !isClosed(changed) {
				r.t.Error("a watch from before the sleep goes on")
			}
		},
		"tablets are shut out": func(r *room) { r.Interrupt() },
		"games are off": func(r *room) {
			r.must(r.SetSettings(r.class, Settings{Off: true}))
			r.wait(time.Minute)
			r.must(r.SetSettings(r.class, Settings{}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, p := newRoom(t, "Aoife", "Brian")
			id, white, black := r.begin(p[0], p[1], Terms{Clock: fiveMinutes}, "e2e4 e7e5")
			r.wait(10 * time.Second)
			interrupt(r)
			r.Watch(p[1])
			black.reads("The clock is stopped.")
			r.wait(time.Minute)
			r.wantLeft(id, rules.White, 290*time.Second)
			white.reads("It is your turn.")
			r.wait(5 * time.Second)
			white.move("g1f3")
			r.wait(time.Second)
			r.wantLeft(id, rules.White, 285*time.Second)
			r.wantLeft(id, rules.Black, 299*time.Second)
		})
	}
}

func TestAGameOutlastsAKillAndItsClockWaitsForThePlayer(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, _ := r.begin(p[0], p[1], Terms{Clock: fiveMinutes}, "e2e4 e7e5")
	r.wait(10 * time.Second)
	white.move("g1f3")
	r.restart()
	r.sleep(time.Hour)
	r.Watch(p[0])
	r.join(p[0], id)
	r.wait(time.Minute)
	r.wantMoves(id, 3)
	r.wantLeft(id, rules.White, 290*time.Second)
	r.wantLeft(id, rules.Black, 300*time.Second)
	r.Watch(p[1])
	r.wait(time.Second)
	r.wantLeft(id, rules.Black, 299*time.Second)
}

func TestTheClockStopsOnceBothHaveGone(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, _, _ := r.begin(p[0], p[1], Terms{Clock: fiveMinutes}, "e2e4 e7e5")
	r.LogOut(p[0])
	r.wait(time.Second)
	r.LogOut(p[1])
	r.Tick()
	r.wait(time.Minute)
	r.wantLeft(id, rules.White, 299*time.Second)
}

func TestAMoveThatCannotBeSavedIsRefusedAndStopsTheClock(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, black := r.begin(p[0], p[1], Terms{Clock: fiveMinutes}, "e2e4 e7e5")
	r.wait(10 * time.Second)
	r.store.isFull.Store(true)
	white.move("g1f3")
	white.reads("That could not be saved.")
	black.reads("It is the other player's turn.")
	r.wait(time.Minute)
	r.wantMoves(id, 2)
	r.store.isFull.Store(false)
	white.move("g1f3")
	r.wantMoves(id, 3)
	r.wantLeft(id, rules.White, 290*time.Second)
	if pause := r.view(id).Pause; pause != study.NoPause {
		t.Errorf("the clock still stands, for reason %d", pause)
	}
}
