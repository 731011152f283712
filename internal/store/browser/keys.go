package browser

import (
	"fmt"
	"strconv"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

// The keys are stored, so they never change. No key is the beginning of another, but for
// those that are set aside.
const (
	headPrefix    = "head/"
	profilePrefix = "learner/"
	// asideMark follows the key of a damaged value that has made way for a sound one.
	asideMark = "~damaged/"
)

// headKeys hold a copy of the head each, since nothing can be written without it.
var headKeys = []string{headPrefix + "1", headPrefix + "2"}

// greatestNumber is the last that sorts in its place. A write a second would reach it in 300 years.
const greatestNumber = 9_999_999_999

// numbered pads a number, so that keys sort as their numbers do.
func numbered[Number ~int64](prefix string, n Number) string {
	return fmt.Sprintf("%s%010d", prefix, int64(n))
}

// numberIn is the opposite of numbered.
func numberIn(key, prefix string) (n int64, isNumbered bool) {
	digits, hasPrefix := strings.CutPrefix(key, prefix)
	n, err := strconv.ParseInt(digits, 10, 64)
	return n, hasPrefix && err == nil
}

func profileKey(id profile.ID) string { return numbered(profilePrefix, id) }
func inputsKey(attempt int64) string  { return numbered("inputs/", attempt) }
func gameKey(game int64) string       { return numbered("game/", game) }

// ownPrefix begins the keys of all else that is one learner's.
func ownPrefix(id profile.ID) string { return numbered("of/", id) + "/" }

func recordPrefix(id profile.ID) string  { return ownPrefix(id) + "record/" }
func attemptPrefix(id profile.ID) string { return recordPrefix(id) + "attempt/" }
func playedPrefix(id profile.ID) string  { return ownPrefix(id) + "played/" }
func workPrefix(id profile.ID) string    { return ownPrefix(id) + "work/" }
func tallyKey(id profile.ID) string      { return ownPrefix(id) + "tally" }
func homeworkKey(id profile.ID) string   { return ownPrefix(id) + "homework" }

// placeKey is in hexadecimal, since a lesson's id may have any character in it.
func placeKey(id profile.ID, lesson string) string {
	return fmt.Sprintf("%splace/%x/", recordPrefix(id), textfile.IDKey(lesson))
}

// playedKey puts a learner's games in the order in which they were last saved.
func playedKey(id profile.ID, revision, game int64) string {
	return numbered(numbered(playedPrefix(id), revision)+"/", game)
}

// gameIn returns the game of a playedKey.
func gameIn(key string) int64 {
	game, _ := numberIn(key, key[:strings.LastIndex(key, "/")+1])
	return game
}
