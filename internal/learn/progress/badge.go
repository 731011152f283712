package progress

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// BadgeKind is what a badge is for. Its values are promised in JSON.
type BadgeKind string

// The kinds of badge.
const (
	ForFirst  BadgeKind = "first"
	ForEffort BadgeKind = "effort"
	ForSkill  BadgeKind = "skill"
)

// Badge is earned when a measure reaches a goal.
type Badge struct {
	Kind    BadgeKind
	Measure Measure
	Goal    int
	// Rank counts from 1 among the badges for one measure.
	Rank int
}

// ID is promised in JSON.
func (b Badge) ID() string {
	if b.Kind == ForEffort {
		return string(b.Measure) + "-" + strconv.Itoa(b.Goal)
	}
	return string(b.Measure)
}

// Skill returns the id of the skill that the badge is for, if its kind is [ForSkill].
func (b Badge) Skill() string { return strings.TrimPrefix(string(b.Measure), skillPrefix) }

// ladder is the badges for one measure, the easiest first.
type ladder []Badge

func ladderOf(kind BadgeKind, m Measure, goals ...int) (badges ladder) {
	for i, goal := range goals {
		badges = append(badges, Badge{kind, m, goal, i + 1})
	}
	return badges
}

// ladders may gain a goal, but never lose one.
var ladders = []ladder{
	ladderOf(ForFirst, FirstWin, 1),
	ladderOf(ForFirst, FirstMate, 1),
	ladderOf(ForFirst, FirstWholeWin, 1),
	ladderOf(ForEffort, DaysPractised, 3, 10, 25, 50, 100),
	ladderOf(ForEffort, ExercisesSolved, 10, 50, 100, 250, 500, 1000),
	ladderOf(ForEffort, SolvedAfterSlip, 3, 10, 25, 50, 100),
	ladderOf(ForEffort, GamesPlayed, 3, 10, 25, 50),
	ladderOf(ForEffort, LessonsFinished, 5, 15, 30, 50, 70),
}

// Badges lists those that are earned: for firsts, for effort, and then for skills.
func (t Tally) Badges() (earned []Badge) {
	for _, badge := range slices.Concat(ladders...) {
		if t.Of(badge.Measure) >= badge.Goal {
			earned = append(earned, badge)
		}
	}
	for _, m := range slices.Sorted(maps.Keys(t)) {
		if strings.HasPrefix(string(m), skillPrefix) {
			earned = append(earned, ladderOf(ForSkill, m, 1)...)
		}
	}
	return earned
}

// BadgesSince lists the badges that an earlier tally lacks.
func (t Tally) BadgesSince(earlier Tally) []Badge {
	return slices.DeleteFunc(t.Badges(), func(b Badge) bool { return earlier.Of(b.Measure) >= b.Goal })
}

// NextBadges lists the next to be earned for each measure, leaving out skills.
func (t Tally) NextBadges() (next []Badge) {
	for _, badges := range ladders {
		if i := slices.IndexFunc(badges, func(b Badge) bool { return t.Of(b.Measure) < b.Goal }); i >= 0 {
			next = append(next, badges[i])
		}
	}
	return next
}
