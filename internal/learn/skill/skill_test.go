package skill

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/judge"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// neverWrong are the codes that no illegal move, wrong answer or loss is recorded with.
// Explained is, but its reason has the skill, and PoorMove is recorded as its cause.
var neverWrong = strings.Fields(`explained poor-move moves takes takes-en-passant promotes castles can-go cannot-go suggested undone
	now-held nothing-to-undo restarted already-done stuck undecided not-here want-move want-square want-option well-done your-turn-now
	hint-theme hint-piece hint-move hint-file hint-square hint-not hint-option hint-written show-squares
	stars-left pieces-left at-par over-par checkmated mate-goes-on too-slow still-too-slow no-mate-after-that keep-going
	win-it-now just-as-good mate-stopped piece-saved
	no-mistake held held-stalemate held-no-mate held-repeated held-all-taken
	points-won points-kept now-collect square-right squares-left found-already starts-here not-marked piece-placed but-why
	show-it write-it pawn-no-name write-castle how-to-write add-promotion add-origin race-won all-taken must-pass
	star-won star-lost star-race-won
	time-up star-collected side-passes game-stands think-again resigned resigned-drawn draw-too-early
	draw-offered draw-agreed draw-declined draw-claimed computer-claims computer-declines`)

func TestEveryWrongAnswerHasASkill(t *testing.T) {
	for _, code := range testenv.Constants[exercise.Code](t, "../exercise") {
		for piece := rules.Pawn; piece <= rules.King; piece++ {
			hasSkill := Of(exercise.Wrong, Fault{Code: code, Piece: piece}) != nil
			if hasSkill == slices.Contains(neverWrong, string(code)) {
				t.Errorf("the code %q must be either in table.go or in neverWrong", code)
				break
			}
		}
	}
}

func TestEveryIllegalMoveHasASkillOrIsASlipOfTheFinger(t *testing.T) {
	for _, reason := range rules.Reasons() {
		for piece := rules.Pawn; piece <= rules.King; piece++ {
			fault := Fault{Reason: reason, Code: exercise.Explained, Piece: piece}
			if hasSkill := Of(exercise.Illegal, fault) != nil; hasSkill == slices.Contains(slipsOfTheFinger, reason) {
				t.Errorf("%+v must be either in table.go or in slipsOfTheFinger", fault)
			}
			if Of(exercise.Wrong, fault) == nil {
				t.Errorf("a wrong answer about %+v has no skill", fault)
			}
		}
	}
}

// This keeps neverWrong honest. A move may take a search, so it tries a seeded few in each step.
func TestWrongFirstAnswersInTheCourseHaveASkill(t *testing.T) {
	const movesTried = 3
	random := rand.New(rand.NewPCG(1, 1))
	wrong := 0
	for _, lesson := range library.New().Lessons() {
		for i := range lesson.Steps {
			e := exercise.New(&lesson.Steps[i], rules.Notation{})
			if e.Traits().Key == exercise.AnyWin || e.Traits().Roams {
				continue // each of their moves takes a long search
			}
			answers := e.Candidates()
			if e.State().Expects == exercise.AMove {
				random.Shuffle(len(answers), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
				answers = answers[:min(len(answers), movesTried)]
			}
			for _, in := range answers {
				events := e.Try(t.Context(), in)
				if ev := events[0]; ev.Kind == exercise.Wrong {
					wrong++
					fault := Fault{ev.Verdict.Reason, ev.Code, rules.Rook}
					if ev.Judgement != nil {
						fault = FaultOf(ev.Judgement)
					}
					if Of(ev.Kind, fault) == nil {
						t.Errorf("%s, step %d: %s has no skill", lesson.ID, i+1, ev.Code)
					}
				}
			}
		}
	}
	if wrong < 1000 {
		t.Errorf("only %d wrong answers were tried", wrong)
	}
}

func TestEverySkillHasItsLessonAndItsWords(t *testing.T) {
	course := library.New()
	for _, s := range gaps {
		if s.Lesson != "" && course.Lesson(s.Lesson) == nil || locales.For(locales.Irish).Source(s.Point) == "" {
			t.Errorf("the lesson %q or the message %q is missing", s.Lesson, s.Point)
		}
	}
}

func TestTacticsLeadToTheirOwnLessons(t *testing.T) {
	for code, want := range map[exercise.Code]string{
		exercise.ForksOne: "gabhal", exercise.NoSkewer: "sa", exercise.NothingUncovered: "ionsai-nochta", exercise.SingleCheck: "sainn-dhubailte",
	} {
		if got := Of(exercise.Wrong, Fault{Code: code}).Lesson; got != want {
			t.Errorf("%s leads to %q, want %q", code, got, want)
		}
	}
	for want, puzzle := range map[string]puzzles.Puzzle{
		"gabhal": {Themes: themes{"endgame", "Fork"}}, "teannta": {Themes: themes{"pin"}}, "malartu": {}, "marbhshainn": {Mate: 2, Themes: themes{"fork"}},
	} {
		if got := ForPuzzle(&puzzle).Lesson; got != want {
			t.Errorf("%+v leads to %q, want %q", puzzle.Themes, got, want)
		}
	}
}

func TestEveryCauseLeadsToALesson(t *testing.T) {
	knightMove, _ := rules.ParseUCI("g1f3")
	lessonOf := func(cause judge.Cause, way judge.Way) string {
		fault := FaultOf(&judge.Judgement{Before: rules.Start(), Move: knightMove, Cause: cause, Gain: &judge.Gain{Way: way}})
		if s := Of(exercise.Wrong, fault); s != nil && fault.Piece == rules.Knight {
			return s.Lesson
		}
		return ""
	}
	for _, cause := range judge.Causes() {
		for way := judge.ByForce; way <= judge.ByPromotion; way++ {
			if lessonOf(cause, way) == "" {
				t.Errorf("%s, in way %d, leads to no lesson", cause, way)
			}
		}
	}
	for cause, want := range map[judge.Cause]string{
		judge.AllowsFork: "stop-gabhal", judge.Stalemates: "leamhshainn", judge.RemovesGuard: "cosaint", judge.MissesTactic: "sa",
	} {
		if got := lessonOf(cause, judge.BySkewer); got != want {
			t.Errorf("%s leads to %q, want %q", cause, got, want)
		}
	}
}

func TestABeginnerIsSentToAnEarlierLesson(t *testing.T) {
	forked, failedToFork := Fault{Code: exercise.Code(judge.AllowsFork)}, Fault{Code: exercise.ForksOne}
	for _, c := range []struct {
		fault       Fault
		begun, want string
	}{{forked, "", "slan"}, {forked, "gabhal", "gabhal"}, {forked, "stop-gabhal", "stop-gabhal"}, {failedToFork, "", "gabhal"}} {
		if got := Of(exercise.Wrong, c.fault).LessonFor(c.fault, func(lesson string) bool { return lesson == c.begun }); got != c.want {
			t.Errorf("%+v leads to %q", c, got)
		}
	}
}

func TestAMistakeInAPawnEndingLeadsToTheEndingThatIsBeingLearnt(t *testing.T) {
	for _, cause := range []judge.Cause{judge.SpoilsEnding, judge.AllowsPromotion} {
		fault := Fault{Code: exercise.Code(cause)}
		for _, begun := range []string{"ardu", "ceithearnach-saor", "rith-an-ri"} {
			hasBegun := func(lesson string) bool { return lesson == begun }
			if got := Of(exercise.Wrong, fault).LessonFor(fault, hasBegun); got != begun {
				t.Errorf("%s leads a learner of %s to %s", cause, begun, got)
			}
		}
	}
}

func TestTheTablesOtherLessonsAreInTheirPlaces(t *testing.T) {
	course := library.New()
	for _, gap := range gaps {
		later := gap.Lesson
		for _, earlier := range gap.sooner {
			if s, isSkill := TaughtBy(course.Lesson(earlier)); !isSkill || !course.ComesBefore(s.Lesson, later) {
				t.Errorf("%s is no skill before %s", earlier, later)
			}
			later = earlier
		}
		for _, also := range gap.alsoIn {
			if course.Lesson(also) == nil || !course.ComesBefore(course.Lesson(gap.Lesson), also) {
				t.Errorf("%s is no lesson after %s", also, gap.Lesson)
			}
		}
	}
}
