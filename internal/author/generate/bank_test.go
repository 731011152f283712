package generate

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/BurntSushi/toml"

	"ficheall/puzzles"
)

var relabel = flag.Bool("relabel", false, "store the computed themes and difficulty in the bank")

// released freezes the first puzzles of each series, and each level's first days.
// Teachers print ahead, so never edit a row: after appending, add one.
var released = []struct {
	mate, count    int
	puzzles, dates string
}{
	{1, 1106, "5916821c3a0e66c27a60e22c", "ef198a17732e482723a16d64"},
	{2, 1106, "1452359c2ed06333df7f6ae3", "c68b5e449d2350f21db36502"},
	{3, 1106, "f4588a813ad0420f2927f99e", "88933bfdb281766a90195439"},
	{4, 200, "140ea44e20aeec25da7192a4", ""},
	{tactics, 3200, "82853f3dfc8cc9d989c45460", ""},
}

const (
	contentDir = "../../../content"
	levels     = 3
)

func series(mate int) string {
	if mate == tactics {
		return "t"
	}
	return fmt.Sprintf("m%d", mate)
}

func isScheduled(mate int) bool { return mate != tactics && mate <= levels }

func bankFile(mate, number int) string {
	return filepath.Join(contentDir, "puzzles", fmt.Sprintf("%s-%02d.toml", series(mate), number))
}

func readBank(t *testing.T, mate int) (bank []puzzles.Puzzle) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(contentDir, "puzzles", series(mate)+"-*.toml"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no puzzles in the series %s: %v", series(mate), err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		read, faults := puzzles.Read(path, data)
		if len(faults) > 0 {
			t.Fatal(faults)
		}
		for _, p := range read {
			if id := fmt.Sprintf("%s-%04d", series(mate), len(bank)+1); p.ID != id || p.Mate != mate || path != bankFile(mate, len(bank)/100) {
				t.Fatalf("%s has %s, a mate in %d, in the place of %s", path, p.ID, p.Mate, id)
			}
			bank = append(bank, p)
		}
	}
	return bank
}

func writeBank(t *testing.T, bank []puzzles.Puzzle) {
	t.Helper()
	for first := 0; first < len(bank); first += 100 {
		var data bytes.Buffer
		if err := puzzles.Write(&data, bank[first:min(first+100, len(bank))]); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(bankFile(bank[first].Mate, first/100), data.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

type schedule struct {
	Format int
	Start  time.Time
	Days   []string
}

func readSchedule(t *testing.T, level int) (s schedule) {
	t.Helper()
	if _, err := toml.DecodeFile(filepath.Join(contentDir, "schedule", fmt.Sprintf("level-%d.toml", level)), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBankIsProved(t *testing.T) {
	prover := puzzles.NewProver()
	var all []puzzles.Puzzle
	for mate := 1; mate <= 4; mate++ {
		bank := readBank(t, mate)
		for i := range bank {
			a := prove(t, prover, &bank[i])
			if *relabel {
				bank[i].Themes, bank[i].Difficulty = a.Themes, a.Difficulty
			}
			checkLabels(t, &bank[i], a)
		}
		if *relabel {
			writeBank(t, bank)
		}
		checkColours(t, bank)
		all = append(all, bank...)
	}
	checkDistinct(t, all)
	if t.Failed() {
		t.Log("if only labels differ, run this test with -relabel")
	}
}

func TestBankHasNoNearTwins(t *testing.T) {
	var ids []string
	var outlines []outline
	for mate := tactics; mate <= 4; mate++ {
		for _, p := range readBank(t, mate) {
			o := outlineOf(&p.Position)
			mirror := o.mirrored()
			for i := range outlines {
				if o.resembles(&outlines[i]) || mirror.resembles(&outlines[i]) {
					t.Errorf("%s resembles %s", p.ID, ids[i])
				}
			}
			ids, outlines = append(ids, p.ID), append(outlines, o)
		}
	}
}

func TestEveryThemeIsInTheBank(t *testing.T) {
	counts := map[puzzles.Theme]int{}
	for mate := 1; mate <= 4; mate++ {
		for _, p := range readBank(t, mate) {
			for _, theme := range p.Themes {
				counts[theme]++
			}
		}
	}
	for _, theme := range puzzles.Themes() {
		if counts[theme] < 10 {
			t.Errorf("only %d puzzles have %s", counts[theme], theme)
		}
	}
}

func TestScheduleRisesThroughTheWeek(t *testing.T) {
	for level := 1; level <= levels; level++ {
		s, unused := readSchedule(t, level), map[string]puzzles.Puzzle{}
		if s.Format != 1 || len(s.Days) < 1100 || len(s.Days)%week != 0 {
			t.Errorf("level %d has format %d and %d days", level, s.Format, len(s.Days))
		}
		for _, p := range readBank(t, level) {
			unused[p.ID] = p
		}
		var fromMonday [week]int
		for day, id := range s.Days {
			p, ok := unused[id]
			if !ok {
				t.Fatalf("level %d: %s is repeated or is no mate in %d", level, id, level)
			}
			delete(unused, id)
			fromMonday[(s.Start.AddDate(0, 0, day).Weekday()+week-1)%week] += p.Difficulty
		}
		if !slices.IsSorted(fromMonday[:]) {
			t.Errorf("level %d: difficulty by weekday sums to %v", level, fromMonday)
		}
	}
}

func digest(count int, line func(int) string) string {
	hash := sha256.New()
	for i := range count {
		hash.Write([]byte(line(i) + "\n"))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

func TestReleasedPuzzlesAndDatesNeverChange(t *testing.T) {
	for _, r := range released {
		bank, dates := readBank(t, r.mate), ""
		positions := digest(min(r.count, len(bank)), func(i int) string { return bank[i].ID + " " + bank[i].Position.FEN() })
		if isScheduled(r.mate) {
			s := readSchedule(t, r.mate)
			dates = digest(min(r.count, len(s.Days)), func(i int) string {
				return s.Start.AddDate(0, 0, i).Format(time.DateOnly) + " " + s.Days[i]
			})
		}
		if positions != r.puzzles || dates != r.dates {
			t.Errorf("released puzzles or dates have changed: {%d, %d, %q, %q}", r.mate, r.count, positions, dates)
		}
	}
}

func TestEveryPuzzleAndDayIsFrozen(t *testing.T) {
	frozen := map[int]int{}
	for _, r := range released {
		frozen[r.mate] = max(frozen[r.mate], r.count)
	}
	for mate := tactics; mate <= 4; mate++ {
		count := len(readBank(t, mate))
		if count != frozen[mate] {
			t.Errorf("add the row {%d, %d, \"\", \"\"} to released, and fill in its digests", mate, count)
		}
		if isScheduled(mate) && len(readSchedule(t, mate).Days) != count {
			t.Errorf("level %d does not have a day for each of its %d puzzles", mate, count)
		}
	}
}
