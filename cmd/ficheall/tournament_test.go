package main

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/tournament"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/ui/cli"
	"ficheall/locales"
)

func TestUndoingARoundFromTheTerminalEndsItsTabletGames(t *testing.T) {
	folder := t.TempDir()
	run := func(input string, args ...string) {
		var said strings.Builder
		if status := cli.Main(append(args, "--data", folder), strings.NewReader(input), &said, &said, stores); status != 0 {
			t.Fatalf("%v: status %d: %s", args, status, &said)
		}
	}
	run("Aoife\nTom\n", "class", "import", "Rang 4", "-")
	run("", "tournament", "new", "Féile", "--class", "Rang 4")
	run("", "tournament", "pair", "Féile")

	store := sqlite.Open(folder)
	defer func() { _ = store.Close() }() // the test is over
	id, errSeating := hall.New(store, func() *library.Library { return library.New() }, time.Now).Seat(1, 2, hall.Terms{Tournament: true})
	director := tournament.NewDirector(store, present.Presenter{Catalogue: locales.For(locales.English)}, time.Now)
	_, errAttaching := director.Attach(1, tournament.BoardRef{Round: 1, Number: 1}, id)
	if err := cmp.Or(errSeating, errAttaching); err != nil {
		t.Fatal(err)
	}

	run("", "tournament", "undo", "Féile", "--yes")
	if games, err := store.Games(1, 1); err != nil || games[0].Result.Reason != game.Abandoned {
		t.Errorf("the game is %+v (%v)", games, err)
	}
}
