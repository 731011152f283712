package game

import (
	"errors"
	"strings"
	"testing"
	"time"

	"ficheall/rules"
)

var oneMinute = TimeControl{Base: time.Minute, Increment: 5 * time.Second}

// timed reads "w e2e4" or "w e2e4 30s".
func timed(text string) Input {
	words := strings.Fields(text)
	in := input(words[0] + " " + words[1])
	if len(words) > 2 {
		in.Spent, _ = time.ParseDuration(words[2])
	}
	return in
}

func playedIn(t *testing.T, match Match, inputs string) *Game {
	t.Helper()
	g := New(match)
	for text := range strings.SplitSeq(inputs, ", ") {
		if err := g.Do(timed(text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return g
}

func position(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTimeLeftFollowsFromWhatWasSpent(t *testing.T) {
	for _, c := range []struct {
		inputs       string
		apart        bool
		white, black time.Duration
	}{
		{"w e2e4 9h, b e7e5 9h", false, 60, 60},
		{"w e2e4, b e7e5, w d2d4 20s, b d7d5 1s", false, 45, 64},
		{"w e2e4, b e7e5, w d2d4 20s, b take-back 30s", false, 40, 60},
		{"w e2e4, b e7e5, w offer-draw 10s, b decline-draw 9h, w d2d4 10s", false, 45, 60},
		{"w e2e4, b e7e5, b offer-draw 10s, w d2d4 10s", true, 45, 60},
		{"w e2e4, b e7e5, w offer-draw 10s, b decline-draw 10s", true, 40, 60},
	} {
		g := Replay(playedIn(t, Match{Start: rules.Start(), Clock: oneMinute, Apart: c.apart}, c.inputs).Record())
		white, black := g.TimeLeft(rules.White, 0), g.TimeLeft(rules.Black, 0)
		if white != c.white*time.Second || black != c.black*time.Second {
			t.Errorf("%s: %v and %v are left", c.inputs, white, black)
		}
	}
}

func TestAFlagLosesUnlessTheOtherSideCouldNeverMate(t *testing.T) {
	for fen, want := range map[string]Outcome{
		"4k3/8/8/8/8/8/Q7/4K3 w":     Drawn,
		"4k3/7p/8/8/8/8/Q7/4K3 w":    BlackWon,
		"1n2k3/8/8/8/8/8/P7/4K3 w":   BlackWon, // the pawn could become a piece that hems its king in
		"1n2k3/8/8/8/8/8/Q7/4K3 w":   Drawn,
		"1nn1k3/8/8/8/8/8/Q7/4K3 w ": BlackWon,
	} {
		g := playedIn(t, Match{Start: position(t, fen), Clock: oneMinute}, "w e1f1, b e8d8, w flag 1m")
		if got := Replay(g.Record()).Result(); got != (Result{want, Timeout}) || g.CanTakeBack() {
			t.Errorf("%s: %v", fen, got)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	const begun = "w f2f3, b e7e5, w g2g4"
	for _, c := range []struct {
		before, then string
		want         error
	}{
		{begun, "b d8h4 1m", ErrOutOfTime},
		{begun, "w resign 1m", ErrOutOfTime},
		{begun, "b flag 59.999s", ErrTimeLeft},
		{begun, "w flag 1m", ErrTimeLeft},
		{"w f2f3", "b flag 9h", ErrTimeLeft},
		{begun + ", b d8h4 59.999s", "w flag 9h", ErrOver},
		{begun, "b take-back", ErrNothingToTakeBack},
		{begun + ", w offer-draw", "w accept-draw", ErrNoOffer},
		{begun + ", w offer-draw, b a7a6", "b accept-draw", ErrNoOffer},
		{begun + ", w offer-draw, b a7a6", "w offer-draw", ErrOfferRepeated},
		{begun + ", w offer-draw, b a7a6, w a2a3", "w offer-draw", nil},
		{begun + ", b offer-draw, b a7a6", "w accept-draw", nil},
		{thereAndBack + ", " + thereAndBack + ", b offer-draw", "w claim-draw", nil},
		{begun + ", w abandon", "b a7a6", ErrOver},
	} {
		g := playedIn(t, Match{Start: rules.Start(), Clock: oneMinute, Apart: true}, c.before)
		if err := g.Do(timed(c.then)); !errors.Is(err, c.want) {
			t.Errorf("%s, then %s: %v", c.before, c.then, err)
		}
	}
}

func TestTheComputerHasNoClock(t *testing.T) {
	match := Match{Start: rules.Start(), Clock: oneMinute, Players: [2]Player{{}, {Computer: 1}}}
	g := playedIn(t, match, "w e2e4, b e7e5, w d2d4 10s, b d7d5 9h")
	if g.TimeLeft(rules.White, 0) != 55*time.Second || g.Result().IsOver() {
		t.Errorf("%v, with %v left", g.Result(), g.TimeLeft(rules.White, 0))
	}
}

func TestAStopwatchCountsOnlyWhileItRuns(t *testing.T) {
	g := playedIn(t, Match{Start: rules.Start(), Clock: oneMinute}, "w e2e4, b e7e5")
	var watch Stopwatch
	watch.Resume(noon)
	if spent := watch.Elapsed(noon.Add(-time.Hour)); spent != 0 {
		t.Errorf("a clock that was put back gave %v", spent)
	}
	watch.Pause(noon.Add(20 * time.Second))
	later := noon.Add(time.Hour)
	watch.Resume(later)
	if wait, isTicking := watch.UntilFlag(g, later); wait != 40*time.Second || !isTicking {
		t.Errorf("the flag falls in %v", wait)
	}
	if _, hasFallen := watch.Flag(g, later.Add(40*time.Second-1)); hasFallen {
		t.Error("the flag fell early")
	}
	flag, hasFallen := watch.Flag(g, later.Add(40*time.Second))
	if !hasFallen || g.Do(flag) != nil || g.Result() != (Result{BlackWon, Timeout}) {
		t.Errorf("%+v gave %v", flag, g.Result())
	}
	if written := g.PGN(); written.Tag("TimeControl") != "60+5" || written.Tag("Termination") != "time forfeit" {
		t.Error(written.Tags)
	}
}

func TestThreePointsAheadWinsTheCount(t *testing.T) {
	for fen, want := range map[string]Outcome{
		"4k3/8/8/8/8/8/PP6/4K3 w": Drawn, "4k3/8/8/8/8/8/PPP5/4K3 w": WhiteWon,
		"r3k3/8/8/8/8/8/8/2B1K3 w": Drawn, "q3k3/8/8/8/8/8/P7/1R2K3 w": BlackWon,
	} {
		if got := playedIn(t, Match{Start: position(t, fen)}, "w count").Result(); got != (Result{want, PieceCount}) {
			t.Errorf("%s: %v", fen, got)
		}
	}
}
