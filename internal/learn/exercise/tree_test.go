package exercise

import (
	"strings"
	"testing"

	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

const scholarsMate = `kind = "tree"
fen = "start"
before = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5"]
arrows = ["h5f7"]
hint.en = "first"
answer = [
  {move = "Nf6", why.en = "too slow", reply = "Qxf7", arrows = ["c4f7"]},
  {move = "d6"},
  {move = "g6", right = true, why.en = "blocks", reply = "Qf3", then.en = "again", hint.en = "second", arrows = ["f3f7"]},
  {move = "Qf6", right = true},
  {after = "g6 Qf3", move = "Nf6", right = true},
]`

func (p tester) shows(text string, arrowFrom string) {
	p.Helper()
	if s := p.State(); s.Text.EN != text || len(s.Arrows) != 1 || s.Arrows[0].From.String() != arrowFrom {
		p.Errorf("shows %q and %v", s.Text.EN, s.Arrows)
	}
}

func TestATreeFollowsItsAuthor(t *testing.T) {
	p := startStep(t, scholarsMate)
	if shown := p.types("Nf6", Authored, WouldBeMated)[1]; len(shown.Arrows) != 1 || len(shown.Line) != 2 {
		t.Errorf("the refutation is %+v", shown)
	}
	p.refutes("d6", judge.AllowsMate)
	p.types("g6", PieceMoves, Authored, PieceMoves)
	p.shows("again", "f3")
	if hint := p.do(Input{Action: Hint}, Authored)[0]; hint.Text.EN != "second" {
		t.Errorf("the hint is %q", hint.Text.EN)
	}
	p.do(Input{Action: Undo}, Undone)
	p.shows("x", "h5")
	p.types("Qf6", PieceMoves, WellDone)
	p.stars(1)
}

func TestAnUnlistedMoveThatIsAsGoodNeverCosts(t *testing.T) {
	p := startStep(t, scholarsMate)
	for range 3 {
		p.types("Qe7", NoMistake)
	}
	if right := p.RightAnswers(t.Context()); len(right) != 2 {
		t.Errorf("the key has %v", right)
	}
	p.followsHints(2)
	p.stars(3)
	startStep(t, scholarsMate).refutes("a6", judge.AllowsMate)
}

func TestAMateSolvesATreeWhateverItsAuthorSays(t *testing.T) {
	const keys = "kind = 'tree'\nfen = '6k1/5ppp/8/8/8/8/8/RR2R1K1 w'\nanswer = [{move = 'Ra8', right = true}, {move = 'Rb8', why.en = 'no'}]"
	for _, mate := range []string{"Ra8", "Rb8", "Re8"} {
		startStep(t, keys).types(mate, PieceMoves, Checkmated)
	}
}

func TestATreesSolutionGoesOnFromWhereTheLearnerIs(t *testing.T) {
	p := startStep(t, scholarsMate)
	p.followsHints(1)
	p.do(Input{Action: Reveal}, PieceMoves, YourTurnNow)
	p.types("Nf6", PieceMoves, WellDone)
	p.stars(1)
}

func TestATreesIdentityIsItsRightLines(t *testing.T) {
	identity := Identity(startStep(t, scholarsMate).Step())
	for _, c := range []struct {
		from, to string
		isSame   bool
	}{
		{"blocks", "other words", true}, {`{move = "d6"},`, "", true}, {`"g6",`, `"g7g6",`, true}, {"f3f7", "a1a2", true},
		{`{move = "d6"}`, `{move = "Qe7", right = true}`, false}, {`move = "Nf6", right`, `move = "f5", right`, false},
	} {
		if changed := Identity(startStep(t, strings.Replace(scholarsMate, c.from, c.to, 1)).Step()); (changed == identity) != c.isSame {
			t.Errorf("with %s for %s it is %s", c.to, c.from, changed)
		}
	}
}

func TestAStepsArrowsGoOnceTheLearnerHasMoved(t *testing.T) {
	p := startStep(t, "kind = 'move'\ngoal = 'legal'\nfen = 'start'\narrows = ['e2e4']")
	p.shows("x", "e2")
	p.Do(t.Context(), Moved(rules.NewMove(rules.SquareAt(3, 1), rules.SquareAt(3, 3), rules.NoKind)))
	if arrows := p.State().Arrows; len(arrows) > 0 {
		t.Errorf("%v are left", arrows)
	}
}
