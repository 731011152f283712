package study

import (
	"context"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/review"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// Review is the page after a game: who won, what was good, and what to do next.
// It is not safe for concurrent use.
type Review struct {
	learner *Learner
	game    PastGame
	plies   []review.Ply
	sides   []reviewedSide
	// next is the game to suggest. It is nil unless this one has just been played.
	next *Suggestion
}

// reviewedSide is what was found in the moves of one person.
type reviewedSide struct {
	side rules.Color
	review.Findings
	// tried is set once the moments have been opened, after which their lessons are offered.
	tried bool
}

// Review judges the moves that people made in a game, which takes a few seconds. The
// learner's own mistakes are recorded, once. It fails only if ctx ends.
func (l *Learner) Review(ctx context.Context, past PastGame) (*Review, error) {
	r := &Review{learner: l, game: past, plies: past.Plies()}
	for _, side := range past.sides() {
		findings, err := review.Of(ctx, r.pliesToJudge(), side)
		if err != nil {
			return nil, err
		}
		r.sides = append(r.sides, reviewedSide{side: side, Findings: findings})
	}
	r.noteMistakes()
	return r, nil
}

func (r *Review) pliesToJudge() []review.Ply {
	if r.game.Mini().IsSet() {
		return nil // the judge knows only chess
	}
	return r.plies
}

func (r *Review) noteMistakes() {
	if r.game.isOwn() {
		r.learner.noteMistakes(r.game, r.sides[0].Moments)
	}
}

// Review is [Learner.Review] for the game on the board, with a next game to play.
func (g *Game) Review(ctx context.Context) (*Review, error) {
	r, err := g.learner.Review(ctx, g.Past())
	if err != nil {
		return nil, err
	}
	if next, isSuggested := g.Suggestion(); isSuggested {
		r.next = &next
	}
	return r, nil
}

// suggestIfLatest offers a next game after the one that the learner played last.
func (r *Review) suggestIfLatest() {
	latest := r.learner.latestGame()
	if latest == nil || !r.game.isOwn() || latest.identity() != r.game.kept.identity() {
		return
	}
	if next, isSuggested := r.learner.suggestionAfter(latest.Record, latest); isSuggested {
		r.next = &next
	}
}

// IsOf reports whether this is the review of a game as it now stands.
func (r *Review) IsOf(past PastGame) bool {
	own, other := r.game.kept, past.kept
	if own == nil || other == nil {
		return r.game.written == past.written
	}
	return own.Match == other.Match && own.identity() == other.identity() && len(own.Inputs) == len(other.Inputs)
}

// noteMistakes lets a game's moments come back in practice. They count as slips only if
// the game is recent, since advice is about how the learner plays now.
func (l *Learner) noteMistakes(past PastGame, moments []review.Moment) {
	record, outcome := l.Record(), exercise.Wrong
	if past.Ended().Before(progress.LastDays(l.now(), progress.RecentDays).Start) {
		outcome = exercise.Noted
	}
	for i := range moments {
		poor := &moments[i].Judgement
		moment := progress.Moment{Before: poor.Before, Move: poor.Move}
		step := moment.StepIn(past.kept.identity())
		if record.HasMistake(step) {
			continue
		}
		in := progress.Input{Input: exercise.Moved(poor.Move), At: l.now(), Order: l.nextOrder(), Outcome: outcome, Fault: skill.FaultOf(poor)}
		l.note(&attempt{Attempt: progress.Attempt{Occasion: progress.InGame, Item: moment.Item(), Step: step}}, in, exercise.Score{}, nil)
	}
}

// Title says who played.
func (r *Review) Title(p present.Presenter) string { return r.game.Title(p) }

// Summary says who won, and praises each person.
func (r *Review) Summary(p present.Presenter) []string {
	summary := []string{r.game.result(p)}
	for i := range r.sides {
		s := &r.sides[i]
		praise := p.Praise(&s.Praise)
		if praise != "" && len(r.sides) > 1 {
			praise = p.Say("review.of-side", locales.Args{Side: s.side, Value: praise})
		}
		if praise != "" {
			summary = append(summary, praise)
		}
	}
	if r.next != nil {
		summary = append(summary, r.next.Advice(p))
	}
	return summary
}

// Sequel is the sort of thing that a [Choice] leads to.
type Sequel uint8

// The sequels.
const (
	ToStopping  Sequel = iota
	ToMoments          // those of Side
	ToItsLesson        // Lesson
	ToNextGame         // Setup
	ToWalk
)

// Choice is one thing to do after a game.
type Choice struct {
	// To, and the one of the next three that goes with it, are for a front end that gives each choice an address.
	To     Sequel
	Side   rules.Color
	Lesson *lessons.Lesson
	Setup  Setup

	Label func(present.Presenter) string
	// Start is nil for the choice to stop. A [Game] that it returns takes the review's
	// place, and after any other activity the learner comes back to the review.
	Start func(context.Context, rules.Notation) Activity
}

// Choices are in order. The moments come first, and give way to their lessons once tried.
func (r *Review) Choices() []Choice {
	var choices, again []Choice
	for i := range r.sides {
		switch s := &r.sides[i]; {
		case len(s.Moments) == 0:
		case s.tried:
			again = append(again, r.momentsChoice(s))
		default:
			choices = append(choices, r.momentsChoice(s))
		}
	}
	for _, lesson := range r.lessons() {
		choices = append(choices, r.lessonChoice(lesson))
	}
	if r.next != nil {
		play := func(ctx context.Context, notation rules.Notation) Activity {
			return r.learner.Play(ctx, r.next.Setup, notation)
		}
		choices = append(choices, Choice{To: ToNextGame, Setup: r.next.Setup, Label: r.next.Label, Start: play})
	}
	if len(r.plies) > 0 {
		walk := func(_ context.Context, notation rules.Notation) Activity { return r.Walk(notation) }
		label := func(p present.Presenter) string { return p.Text("review.walk") }
		choices = append(choices, Choice{To: ToWalk, Label: label, Start: walk})
	}
	return append(append(choices, again...), Choice{Label: Offer{To: ToHome}.Label})
}

func (r *Review) momentsChoice(s *reviewedSide) Choice {
	label := func(p present.Presenter) string {
		if len(r.sides) > 1 {
			return p.Say("review.moments-of", locales.Args{Side: s.side, Number: len(s.Moments)})
		}
		return p.Say("review.moments", locales.Args{Number: len(s.Moments)})
	}
	return Choice{To: ToMoments, Side: s.side, Label: label, Start: func(_ context.Context, notation rules.Notation) Activity {
		s.tried = true
		return r.learner.momentRun(s.Moments, r.game.isOwn(), notation)
	}}
}

func (r *Review) lessonChoice(lesson *lessons.Lesson) Choice {
	return Choice{
		To: ToItsLesson, Lesson: lesson,
		Label: func(p present.Presenter) string { return p.Advice(lesson) },
		Start: func(_ context.Context, notation rules.Notation) Activity { return r.learner.Lesson(lesson, notation) },
	}
}

// lessons are those that the moments have pointed to so far, and no more than one side has moments.
func (r *Review) lessons() (pointedTo []*lessons.Lesson) {
	for _, s := range r.sides {
		for i := 0; s.tried && i < len(s.Moments); i++ {
			lesson := r.learner.lessonFor(&s.Moments[i].Judgement)
			if lesson != nil && len(pointedTo) < review.MostMoments && !slices.Contains(pointedTo, lesson) {
				pointedTo = append(pointedTo, lesson)
			}
		}
	}
	return pointedTo
}
