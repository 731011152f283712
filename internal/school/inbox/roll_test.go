package inbox

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

func (s *school) rollLines() (lines []string) {
	for _, roll := range expect.Must(s.Rolls(theClass)) {
		lines = append(lines, fmt.Sprintf("%s: in %v, out %v", roll.Title(english), roster.Labels(roll.In), roster.Labels(roll.Out)))
	}
	return lines
}

func TestTheRollGoesByWhatEachHandInWasFor(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian", "Cáit")
	first := s.link(s.set(inWeek(1, lesson("two")))...)
	early, late := s.finishes(s.pupils[0]), s.finishes(s.pupils[1])
	home := s.device(s.pupils[2], withClub, 0)
	home.open(first)
	home.doesAll(1)
	s.collect(early)

	s.pass(7 * aDay)
	home.open(s.link(s.set(inWeek(2, mates(1)))...))
	forOne := lesson("read")
	forOne.Only = []profile.ID{s.pupils[0].ID}
	s.set(forOne)
	expect.Equal(t, s.rollLines(), []string{"Week 2: in [], out [Aoife Brian Cáit]", "Week 1: in [Aoife], out [Brian Cáit]"})
	for _, text := range []string{late, early, home.handIn()} {
		s.collect(text)
	}
	expect.Equal(t, s.rollLines(), []string{"Week 2: in [], out [Aoife Brian Cáit]", "Week 1: in [Aoife Brian Cáit], out []"})

	home.doesAll(1)
	s.collect(home.handIn())
	s.pass(7 * aDay)
	expect.Equal(t, s.rollLines(), []string{"Week 2: in [Cáit], out [Aoife Brian]"})
}

func TestWorkThatIsBegunIsCounted(t *testing.T) {
	s := newSchool(t, "Aoife")
	ids := s.set(lesson("two"), mates(5), drill(5))
	home := s.device(s.pupils[0], withClub, 0)
	home.open(s.link(ids...))
	c, tasks := child{t, rand.New(rand.NewPCG(1, 0))}, home.folder().Tasks
	c.does(home.learner, tasks[1].ID, 1)
	c.does(home.learner, tasks[2].ID, 3)
	expect.Equal(t, new(s.collect(home.handIn())).Words(english), "Aoife: New work was added. Done: 0 of 3. Begun but not finished: 2.")
}
