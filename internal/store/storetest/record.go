package storetest

import (
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/rules"
)

// Orders as great as any store gives.
const (
	first progress.Order = 1<<60 + iota
	second
	third
)

// work is what a record holds.
type work struct {
	Attempts []progress.Attempt
	Places   []progress.Place
}

func workIn(record progress.Record) work { return work{record.Attempts, record.Places} }

func illegal(text string) progress.Input {
	fault := skill.Fault{Reason: rules.WrongShape, Code: exercise.Explained, Piece: rules.Rook}
	return progress.Input{Input: exercise.Typed(text), At: noon, Order: first, Letters: rules.IrishLetters, Outcome: exercise.Illegal, Fault: fault}
}

func answer() progress.Change {
	attempt := &progress.Attempt{Occasion: progress.InLesson, Item: "caiseal", Step: progress.Step{Key: "k", Index: 2}, Wording: "*a.b", Order: first}
	attempt.Note(exercise.Score{}, noon)
	return progress.Change{Attempt: attempt, Inputs: []progress.Input{illegal("b2")}}
}

func (c contract) work() {
	id := must(c.first.Unnamed()).ID
	change := answer()
	change.Inputs = append(change.Inputs, progress.Input{Input: exercise.Input{Action: exercise.Hint}, At: noon, Order: second, Outcome: exercise.Hinted})
	equal(c, c.first.Save(id, change), nil)
	slip := progress.Stumble{Number: 0, At: noon, Order: first, Outcome: exercise.Illegal, Fault: change.Inputs[0].Fault}
	hint := progress.Stumble{Number: 1, At: noon, Order: second, Outcome: exercise.Hinted}
	unsolved := must(c.second.Record(id))
	equal(c, unsolved.Attempts[0].Stumbles, []progress.Stumble{slip, hint})

	for _, in := range []exercise.Input{
		exercise.Moved(uci("e7e8n")), exercise.Picked(rules.SquareAt(4, 3)), exercise.Chose(2),
		{Action: exercise.Undo}, {Action: exercise.Reset}, {Action: exercise.Reveal}, {Action: exercise.Resign}, {Action: exercise.OfferDraw},
	} {
		change.Inputs = append(change.Inputs, progress.Input{Input: in, At: noon, Order: third, Outcome: exercise.Noted})
	}
	change.Attempt.Note(exercise.Score{Mistakes: 2, Hints: 1, Revealed: true, Stars: 1}, noon.Add(time.Minute))
	change.Place = &progress.Place{Lesson: "caiseal", Step: progress.Step{Key: "next", Index: 3}, Updated: noon, Order: third, Began: first}
	equal(c, c.first.Save(id, change), nil)

	solved := *change.Attempt
	solved.Stumbles = []progress.Stumble{slip}
	equal(c, workIn(must(c.second.Record(id))), work{[]progress.Attempt{solved}, []progress.Place{*change.Place}})
	equal(c, solved.Inputs, len(change.Inputs))
	equal(c, must(c.second.Inputs(solved.ID)), change.Inputs)
	equal(c, must(c.second.LatestOrder()), third)
	equal(c, workIn(must(c.second.Record(must(c.first.Add("Cian")).ID))), work{})

	// A record that was handed out stays as it was.
	equal(c, unsolved.Attempts[0].Stumbles, []progress.Stumble{slip, hint})
	equal(c, unsolved.Attempts[0].Stars, 0)
}

func (c contract) sharedAttempt() {
	id := must(c.first.Unnamed()).ID
	mine := answer()
	equal(c, c.first.Save(id, mine), nil)
	theirs := progress.Change{Attempt: new(must(c.second.Record(id)).Attempts[0]), Inputs: must(c.second.Inputs(mine.Attempt.ID))}

	mine.Inputs, mine.Attempt.Stars = append(mine.Inputs, illegal("c3")), 3
	mine.Place = &progress.Place{Lesson: "caiseal", Updated: noon, Order: second, Began: first, Asked: true, Ended: noon, EndOrder: second, Done: true}
	equal(c, c.first.Save(id, mine), nil)
	theirs.Inputs = append(theirs.Inputs, illegal("d4"))
	theirs.Place = &progress.Place{Lesson: "caiseal", Updated: noon, Order: second}
	equal(c, c.second.Save(id, theirs), nil)

	record := must(c.first.Record(id))
	equal(c, record.Attempts[0].Stars, 3)
	equal(c, record.Places, []progress.Place{*mine.Place})
	equal(c, must(c.first.Inputs(mine.Attempt.ID)), mine.Inputs)
	equal(c, must(c.first.Inputs(theirs.Attempt.ID)), theirs.Inputs)
	equal(c, len(record.Attempts[0].Stumbles)+len(record.Attempts[1].Stumbles), 3) // b2 counts once
}

func (c contract) spellings() {
	id, earlier := must(c.first.Unnamed()).ID, noon.Add(-time.Hour) // the clock is put back, too
	ended := progress.Place{Lesson: "ri", Updated: noon, Order: first, Ended: noon, EndOrder: first, Done: true}
	equal(c, c.first.Save(id, progress.Change{Place: &ended}), nil)
	equal(c, c.first.Save(id, progress.Change{Place: &progress.Place{Lesson: "Rí", Updated: earlier, Order: second}}), nil)
	ended.Lesson, ended.Updated, ended.Order = "Rí", earlier, second
	equal(c, must(c.second.Record(id)).Places, []progress.Place{ended})
}
