package gamefile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// Held is a PGN file in memory. It keeps the text and reads a game again when it is
// wanted, since games that have been read take many times the room. It is safe for concurrent use.
type Held struct {
	Name     string
	data     []byte
	letters  *rules.Letters
	headings []heading
	// latest is the game that is being stepped through.
	latest atomic.Pointer[Game]
}

// heading is all that is kept of a game that has been read.
type heading struct {
	// tags has a line for each of headingTags.
	tags     string
	isFaulty bool
}

var headingTags = []string{"White", "Black", "Event", "Date"}

func headingOf(game Game) heading {
	var values []string
	for _, name := range headingTags {
		values = append(values, game.Past().Tag(name))
	}
	return heading{strings.Join(values, "\n"), game.Fault != nil}
}

// Hold reads a file through. Its only error is a [*NoGameError].
func Hold(name string, data []byte, letters *rules.Letters) (*Held, error) {
	h := &Held{Name: name, data: data, letters: letters}
	err := h.read(1, func(game Game) error {
		h.headings = append(h.headings, headingOf(game))
		return nil
	})
	return h, err
}

func (h *Held) read(first int, use func(Game) error) error {
	return Read(Source{Reader: bytes.NewReader(h.data), Name: h.Name, Letters: h.letters}, first, use)
}

// Count is how many games the file has.
func (h *Held) Count() int { return len(h.headings) }

// Find numbers the games whose players, event and date have all the words, whatever the
// case and fadas. A number alone also finds the game that has it.
func (h *Held) Find(words string) (numbers []int) {
	wanted := strings.Fields(textfile.Fold(words))
	typed, _ := strconv.Atoi(strings.TrimSpace(words)) // what is no number is no game's
	for i, heading := range h.headings {
		isLacking := func(word string) bool { return !strings.Contains(textfile.Fold(heading.tags), word) }
		if i+1 == typed || !slices.ContainsFunc(wanted, isLacking) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// Heading returns the game with a number without its moves, for a list, and whether it is faulty.
func (h *Held) Heading(number int) (past study.PastGame, isFaulty bool) {
	heading, bare := h.headings[number-1], pgn.NewGame(rules.Start(), nil)
	for i, value := range strings.Split(heading.tags, "\n") {
		bare.Tags = append(bare.Tags, pgn.Tag{Name: headingTags[i], Value: value})
	}
	return study.GameOfFile(bare, nil), heading.isFaulty
}

// Game returns the game with a number, or nil. Only the first call for a game has to read the file.
func (h *Held) Game(number int) *Game {
	if number < 1 || number > h.Count() {
		return nil
	}
	game := h.latest.Load()
	if game == nil || game.Number != number {
		_ = h.read(number, func(read Game) error { // the file has been read before
			game = &read
			return ErrEnough
		})
		h.latest.Store(game)
	}
	return game
}
