package study

import (
	"slices"
	"testing"

	"ficheall/internal/learn/assignment"
)

func destinationsOf(offers []Offer) (all []Destination) {
	for _, offer := range offers {
		all = append(all, offer.To)
	}
	return all
}

func TestHomeIsShortAndLeavesNothingOutOfReach(t *testing.T) {
	standing := []Destination{ToDaily, ToFiveMinutes, ToCourse, ToGame, ToMore, ToSomeoneElse, ToLanguage}
	for _, c := range []struct {
		waiting, done int
		leading       []Destination
	}{
		{0, 0, []Destination{ToLesson}},
		{0, 2, []Destination{ToLesson, ToWork}},
		{1, 0, []Destination{ToTask, ToLesson}},
		{1, 3, []Destination{ToTask, ToLesson}},
		{2, 1, []Destination{ToTask, ToTask}},
		{3, 0, []Destination{ToTask, ToWork}},
		{40, 3, []Destination{ToTask, ToWork}},
	} {
		home := newComputer(t).start().Home()
		for i := range c.waiting + c.done {
			home.Offers = append(home.Offers, Offer{To: ToTask, Done: i >= c.waiting, Task: &assignment.Task{}})
		}
		menus := home.Menus()
		equal(t, destinationsOf(menus.Front), slices.Concat(c.leading, standing))

		reached := slices.Concat(menus.Front, menus.More)
		if list := slices.IndexFunc(reached, func(o Offer) bool { return o.To == ToWork }); list >= 0 {
			equal(t, reached[list].ToDo, c.waiting)
			reached = append(reached, menus.Work...)
		}
		for _, offer := range home.Offers {
			if !slices.Contains(reached, offer) {
				t.Errorf("with %d tasks waiting and %d done, %v is out of reach", c.waiting, c.done, offer)
			}
		}
	}
}
