package classroom

import (
	"testing"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

func TestAMistakeInAGameReachesTheReportOnce(t *testing.T) {
	r := newRoom(t, "Aoife")
	learner := study.NewLearner(r.store, must(r.store.Learners())[0], r.library, r.now)
	game := learner.Play(t.Context(), study.Setup{Start: rules.Start()}, rules.Notation{})
	for _, move := range []string{"e4", "d5", "Qg4", "Bxg4"} {
		game.Do(t.Context(), exercise.Typed(move))
	}
	for range 2 {
		moments := must(game.Review(t.Context())).Choices()[0].Start(t.Context(), rules.Notation{})
		moments.Do(t.Context(), exercise.Typed("Ba6"))
	}
	topics := must(r.Report(1, 1)).Topics
	equal(t, len(topics), 1)
	equal(t, topics[0].Lesson.ID, "slan")
	equal(t, topics[0].Slips, 1)
	equal(t, must(r.Grid(1))[0].Where(english), "Looking back at a game")
}
