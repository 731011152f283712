package main

import (
	"context"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// exercisePlan is what a pupil will do at one step or puzzle. It is worked out
// beforehand, so that the load is all the server's.
type exercisePlan struct {
	path    string
	answers []plannedAnswer
}

type plannedAnswer struct {
	field, value    string
	solves, isWrong bool
}

// A pupil's group is the remainder of their place in the class.
const (
	onMates = iota
	onTactics
	onCourse
	groups
)

var groupNames = [groups]string{onMates: "mates", onTactics: "tactics", onCourse: "the course"}

// lessonPlans gives each pupil at least so many answers. A third are on mates in 2 or 3 and a
// third on tactics, both drawn from the whole bank, and the rest are spread over the course.
func lessonPlans(pupils, answers int) [][]exercisePlan {
	lib, random := library.New(), rand.New(rand.NewPCG(1, 2))
	notation := rules.Notation{Letters: rules.IrishLetters, Words: lib.Catalogue(locales.Irish).Vocabulary()}
	var course []exercisePlan
	for _, lesson := range lib.Lessons() {
		for i := range lesson.Steps {
			if e := exercise.New(&lesson.Steps[i], notation); !e.IsReading() {
				course = append(course, exercisePlan{stepPath(lesson, i), planAnswers(e, random)})
			}
		}
	}
	mates := slices.Concat(lib.Puzzles(library.Filter{Kind: puzzlekind.MateIn(2)}), lib.Puzzles(library.Filter{Kind: puzzlekind.MateIn(3)}))
	nextMate := dealPuzzles(mates, notation, random)
	nextTactic := dealPuzzles(lib.Puzzles(library.Filter{Kind: puzzlekind.Tactic}), notation, random)
	plans := make([][]exercisePlan, pupils)
	for i := range plans {
		for step, planned := random.IntN(len(course)), 0; planned < answers; step++ {
			plan := course[step%len(course)]
			switch i % groups {
			case onMates:
				plan = nextMate()
			case onTactics:
				plan = nextTactic()
			}
			plans[i], planned = append(plans[i], plan), planned+len(plan.answers)
		}
	}
	return plans
}

func stepPath(lesson *lessons.Lesson, index int) string {
	return "/lesson/" + url.PathEscape(lesson.ID) + "?at=" + strconv.Itoa(index+1)
}

// dealPuzzles returns a function that plans one puzzle after another, in a random order.
func dealPuzzles(bank []*puzzles.Puzzle, notation rules.Notation, random *rand.Rand) func() exercisePlan {
	random.Shuffle(len(bank), func(i, j int) { bank[i], bank[j] = bank[j], bank[i] })
	drawn := 0
	return func() exercisePlan {
		puzzle := bank[drawn%len(bank)]
		drawn++
		// A mixture would keep back the themes whose lessons these new pupils have not done.
		practice := string(puzzle.Themes[0])
		if puzzlekind.Of(puzzle).IsMate() {
			practice = strconv.Itoa(puzzle.Mate)
		}
		return exercisePlan{"/practice/" + practice + "?at=" + puzzle.ID, planAnswers(exercise.ForPuzzle(puzzle, notation), random)}
	}
}

// planAnswers solves an exercise. If it wants a move, a legal one is first tried at
// random, since a refutation is the server's hardest work.
func planAnswers(e *exercise.Exercise, random *rand.Rand) (answers []plannedAnswer) {
	ctx := context.Background()
	give := func(in exercise.Input) {
		isWrong := slices.ContainsFunc(e.Do(ctx, in), func(ev exercise.Event) bool { return ev.Kind == exercise.Wrong })
		field, value := formField(in)
		answers = append(answers, plannedAnswer{field, value, e.State().Solved, isWrong})
	}
	if state := e.State(); state.Expects == exercise.AMove {
		moves := state.Position.Moves()
		give(exercise.Moved(moves[random.IntN(len(moves))]))
		if !e.State().Solved && e.State().Moves > 0 {
			give(exercise.Input{Action: exercise.Undo})
		}
	}
	for !e.State().Solved && len(answers) < 100 {
		in, err := e.Answer(ctx)
		if err != nil {
			break
		}
		give(in)
	}
	return answers
}

func formField(in exercise.Input) (field, value string) {
	switch in.Action {
	case exercise.Move:
		return "move", in.Move.String()
	case exercise.Pick:
		return "pick", in.Square.String()
	case exercise.Choose:
		return "choose", strconv.Itoa(in.Option)
	case exercise.Undo:
		return "do", "undo"
	}
	return "text", in.Text
}
