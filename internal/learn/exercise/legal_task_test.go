package exercise

import (
	"io/fs"
	"testing"

	"ficheall/content"
	"ficheall/lessons"
	"ficheall/rules"
)

const saysLegal, saysIllegal = 0, 1

func legalStep(t *testing.T, fen, move string) tester {
	t.Helper()
	return startStep(t, "kind = \"legal\"\nfen = \""+fen+"\"\nmove = \""+move+"\"")
}

func TestALegalMoveThatIsCalledIllegalIsThenMade(t *testing.T) {
	p := legalStep(t, initial, "g1f3")
	p.do(Chose(saysIllegal), MayMove)
	if state := p.State(); state.Expects != AMove || state.Question != MakeIt || len(state.Options) > 0 {
		t.Fatalf("it goes on with %+v", state)
	}
	p.do(Chose(saysLegal), WantMove)
	p.types("e2 e4", HintMove)
	p.types("g1 f3", PieceMoves, WellDone)
	p.stars(2)
	if shown := p.State().Shown; shown != rules.NoMove {
		t.Errorf("%v is still shown after it was made", shown)
	}
}

func TestAnyPromotionMakesTheMove(t *testing.T) {
	p := legalStep(t, "8/P7/8/8/8/8/8/8 w", "a7a8")
	p.do(Chose(saysIllegal), MayMove)
	p.types("a7 a8", Explained)
	p.do(Chose(1), Promotes, WellDone)
}

func TestNoStepOfTheCourseAsksTwiceWhetherItIsLegal(t *testing.T) {
	asked := 0
	files, _ := fs.Glob(content.FS, "lessons/*.toml")
	for _, file := range files {
		lesson := courseLesson(t, file)
		for _, step := range lesson.Steps {
			if step.Kind != lessons.Legal {
				continue
			}
			asked++
			p := tester{t, New(&step, rules.Notation{})}
			right, _ := p.Answer(t.Context())
			events := p.Do(t.Context(), Chose(1-right.Option))
			if events[0].Kind != Wrong || p.State().Question == IsItLegal {
				t.Errorf("%s, line %d: %s, and then %s", lesson.ID, step.FileLine, events[0].Kind, p.State().Question)
			}
			// The right reason may be in the very place of the wrong answer.
			next, _ := p.Answer(t.Context())
			p.Do(t.Context(), next)
			p.stars(2)
		}
	}
	if asked == 0 {
		t.Fatal("the course has no such step")
	}
}
