package present

import (
	"cmp"

	"ficheall/internal/learn/progress"
	"ficheall/lessons"
)

// Destination is somewhere to go from home.
type Destination uint8

// The destinations.
const (
	ToLesson Destination = iota
	ToDaily
	ToCourse
	ToPractice
	ToGame
	ToGlossary
	ToLanguage
	ToProgress
	ToSettings
	ToSomeoneElse
	ToClassroom
)

// Offer is an entry of the home menu.
type Offer struct {
	To    Destination
	Label string
	// Lesson is set for ToLesson.
	Lesson *lessons.Lesson
}

// HomeMenu lists what home offers. A front end leaves out what it does in another
// way. Advice is last, so that the other numbers never move.
func (p Presenter) HomeMenu(o *progress.Overview) []Offer {
	next := cmp.Or(o.CarryOn, &o.Course[0])
	offers := []Offer{
		{To: ToLesson, Label: p.CarryOn(next), Lesson: next.Lesson},
		{To: ToDaily, Label: p.dailyLabel(o)},
		{To: ToCourse, Label: p.Text("home.course")},
		{To: ToPractice, Label: p.Text("home.practice")},
		{To: ToGame, Label: p.Text("play.menu")},
		{To: ToGlossary, Label: p.Text("glossary.title")},
		{To: ToLanguage, Label: p.Text("home.language")},
		{To: ToProgress, Label: p.Text("progress.menu.mine")},
		{To: ToSettings, Label: p.Text("progress.menu.settings")},
		{To: ToSomeoneElse, Label: p.Text("progress.menu.someone-else")},
		{To: ToClassroom, Label: p.Text("screen.classroom.offer")},
	}
	if len(o.Advice) > 0 {
		offers = append(offers, Offer{To: ToLesson, Label: p.Advice(o.Advice[0]), Lesson: o.Advice[0].Lesson})
	}
	return offers
}
