package library

import (
	"testing"
	"testing/fstest"
	"time"
	_ "time/tzdata" // for machines without a zone database

	"ficheall/internal/tomlfile"
)

func dailyID(t *testing.T, level int, date time.Time) string {
	t.Helper()
	puzzle, err := Daily(level, date)
	if err != nil {
		t.Fatal(err)
	}
	if puzzle.Mate != level {
		t.Errorf("level %d on %v is a mate in %d", level, date, puzzle.Mate)
	}
	return puzzle.ID
}

func TestDailyFollowsTheLocalDate(t *testing.T) {
	dublin, err := time.LoadLocation("Europe/Dublin")
	if err != nil {
		t.Fatal(err)
	}
	late := time.Date(2027, time.June, 14, 23, 30, 0, 0, time.UTC)
	if got, want := dailyID(t, 1, late.In(dublin)), dailyID(t, 1, late.Add(12*time.Hour)); got != want {
		t.Errorf("Dublin has %s, but 15 June has %s", got, want)
	}
	if dailyID(t, 1, late) == dailyID(t, 1, late.In(dublin)) {
		t.Error("14 and 15 June have the same puzzle")
	}
}

func TestTheCalendarWrapsRoundWithoutRepeats(t *testing.T) {
	start := time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC)
	for level := CaptureLevel; level <= DailyLevels; level++ {
		seen := map[string]bool{}
		days := 0
		for ; !seen[dailyID(t, level, start.AddDate(0, 0, days))]; days++ {
			seen[dailyID(t, level, start.AddDate(0, 0, days))] = true
		}
		if days < 3*366 || dailyID(t, level, start.AddDate(0, 0, days)) != dailyID(t, level, start) {
			t.Errorf("level %d repeats after %d days", level, days)
		}
		if dailyID(t, level, start.AddDate(0, 0, -1)) != dailyID(t, level, start.AddDate(0, 0, days-1)) {
			t.Errorf("level %d does not wrap backwards", level)
		}
	}
	if _, err := Daily(4, start); err == nil {
		t.Error("there is a level 4")
	}
}

func packOf(files map[string]string) *Pack {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte("format = 1\n" + text)}
	}
	return ReadPack(fsys)
}

const ownPuzzle = "[[puzzle]]\nid = \"m1-0001\"\nfen = \"6k1/5ppp/8/8/8/8/8/R5K1 w\"\nmate = 1\n"

func TestAPackReplacesByIDButNeverTheDailyPuzzle(t *testing.T) {
	pack := packOf(map[string]string{
		"a.toml":                "id = \"CAISEAL\"\ntitle.ga = \"Mo cheann féin\"\n[[step]]\nkind = \"read\"\ntext.ga = \"Dia duit.\"\n",
		"b.toml":                ownPuzzle,
		"schedule/level-1.toml": "start = 2026-12-01\ndays = [\"m2-0001\"]\n",
	})
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	l, everything := New(pack), Filter{}
	if len(l.Lessons()) != len(New().Lessons()) || l.Lesson("caiseal").Title.GA != "Mo cheann féin" {
		t.Error("the lesson was not replaced in its place")
	}
	if len(l.Puzzles(everything)) != len(New().Puzzles(everything)) || l.Puzzle("M1-0001").File != "b.toml" {
		t.Error("the puzzle was not replaced")
	}
	daily, err := Daily(1, time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC))
	if err != nil || daily.ID != "m1-0001" || daily.File == "b.toml" {
		t.Errorf("the daily puzzle is %+v, %v", daily, err)
	}
}

func TestAnIDInTwoFilesIsAFault(t *testing.T) {
	faults := packOf(map[string]string{"a.toml": ownPuzzle, "b.toml": ownPuzzle}).Faults
	if len(faults) != 1 || faults[0].Code != tomlfile.IDTwice || faults[0].File != "b.toml" || faults[0].Want != "a.toml:2" {
		t.Errorf("got %+v", faults)
	}
}

func TestPuzzleFindsEveryEdgeOfAFile(t *testing.T) {
	for id, exists := range map[string]bool{
		"m1-0001": true, "m1-0100": true, "m1-0101": true, "m3-1106": true, "m4-0200": true, "t-0001": true, "t-0100": true,
		"m1-0000": false, "m1-9999": false, "m9-0001": false, "m1-1": false, "t-0000": false, "t-9999": false, "t-": false, "m0-0001": false, "../x": false, "": false,
	} {
		if found := New().Puzzle(id); (found != nil) != exists || exists && found.ID != id {
			t.Errorf("Puzzle(%q) = %v", id, found)
		}
	}
}
