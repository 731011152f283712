package hall

import (
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

func TestNoChildIsTrappedInAGame(t *testing.T) {
	for name, c := range map[string]struct {
		want    Excuse
		forsake func(*room, profile.ID)
	}{
		"another day": {OldGame, func(r *room, _ profile.ID) { r.sleep(24 * time.Hour) }},
		"erased":      {OpponentGone, func(r *room, opponent profile.ID) { r.must(r.store.Erase(opponent)) }},
		"stalling":    {OpponentIdle, func(r *room, _ profile.ID) { r.wait(longThought) }},
		"absent": {OpponentAway, func(r *room, opponent profile.ID) {
			r.LogOut(opponent)
			r.wait(longAbsence)
		}},
		"moved, with games off": {OpponentGone, func(r *room, opponent profile.ID) {
			_, err := r.store.Move(r.class, roster.Class{Name: "Rang 4"}, opponent)
			r.must(err)
			r.must(r.SetSettings(r.class, Settings{Off: true}))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r, p := newRoom(t, "Aoife", "Brian")
			id, _, _ := r.begin(p[0], p[1], Terms{}, "e2e4 e7e5 g1f3")
			r.refuses(r.Leave(p[0], id), ErrNotNow)
			c.forsake(r, p[1])
			r.wait(rollLife)
			if got := r.view(id).Excuses[rules.White]; got != c.want {
				t.Errorf("the excuse is %q, want %q", got, c.want)
			}
			r.must(r.Leave(p[0], id))
			r.wantResult(id, game.Unfinished, game.Abandoned)
			r.must(r.SetSettings(r.class, Settings{}))
			r.must(r.JoinQueue(p[0]))
		})
	}
}

func TestAGameThatBothArePlayingCannotBeLeft(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	r.sleep(14*time.Hour - time.Minute) // a minute to midnight
	id, white, _ := r.begin(p[0], p[1], Terms{Clock: fiveMinutes}, "e2e4 e7e5")
	r.Watch(p[0])
	r.Watch(p[1])
	_, err := r.store.Move(r.class, roster.Class{Name: "Rang 4"}, p[1])
	r.must(err)
	r.wait(3 * time.Minute)
	r.refuses(r.Leave(p[0], id), ErrNotNow)
	r.sleep(24 * time.Hour)
	white.move("g1f3")
	r.refuses(r.Leave(p[1], id), ErrNotNow)
}

func TestAnErasureByAnotherProgramTakesTheNameAndLeavesTheGame(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, _ := r.begin(p[0], p[1], Terms{Clock: fiveMinutes}, "e2e4 e7e5")
	changed, _ := r.Watch(p[1])
	white.reads("Brian")
	r.must(r.store.Erase(p[1]))
	r.wait(rollLife)
	if title := white.screen().Title; strings.Contains(title, "Brian") || r.view(id).Players[rules.Black] != (Person{}) {
		t.Errorf("the name is still in %q or %v", title, r.view(id).Players)
	}
	if !isClosed(changed) {
		t.Error("the erased pupil is still watching")
	}
	r.wait(time.Minute)
	r.wantLeft(id, rules.White, fiveMinutes.Base-rollLife)
	r.wantMoves(id, 2)
	r.must(r.store.Erase(p[0]))
	r.wait(rollLife)
	_, err := r.View(id)
	r.refuses(err, ErrNoGame)
}

func TestAfterARestoreTheHallHasOnlyWhatTheBackupHad(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian", "Ciara", "Dara")
	id, _, black := r.begin(p[0], p[1], Terms{}, "e2e4")
	backup := t.TempDir() + "/backup.db"
	r.must(r.store.Backup(backup))
	black.move("e7e5")
	r.begin(p[2], p[3], Terms{}, "d2d4")
	changed, _ := r.Watch(p[0])
	_, err := r.store.Restore(backup, r.clock())
	r.must(err)
	r.Reload()
	r.wantMoves(id, 1)
	if _, isPlaying := r.Current(p[2]); isPlaying || !isClosed(changed) {
		t.Error("a game or a watch outlasted the restore")
	}
}

func TestAGameThatAnotherServerHasAddedToIsReadAgain(t *testing.T) {
	r, p := newRoom(t, "Aoife", "Brian")
	id, white, _ := r.begin(p[0], p[1], Terms{}, "")
	first := r.Hall
	r.restart()
	r.join(p[0], id).move("d2d4")
	r.Hall = first
	white.move("e2e4")
	white.reads("d4")
	if games, err := r.store.Games(p[0], 5); len(games) != 1 {
		t.Errorf("there are %d games: %v", len(games), err)
	}
}
