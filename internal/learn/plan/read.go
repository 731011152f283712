package plan

import (
	"slices"
	"strconv"

	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/puzzles"
)

// The limits of a plan.
const (
	mostWeeks = 200
	mostTerms = 20
	mostCount = 50
)

// Faults in the order of a plan.
const (
	WeekTwice   tomlfile.Code = "week-twice"
	WeekMissing tomlfile.Code = "week-missing"
	TermAstray  tomlfile.Code = "term-astray"
)

// Read reads one file of weeks, and gives every fault of form. A faulty week is kept if
// it has a number, so that it is not also reported as a gap.
func Read(source tomlfile.Source) (weeks []*Week, faults []tomlfile.Fault) {
	root, faults := tomlfile.Parse(source.Name, source.Data)
	if root == nil {
		return nil, faults
	}
	before := root.FaultCount()
	tables := root.Tables(string(tomlfile.Weeks))
	if len(tables) == 0 && root.FaultCount() == before {
		root.Report(string(tomlfile.Weeks), tomlfile.Fault{Code: tomlfile.TooFew, Want: "1"})
	}
	for _, table := range tables {
		if week := readWeek(table); week.Number > 0 {
			weeks = append(weeks, week)
		}
	}
	return weeks, root.Faults()
}

func readWeek(t *tomlfile.Table) *Week {
	t.Require("number", "title")
	gameTable := t.Table("game")
	game := readActivity(gameTable)
	game.Title = readText(gameTable, "title")
	return &Week{
		Number: t.Int("number", 1, mostWeeks), Term: t.Int("term", 1, mostTerms),
		Title: readText(t, "title"), Aim: readText(t, "aim"),
		Show: readActivity(t.Table("show")), Say: readText(t, "say"),
		Work: readWork(t), Game: game, Words: t.List("words"),
		Social: readText(t, "social"), Homework: readText(t, "homework"),
		File: t.File(), FileLine: t.Line("number"),
	}
}

func readWork(t *tomlfile.Table) Work {
	return Work{
		Lessons: t.List("lessons"), Drills: t.List("drills"), Themes: t.List("themes"), Puzzles: t.List("puzzles"),
		Mate: t.Int("mate", 1, puzzles.MaxMate), Count: t.Int("count", 1, mostCount),
	}
}

func readActivity(t *tomlfile.Table) Activity {
	activity := Activity{Text: readText(t, "text"), Position: t.Position(), Marks: t.Squares("marks")}
	for _, ends := range t.SquarePairs("arrows") {
		activity.Arrows = append(activity.Arrows, lessons.Arrow{From: ends[0], To: ends[1]})
	}
	if isDrawnOn := activity.Marks != 0 || len(activity.Arrows) > 0; isDrawnOn && !t.HasBoard() {
		t.Report("fen", tomlfile.Fault{Code: tomlfile.NoBoard})
	}
	return activity
}

func readText(t *tomlfile.Table, key string) lessons.Text {
	ga, en := t.Text(key)
	return lessons.Text{GA: ga, EN: en}
}

// Arrange puts the weeks of all of a pack's files in order. A week that names no term is
// given that of the week before it.
func Arrange(weeks []*Week) (arranged Plan, faults []tomlfile.Fault) {
	weeks = slices.Clone(weeks)
	slices.SortStableFunc(weeks, func(a, b *Week) int { return a.Number - b.Number })
	last := &Week{}
	for _, week := range weeks {
		if week.Term == 0 {
			week.Term = max(last.Term, 1)
		}
		if fault := faultAfter(last, week); fault.Code != "" {
			fault.File, fault.Line = week.File, week.FileLine
			faults = append(faults, fault)
		}
		if week.Number > last.Number {
			arranged = append(arranged, week)
			last = week
		}
	}
	return arranged, faults
}

// faultAfter has no Code if a week may follow the last.
func faultAfter(last, week *Week) tomlfile.Fault {
	number := strconv.Itoa(week.Number)
	switch {
	case week.Number == last.Number:
		return tomlfile.Fault{Code: WeekTwice, Key: "number", Value: number, Want: last.File + ":" + strconv.Itoa(last.FileLine)}
	case week.Number > last.Number+1:
		return tomlfile.Fault{Code: WeekMissing, Key: "number", Value: number, Want: strconv.Itoa(last.Number + 1)}
	case week.Term < last.Term || week.Term > last.Term+1:
		return tomlfile.Fault{Code: TermAstray, Key: "term", Value: strconv.Itoa(week.Term), Want: strconv.Itoa(max(last.Term, 1))}
	}
	return tomlfile.Fault{}
}
