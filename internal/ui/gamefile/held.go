package gamefile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"ficheall/internal/textfile"
	"ficheall/rules"
)

// Held is a PGN file in memory. It keeps the text and reads a game again when it is
// wanted, since games that have been read take many times the room. It is safe for concurrent use.
type Held struct {
	Name    string
	data    []byte
	letters *rules.Letters
	// headings have, for each game, the folded words by which it can be found.
	headings []string
	// latest is the game that is being stepped through.
	latest atomic.Pointer[Game]
}

// Hold reads a file through. Its only error is a [*NoGameError].
func Hold(name string, data []byte, letters *rules.Letters) (*Held, error) {
	h := &Held{Name: name, data: data, letters: letters}
	err := h.read(1, func(game Game) error {
		heading := strings.Join([]string{game.Tag("White"), game.Tag("Black"), game.Tag("Event"), game.Tag("Date")}, " ")
		h.headings = append(h.headings, textfile.Fold(heading))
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
		isLacking := func(word string) bool { return !strings.Contains(heading, word) }
		if i+1 == typed || !slices.ContainsFunc(wanted, isLacking) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// Each passes on the games that have some numbers, which are in order.
func (h *Held) Each(numbers []int, use func(Game)) {
	if len(numbers) == 0 {
		return
	}
	// The only error is a number that no game has.
	_ = h.read(numbers[0], func(game Game) error {
		if slices.Contains(numbers, game.Number) {
			use(game)
		}
		if game.Number >= numbers[len(numbers)-1] {
			return ErrEnough
		}
		return nil
	})
}

// Game returns the game with a number, or nil. Only the first call for a game has to read the file.
func (h *Held) Game(number int) *Game {
	if number < 1 || number > h.Count() {
		return nil
	}
	game := h.latest.Load()
	if game == nil || game.Number != number {
		h.Each([]int{number}, func(read Game) { game = &read })
		h.latest.Store(game)
	}
	return game
}
