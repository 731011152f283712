package study

import (
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// Destination is somewhere to go from home, or from the end of a lesson.
type Destination uint8

// The destinations that are runs, which [Learner.Start] starts.
const (
	ToTask       Destination = iota // a piece of set work
	ToLesson                        // the lesson to carry on with
	ToNextLesson                    // the lesson after one that has ended
	ToAdvice                        // a lesson that would help
	ToRest                          // the exercises that were left unsolved
	ToAgain                         // the same lesson from its first step
	ToDaily                         // today's puzzle at one level
	ToDrill                         // the drill of the skill that Lesson teaches
	ToFiveMinutes
	ToPractice
)

// The destinations that are pages of a front end.
const (
	ToPracticeMenu Destination = iota + ToPractice + 1
	ToCourse
	ToSkills
	ToGame
	ToGlossary
	ToLanguage
	ToProgress
	ToSettings
	ToSomeoneElse
	ToClassroom
	ToHome
	ToWork // the list of set work
	ToMore // what home has no room for
)

// Offer is one thing that the learner can do next.
type Offer struct {
	To Destination
	// Lesson is set for an offer that leads to one, and Bookmark for ToRest.
	Lesson   *lessons.Lesson
	Bookmark string
	// Standing is set for ToLesson and ToNextLesson, and Task for ToTask.
	Standing *progress.Standing
	Task     *assignment.Task
	// Daily is set for ToDaily.
	Daily *DailyPuzzle
	// ToDo counts the tasks that are waiting behind ToWork.
	ToDo int
	// Done is set for a task or a daily puzzle that is done, and for ToWork if no task is waiting.
	Done bool
}

func taskOffer(task assignment.Task) Offer {
	return Offer{To: ToTask, Lesson: task.Lesson, Task: &task, Done: task.Done}
}

// IsRun reports whether [Learner.Start] can start the offer.
func (o Offer) IsRun() bool { return o.To <= ToPractice }

// Start takes up an offer that is a run.
func (l *Learner) Start(o Offer, notation rules.Notation) (Run, error) {
	switch o.To {
	case ToTask:
		return l.StartTask(*o.Task, notation)
	case ToDaily:
		return l.Daily(o.Daily.Level, l.now(), notation)
	case ToDrill:
		return l.Drill(o.Lesson.ID, DrillOptions{}, notation)
	case ToFiveMinutes:
		return l.FiveMinutes(notation), nil
	case ToPractice:
		return l.Practice(library.Filter{}, notation)
	case ToRest:
		return l.LessonAt(o.Lesson, o.Bookmark, notation), nil
	case ToAgain:
		return l.Restart(o.Lesson, notation), nil
	}
	return l.Lesson(o.Lesson, notation), nil
}

var labels = map[Destination]locales.ID{
	ToRest: "screen.end.finish", ToAgain: "screen.end.again", ToHome: "screen.end.stop",
	ToPracticeMenu: "home.practice", ToPractice: "web.practice.any", ToCourse: "home.course", ToGame: "play.menu", ToGlossary: "glossary.title",
	ToFiveMinutes: "drill.five.title", ToSkills: "drill.skills",
	ToLanguage: "home.language", ToProgress: "progress.menu.mine", ToSettings: "progress.menu.settings",
	ToSomeoneElse: "progress.menu.someone-else", ToClassroom: "screen.classroom.offer", ToMore: "home.more",
}

// Label names the offer in one line.
func (o Offer) Label(p present.Presenter) string {
	switch {
	case o.To == ToTask:
		return p.TaskLabel(o.Task)
	case o.To == ToWork && o.Done:
		return p.Text("home.work-done")
	case o.To == ToWork:
		return p.Say("home.work", locales.Args{Number: o.ToDo})
	case o.To == ToLesson:
		return p.CarryOn(o.Standing)
	case o.To == ToNextLesson:
		return p.Say("screen.end.next", locales.Args{Title: p.Authored(o.Lesson.Title)})
	case o.To == ToAdvice:
		return p.Advice(o.Lesson)
	case o.To == ToDrill:
		return p.DrillTitle(o.Lesson)
	case o.To == ToFiveMinutes && o.Done:
		return p.Text("drill.five.done")
	case o.To == ToDaily && o.Done:
		return p.Text("progress.daily-done")
	case o.To == ToDaily:
		return p.Say("home.daily-kind", locales.Args{Title: p.KindName(o.Daily.Kind)})
	}
	return p.Text(labels[o.To])
}
