package storetest

import (
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/rules"
)

func illegal(text string) progress.Input {
	fault := skill.Fault{Reason: rules.WrongShape, Code: exercise.Explained, Piece: rules.Rook}
	return progress.Input{Input: exercise.Typed(text), At: noon, Letters: rules.IrishLetters, Outcome: exercise.Illegal, Fault: fault}
}

func answer() progress.Change {
	attempt := &progress.Attempt{Occasion: progress.InLesson, Item: "caiseal", Step: progress.Step{Key: "k", Index: 2}}
	attempt.Note(exercise.Score{}, noon)
	return progress.Change{Attempt: attempt, Inputs: []progress.Input{illegal("b2")}}
}

func (c contract) work() {
	id := must(c.first.Unnamed()).ID
	change := answer()
	equal(c, c.first.Save(id, change), nil)
	change.Inputs = append(change.Inputs, progress.Input{Input: exercise.Input{Action: exercise.Hint}, At: noon, Outcome: exercise.Hinted})
	for _, in := range []exercise.Input{
		exercise.Moved(uci("e7e8n")), exercise.Picked(rules.SquareAt(4, 3)), exercise.Chose(2),
		{Action: exercise.Undo}, {Action: exercise.Reset}, {Action: exercise.Reveal}, {Action: exercise.Resign}, {Action: exercise.OfferDraw},
	} {
		change.Inputs = append(change.Inputs, progress.Input{Input: in, At: noon, Outcome: exercise.Noted})
	}
	change.Attempt.Note(exercise.Score{Mistakes: 2, Hints: 1, Revealed: true, Stars: 1}, noon.Add(time.Minute))
	change.Place = &progress.Place{Lesson: "caiseal", Step: progress.Step{Key: "next", Index: 3}, Updated: noon, Began: noon.Add(-time.Hour)}
	equal(c, c.first.Save(id, change), nil)

	attempt := change.Attempt
	want := progress.Record{Attempts: []progress.Attempt{*attempt}, Places: []progress.Place{*change.Place}, Stumbles: []progress.Stumble{
		{Attempt: attempt.ID, Number: 0, At: noon, Outcome: exercise.Illegal, Fault: change.Inputs[0].Fault},
		{Attempt: attempt.ID, Number: 1, At: noon, Outcome: exercise.Hinted},
	}}
	got := must(c.second.Record(id))
	equal(c, got, want)
	equal(c, attempt.Inputs, len(change.Inputs))
	equal(c, must(c.second.Inputs(attempt.ID)), change.Inputs)
	equal(c, must(c.second.Record(must(c.first.Add("Cian")).ID)), progress.Record{})

	// What a store returns is the caller's own.
	got.Attempts[0].Stars, got.Places[0].Done, got.Stumbles[0].Number = 3, true, 9
	equal(c, must(c.second.Record(id)), want)
}

func (c contract) sharedAttempt() {
	id := must(c.first.Unnamed()).ID
	mine := answer()
	equal(c, c.first.Save(id, mine), nil)
	theirs := progress.Change{Attempt: &must(c.second.Record(id)).Attempts[0], Inputs: must(c.second.Inputs(mine.Attempt.ID))}

	mine.Inputs, mine.Attempt.Stars = append(mine.Inputs, illegal("c3")), 3
	mine.Place = &progress.Place{Lesson: "caiseal", Updated: noon, Began: noon, Asked: true, Ended: noon, Done: true}
	equal(c, c.first.Save(id, mine), nil)
	theirs.Inputs = append(theirs.Inputs, illegal("d4"))
	theirs.Place = &progress.Place{Lesson: "caiseal", Updated: noon}
	equal(c, c.second.Save(id, theirs), nil)

	record := must(c.first.Record(id))
	equal(c, record.Attempts[0].Stars, 3)
	equal(c, record.Places, []progress.Place{*mine.Place})
	equal(c, must(c.first.Inputs(mine.Attempt.ID)), mine.Inputs)
	equal(c, must(c.first.Inputs(theirs.Attempt.ID)), theirs.Inputs)
	equal(c, len(record.Stumbles), 3) // b2 counts once
}

func (c contract) spellings() {
	id, later := must(c.first.Unnamed()).ID, noon.Add(time.Hour)
	equal(c, c.first.Save(id, progress.Change{Place: &progress.Place{Lesson: "ri", Updated: noon, Ended: noon, Done: true}}), nil)
	equal(c, c.first.Save(id, progress.Change{Place: &progress.Place{Lesson: "Rí", Updated: later}}), nil)
	equal(c, must(c.second.Record(id)).Places, []progress.Place{{Lesson: "Rí", Updated: later, Ended: noon, Done: true}})
}
