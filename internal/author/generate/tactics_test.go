package generate

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

// checkTactic checks what every tactic of ours promises, short of a search, and returns its idea.
func checkTactic(t *testing.T, p *puzzles.Puzzle) puzzles.Theme {
	t.Helper()
	described := tactic.Describe(&p.Position, p.Line)
	if !slices.Equal(p.Themes, described.Themes) || p.Difficulty != described.Difficulty {
		t.Errorf("%s is labelled %v %d, want %v %d", p.ID, p.Themes, p.Difficulty, described.Themes, described.Difficulty)
	}
	lead := Lead{Candidate: TacticOf(p)}
	if p.Mate != 0 || len(p.Line)%2 == 0 || described.Idea == "" || !fair(&p.Position) || !lead.sound() || !lead.endsWell() {
		t.Errorf("%s is not a fair tactic with one idea: %s %v", p.ID, p.Position.FEN(), p.Line)
	}
	if lead.has(tactic.DefensiveMove) && !slices.Equal(lead.Keys, fewDefences(&p.Position)) {
		t.Errorf("%s accepts %v, but the defences are %v", p.ID, lead.Keys, fewDefences(&p.Position))
	}
	return described.Idea
}

func TestRunMakesTacticsOnATheme(t *testing.T) {
	for _, theme := range []puzzles.Theme{tactic.Skewer, tactic.DefensiveMove} {
		for _, p := range run(t, Options{Theme: theme, Count: 1, Seed: 7}) {
			checkTactic(t, &p)
			if p.Themes[0] != theme || !strings.HasPrefix(p.ID, "g0-") {
				t.Errorf("%s has %v, want %s", p.ID, p.Themes, theme)
			}
		}
	}
}

func TestOnlyTheSeedMattersToTactics(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	o := Options{Count: 2, Seed: 2}
	alone := run(t, o)
	runtime.GOMAXPROCS(2)
	if !reflect.DeepEqual(alone, run(t, o)) {
		t.Error("one core and two made different tactics")
	}
	if checkTactic(t, &alone[0]) == checkTactic(t, &alone[1]) {
		t.Errorf("both are %v", alone[0].Themes)
	}
}

func TestReleasedSeedsGiveTheSameMates(t *testing.T) {
	for mate, want := range map[int]string{
		1: "g1-b32a61397092 g1-b485bc1318f3 g1-063c365f7bea",
		2: "g2-224c0d984df1 g2-c4c2bc7196f4 g2-b3521cd12bd6",
	} {
		var ids []string
		for _, p := range run(t, Options{Mate: mate, Count: 3, Seed: 7}) {
			ids = append(ids, p.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyTacticsHaveATheme(t *testing.T) {
	for _, o := range []Options{{Mate: 2, Theme: puzzles.Promotion}, {Theme: puzzles.BackRankMate}, {Theme: "nonsense"}} {
		o.Count = 1
		if _, err := Run(t.Context(), o); !errors.Is(err, ErrTheme) {
			t.Errorf("mate %d, theme %s: got %v", o.Mate, o.Theme, err)
		}
	}
}

func TestPortionsAddUp(t *testing.T) {
	for _, theme := range append(tactic.Themes(), "") {
		for _, count := range []int{1, 2, 7, 100, 3301} {
			total := 0
			for _, p := range portions(theme, count) {
				total += p.size
			}
			if total != count {
				t.Errorf("%q: %d of %d", theme, total, count)
			}
		}
	}
}

func tacticFrom(t *testing.T, fen, line string) Candidate {
	t.Helper()
	position, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	p := puzzles.Puzzle{Position: position}
	for _, text := range strings.Fields(line) {
		m, _ := rules.ParseUCI(text)
		p.Line = append(p.Line, m)
	}
	p.Themes = tactic.Describe(&position, p.Line).Themes
	return TacticOf(&p)
}

func TestFalseLeadsAreRefuted(t *testing.T) {
	for _, c := range []struct {
		name, fen, line string
		want            bool
	}{
		{"a true fork", "4k3/5pp1/q7/3N4/8/8/5PPP/1R4K1 w - - 3 30", "d5c7 e8d7 c7a6", true},
		{"two ways to take", "6k1/r4ppp/8/3n4/8/1B5P/5PP1/3R2K1 w - - 3 30", "d1d5", false},
		{"a poisoned piece", "4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 3 30", "d1d5", false},
		{"one defence of many", "6k1/1n3ppp/8/2p5/3N4/8/1P3PPP/6K1 w - - 3 30", "d4f3", false},
	} {
		candidate := tacticFrom(t, c.fen, c.line)
		if got, err := confirm(t.Context(), &candidate, glance); got != c.want || err != nil {
			t.Errorf("%s: got %v, %v", c.name, got, err)
		}
	}
}

func TestARecordedMoveThatTheJudgeFaultsIsDropped(t *testing.T) {
	const fen = "4k3/5pp1/q7/3N4/8/8/5PPP/1R4K1 w - - 3 30"
	for line, want := range map[string]bool{"d5c7 e8d7 c7a6": true, "d5c7 e8d7 c7d5": false} {
		candidate := tacticFrom(t, fen, line)
		if got, err := judgePassesRightMoves(t.Context(), &candidate); got != want || err != nil {
			t.Errorf("%s: got %v, %v", line, got, err)
		}
	}
}

func TestEveryWayToStopAMateIsRecorded(t *testing.T) {
	for _, c := range []struct{ name, fen, line, want string }{
		{"few ways", "4r1k1/5p2/7p/8/6pP/8/PP4PP/7K b - - 3 30", "g8h8 h2h3", "[[h1g1] [g2g3]]"},
		{"too many ways", "4r1k1/5pp1/7p/8/8/8/PP4PP/7K b - - 3 30", "g8h8 h2h3", "[]"},
	} {
		played := tacticFrom(t, c.fen, c.line)
		lead, _ := NewLead(Game{}, &played.Position, played.Line[0], played.Line[1:])
		if got := fmt.Sprint(lead.Puzzle("id").Also); got != c.want {
			t.Errorf("%s: the other answers are %s, want %s", c.name, got, c.want)
		}
	}
}

func TestExaminerWantsOneGoodMoveAndAFairReply(t *testing.T) {
	fork := tacticFrom(t, "r3k3/5pp1/8/3N4/8/8/5PP1/6K1 w - - 3 30", "d5c7 e8d7 c7a8")
	for _, c := range []struct {
		name      string
		key, last Scores
		want      bool
	}{
		{"clear", Scores{400, 0}, Scores{420, -200}, true},
		{"a second key", Scores{400, 150}, Scores{420, -200}, false},
		{"a second last move", Scores{400, 0}, Scores{420, 400}, false},
		{"won anyway", Scores{1200, 600}, Scores{1200, 0}, false},
		{"not winning", Scores{50, -400}, Scores{50, -400}, false},
		{"a feeble reply", Scores{300, -100}, Scores{900, -200}, false},
		{"a mate", Scores{9997, 0}, Scores{9998, 0}, false},
	} {
		examiner := Examiner{Margin: 300, Score: func(_ context.Context, _ *rules.Position, right []rules.Move) (Scores, error) {
			if right[0] == fork.Line[0] {
				return c.key, nil
			}
			return c.last, nil
		}}
		if got, _ := examiner.Confirms(t.Context(), &fork); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
