package pages

import (
	"strconv"

	"ficheall/internal/learn/study"
)

func (v *visit) lesson() (Page, error) {
	lesson := v.site.Library.Lesson(v.operand)
	if lesson == nil {
		return Page{}, ErrNotFound
	}
	return v.play(func() (study.Run, error) {
		switch {
		case v.query.Has("at"):
			return v.learner().LessonAt(lesson, v.query.Get("at"), v.Notation()), nil
		case v.query.Has("again"):
			return v.learner().Restart(lesson, v.Notation()), nil
		}
		return v.learner().Lesson(lesson, v.Notation()), nil
	})
}

func (v *visit) dailyLevels() (Page, error) {
	return v.menu("home.daily", v.dailyTiles(v.learner().DailyOffers()))
}

func (v *visit) daily() (Page, error) {
	return v.play(func() (study.Run, error) {
		level, err := strconv.Atoi(v.operand)
		if err != nil {
			return nil, err
		}
		learner := v.learner()
		return learner.Daily(level, learner.Now(), v.Notation())
	})
}

func (v *visit) work() (Page, error) {
	return v.play(func() (study.Run, error) {
		id, _ := strconv.ParseInt(v.operand, 10, 64) // what is no number is not set
		task, isSet := v.learner().Task(id)
		switch {
		case !isSet:
			return nil, ErrNotFound
		case task.Lesson != nil && v.query.Has("at"):
			return v.learner().LessonAt(task.Lesson, v.query.Get("at"), v.Notation()), nil
		}
		return v.learner().StartTask(task, v.Notation())
	})
}
