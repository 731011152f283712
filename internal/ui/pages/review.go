package pages

import (
	"bytes"
	"cmp"
	"net/url"
	"slices"
	"time"

	"ficheall/internal/learn/study"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// reviewPath takes a game's id, or the key of one that has none yet.
func reviewPath(key string) string { return "/review/" + url.PathEscape(key) }

func downloadURL(past study.PastGame) string { return reviewPath(past.Key()) + "/pgn" }

// reviewable finds one of the pupil's own games. One with a classmate must be over, or its review would help a player.
func (v *visit) reviewable() (past study.PastGame, isFound bool) {
	past, isFound = v.learner().PastGame(v.operand)
	return past, isFound && isReviewable(past)
}

func isReviewable(past study.PastGame) bool {
	played := past.Record()
	return !played.Apart || played.Result.IsOver()
}

// gameToReview returns the game that the address names, and the way back from its review.
func (v *visit) gameToReview() (past study.PastGame, back link, err error) {
	if v.isWhiteboard() {
		return v.shownGame()
	}
	past, isFound := v.reviewable()
	if !isFound {
		err = ErrNotFound
	}
	return past, *v.wayToGames(), err
}

// reviewURL is that of the review that the request's address is in.
func (v *visit) reviewURL() string { return v.root + reviewPath(v.operand) }

// lookBack shows a page of the review that the address names. show is given the way back from the review.
func (v *visit) lookBack(show func(study.PastGame, *study.Review, link) (Page, error)) (Page, error) {
	past, back, err := v.gameToReview()
	if err != nil {
		return Page{}, err
	}
	return v.judged(past, back, func(judged *study.Review) (Page, error) { return show(past, judged, back) })
}

func (v *visit) review() (Page, error) {
	return v.lookBack(func(past study.PastGame, judged *study.Review, back link) (Page, error) {
		summary := judged.Summary(v.Presenter)
		page := struct {
			Chrome
			Title, Result, Download string
			Remarks                 []string
			Board                   *Diagram
			Back                    link
			Choices                 []tile
		}{v.chrome, judged.Title(v.Presenter), summary[0], "", summary[1:], DiagramOfGame(v.Presenter, past), back, nil}
		if !past.IsFromFile() {
			page.Download = v.root + downloadURL(past)
		}
		for _, choice := range judged.Choices() {
			if offered, isOffered := v.choiceTile(choice); isOffered {
				page.Choices = append(page.Choices, offered)
			}
		}
		return v.page("review.html", page)
	})
}

// choiceTile leaves out stopping, which the page's own buttons do.
func (v *visit) choiceTile(choice study.Choice) (t tile, isOffered bool) {
	t = tile{Title: choice.Label(v.Presenter), TitleIn: v.Language()}
	switch choice.To {
	case study.ToMoments:
		t.URL, t.Icon = v.reviewURL()+"/"+choice.Side.String(), "target"
	case study.ToItsLesson:
		t.URL, t.Icon = LessonPath(v.root, choice.Lesson), "hint"
	case study.ToWalk:
		t.URL, t.Icon = v.reviewURL()+"/walk", "eye"
	case study.ToNextGame:
		t.URL, t.Icon = startURL(choice.Setup), "play"
		return t, !v.gamesAreOff()
	}
	return t, t.URL != ""
}

func (v *visit) reviewWalk() (Page, error) {
	return v.lookBack(func(_ study.PastGame, judged *study.Review, _ link) (Page, error) {
		s := v.walkStage(judged.Walk(v.Notation()))
		s.Title, s.Leave = v.Text("review.where"), &link{v.reviewURL(), v.Text("games.walk.leave")}
		return v.stagePage("game.html", s)
	})
}

func (v *visit) whitesMoments() (Page, error) { return v.moments(rules.White) }
func (v *visit) blacksMoments() (Page, error) { return v.moments(rules.Black) }

// moments brings back one side's poor moves for a better try.
func (v *visit) moments(side rules.Color) (Page, error) {
	return v.lookBack(func(_ study.PastGame, judged *study.Review, _ link) (Page, error) {
		choices := judged.Choices()
		i := slices.IndexFunc(choices, func(c study.Choice) bool { return c.To == study.ToMoments && c.Side == side })
		if i < 0 {
			return Page{Redirect: v.reviewURL()}, nil
		}
		return v.play(func() (study.Run, error) { return choices[i].Start(v.ctx, v.Notation()).(study.Run), nil })
	})
}

func (v *visit) gameFile() (Page, error) {
	past, _, err := v.gameToReview()
	if err != nil || past.IsFromFile() {
		return Page{}, cmp.Or(err, ErrNotFound)
	}
	var text bytes.Buffer
	if err := pgn.Write(&text, v.learner().PGN(v.Presenter, past)); err != nil {
		return Page{}, err
	}
	name := "ficheall-" + past.Ended().Format(time.DateOnly) + ".pgn"
	return Page{File: &File{name, "application/x-chess-pgn", text.Bytes()}}, nil
}

// dayOfGames is the games of one day, the latest first.
type dayOfGames struct {
	Day   string
	Games []tile
}

func (v *visit) pastGames() (Page, error) {
	var days []dayOfGames
	for _, past := range v.learner().Games() {
		if !isReviewable(past) {
			continue
		}
		if day := past.Day(v.Presenter); len(days) == 0 || days[len(days)-1].Day != day {
			days = append(days, dayOfGames{Day: day})
		}
		latest := &days[len(days)-1]
		latest.Games = append(latest.Games, v.pastGameTile(past))
	}
	return v.page("past-games.html", struct {
		Chrome
		Days []dayOfGames
	}{v.chrome, days})
}

func (v *visit) pastGameTile(past study.PastGame) tile {
	match, detail := past.Record().Match, past.Ending(v.Presenter)
	if computer, isPlaying := match.Computer(); isPlaying {
		detail = v.Say("review.listed", locales.Args{Title: v.PlayerName(match, computer), Value: detail})
	}
	side, _ := past.Side()
	return tile{URL: reviewPath(past.Key()), Title: v.shortTitle(match), Detail: detail, TitleIn: v.Language(), Piece: rules.NewPiece(side, rules.King)}
}
