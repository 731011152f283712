package tui

import (
	"image"
	"slices"
	"testing"
)

func TestAMarkedTermIsClickedOrAskedFor(t *testing.T) {
	u := english(t)
	run := u.Learner.Lesson(course.Lesson("caiseal"), u.Notation())
	u.open(func() { u.push(u.sit(run)) })
	u.clickText("rook.")
	u.sees("caiseal = rook")
	u.enter("word pin")
	u.sees("teannta = pin")
	if attempts := u.Learner.Record().Attempts; len(attempts) > 0 {
		t.Errorf("asking was recorded: %+v", attempts)
	}
}

func TestATermIsFoundOverTheEndOfALine(t *testing.T) {
	got := placesOf("sáinn dhúbailte", []string{"Ní sáinn é, ach \x1b[1msáinn\x1b[0m", "  dhúbailte."})
	if want := []image.Rectangle{rect(16, 0, 5, 1), rect(2, 1, 10, 1)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
