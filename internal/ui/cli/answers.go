package cli

import (
	"context"
	"strconv"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
)

// listAnswers shows an author what will be accepted in each exercise.
func (a *app) listAnswers(ctx context.Context, lesson *lessons.Lesson) {
	var rows []row
	for i := range lesson.Steps {
		if step := &lesson.Steps[i]; step.Kind != lessons.Reading {
			rows = append(rows, row{strconv.Itoa(i+1) + " " + string(step.Kind), a.Answers(ctx, exercise.New(step, a.Notation()))})
		}
	}
	a.table(a.Authored(lesson.Title), rows)
}
