package tournament

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
	"ficheall/rules"
)

// SystemName words a system.
func SystemName(p present.Presenter, system scorebook.System) string {
	return p.Text(locales.ID("tournament.system." + string(system)))
}

// AttendanceName words a state of attendance.
func AttendanceName(p present.Presenter, attendance scorebook.Attendance) string {
	return p.Text(locales.ID("tournament.attendance." + string(attendance)))
}

// Progress says how far the tournament has got, as in "Round 2 of 6".
func (t *Tournament) Progress() string {
	switch {
	case len(t.Rounds) == 0:
		return t.words.Text("tournament.not-begun")
	case t.IsOver():
		return t.words.Text("tournament.over")
	}
	return t.words.Say("tournament.round-of", locales.Args{Number: len(t.Rounds), Total: t.Planned})
}

// ResultText is a board's score, with how it came about unless it was played out. It is empty while there is none.
func (t *Tournament) ResultText(board Board) string {
	score := board.Result().Score()
	switch {
	case board.Result().IsForfeit():
		return t.words.Say("tournament.by-forfeit", locales.Args{Value: score})
	case board.Count.IsMade:
		return t.words.Say("tournament.by-count", locales.Args{Value: score, Number: board.Count.Points[rules.White], Total: board.Count.Points[rules.Black]})
	}
	return score
}

// Breaches tells the teacher each rule that a round breaks, and for whom.
func (t *Tournament) Breaches(round *Round) (sentences []string) {
	f := fieldAfter(t.book, round.Number-1)
	for _, breach := range f.breachesIn(&t.book.Rounds[round.Number-1]) {
		var names []string
		for _, index := range breach.Players {
			names = append(names, t.Player(f.ids[index]).Name)
		}
		sentences = append(sentences, t.words.Say(locales.ID("tournament.breach."+string(breach.Rule)), locales.Args{List: t.words.List(names)}))
	}
	return sentences
}

// newsSince tells of the boards and byes that have changed within the latest round.
func (t *Tournament) newsSince(before *scorebook.Book) (news []string) {
	if len(t.Rounds) == 0 || len(t.Rounds) != len(before.Rounds) {
		return nil
	}
	was := latest(before)
	for _, board := range t.Latest().Boards {
		args := locales.Args{Number: board.Number, Name: board.White.Name, Title: board.Black.Name, Value: t.ResultText(board)}
		old := was.Board(board.Number)
		isNew := old == nil || old.Players != board.Players
		switch {
		case board.Result().IsForfeit() && (isNew || old.Result() != board.Result()):
			news = append(news, t.words.Say("tournament.news.result", args))
		case isNew || board.IsOpen() && old.Result().IsForfeit():
			news = append(news, t.words.Say("tournament.news.board", args))
		}
	}
	for _, bye := range t.Latest().Byes {
		if !slices.Contains(was.Byes, bye.ID) {
			news = append(news, t.words.Say("tournament.news.bye", locales.Args{Name: bye.Name}))
		}
	}
	return news
}
