package sheet

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/puzzles"
)

// Difficulty is a third of the puzzles that pass a filter, so that there are easy
// and hard ones of every length. The zero value takes them all.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulties lists them from the easiest.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard} }

// Name words a difficulty.
func (d Difficulty) Name(p present.Presenter) string {
	return p.Text(locales.ID("sheet.difficulty." + string(d)))
}

// PerPage is how many puzzles fill a page.
const PerPage = 6

// Selection says which puzzles each pupil gets.
type Selection struct {
	library.Filter
	Difficulty Difficulty
	// FromPacks takes the packs' puzzles in place of the bank's.
	FromPacks bool
	// Count is at least 1.
	Count int
	Seed  uint64
}

// PacksServe reports whether a sheet is dealt from the packs unless the teacher says otherwise.
// A kept pack is always there, so it is drawn on only if it can fill the sheet.
func PacksServe(lib *library.Library, filter library.Filter, count int) bool {
	return len(lib.AskedPuzzles(library.Filter{})) > 0 || len(lib.PackPuzzles(filter)) >= count
}

// puzzleSet is the puzzles of one sheet.
type puzzleSet struct {
	puzzles []*puzzles.Puzzle
	title   func(present.Presenter) string
	// number and seed tie a dealt sheet to its key.
	number int
	seed   uint64
	// days are those of a week's puzzles.
	days []time.Time
}

// label is empty for a week's sheet, which is the same for everyone.
func (s *puzzleSet) label(p present.Presenter) string {
	if s.number == 0 {
		return ""
	}
	return p.Say("sheet.label", locales.Args{Number: s.number, Value: fmt.Sprint(s.seed)})
}

func (s *Selection) title(p present.Presenter) string {
	switch {
	case s.Theme != "":
		return p.ThemeName(s.Theme)
	case s.Kind == puzzlekind.Tactic && !s.FromPacks:
		return p.TacticsName("")
	case s.Kind != puzzlekind.Any:
		return p.KindName(s.Kind)
	}
	return p.Text("sheet.puzzles")
}

// builtInFilter takes tactics only where they are asked for, by their kind or by a theme
// that no mate has. A seed must go on giving the same sheets, or a lost key could not be made again.
func (s *Selection) builtInFilter() library.Filter {
	if s.Kind == puzzlekind.Any && !puzzlekind.IsOnlyOfTactics(s.Theme) {
		return library.Filter{Kind: puzzlekind.AnyMate, Theme: s.Theme}
	}
	return s.Filter
}

// pool is in order of difficulty. Puzzles with none keep the order of their pack.
func (s *Selection) pool(lib *library.Library) []*puzzles.Puzzle {
	pool := lib.PackPuzzles(s.Filter)
	if !s.FromPacks {
		pool = library.New().Puzzles(s.builtInFilter())
	}
	slices.SortStableFunc(pool, func(a, b *puzzles.Puzzle) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
	if third := slices.Index(Difficulties(), s.Difficulty); third >= 0 {
		return pool[len(pool)*third/3 : (len(pool)*(third+1)+2)/3]
	}
	return pool
}

func (s *Selection) sets(lib *library.Library, recipients []recipient) ([]puzzleSet, error) {
	pool := s.pool(lib)
	if len(pool) == 0 {
		return nil, ErrNoPuzzles
	}
	dealer := newDealer(pool, min(s.Count, len(pool)), s.Seed)
	var hands [][]*puzzles.Puzzle
	sets := make([]puzzleSet, len(recipients))
	for i, to := range recipients {
		for len(hands) < to.number {
			hands = append(hands, dealer.fresh())
		}
		sets[i] = puzzleSet{puzzles: hands[to.number-1], title: s.title, number: to.number, seed: s.Seed}
	}
	return sets, nil
}

// dealer cuts a pool into bands of difficulty and deals one puzzle from each, so
// that every sheet climbs alike. No puzzle comes twice until its band is used up.
type dealer struct {
	bands, left [][]*puzzles.Puzzle
	random      *rand.Rand
	dealt       map[string]bool
}

func newDealer(pool []*puzzles.Puzzle, count int, seed uint64) *dealer {
	d := &dealer{random: rand.New(rand.NewPCG(seed, 0)), dealt: map[string]bool{}}
	for i := range count {
		d.bands = append(d.bands, d.shuffled(pool[len(pool)*i/count:len(pool)*(i+1)/count]))
	}
	d.left = slices.Clone(d.bands)
	return d
}

func (d *dealer) shuffled(hand []*puzzles.Puzzle) []*puzzles.Puzzle {
	hand = slices.Clone(hand)
	d.random.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
	return hand
}

// reshuffled keeps the two halves of a long band apart, so that a class whose numbers
// run over the end of the band does not get the puzzles that it has just had.
func (d *dealer) reshuffled(band []*puzzles.Puzzle) []*puzzles.Puzzle {
	const long = 20
	if len(band) < long {
		return d.shuffled(band)
	}
	half := len(band) / 2
	return slices.Concat(d.shuffled(band[:half]), d.shuffled(band[half:]))
}

func (d *dealer) deal() (hand []*puzzles.Puzzle) {
	for i := range d.bands {
		if len(d.left[i]) == 0 {
			d.bands[i] = d.reshuffled(d.bands[i])
			d.left[i] = d.bands[i]
		}
		hand, d.left[i] = append(hand, d.left[i][0]), d.left[i][1:]
	}
	return hand
}

// fresh deals a sheet that nobody has yet. From a small pack, that may be the
// same puzzles in another order.
func (d *dealer) fresh() []*puzzles.Puzzle {
	const tries = 30
	hand := d.deal()
	for try := 0; d.dealt[signature(hand)] && try < 2*tries; try++ {
		hand = d.deal()
		if try >= tries {
			hand = d.shuffled(hand)
		}
	}
	d.dealt[signature(hand)] = true
	return hand
}

// signature goes by address, since two packs may use one id.
func signature(hand []*puzzles.Puzzle) string { return fmt.Sprint(hand) }

func signatureInAnyOrder(hand []*puzzles.Puzzle) string {
	addresses := make([]string, len(hand))
	for i, puzzle := range hand {
		addresses[i] = fmt.Sprintf("%p", puzzle)
	}
	slices.Sort(addresses)
	return fmt.Sprint(addresses)
}

func anyAlike(sets []puzzleSet, signature func([]*puzzles.Puzzle) string) bool {
	seen := map[string]bool{}
	for i := range sets {
		seen[signature(sets[i].puzzles)] = true
	}
	return len(seen) < len(sets)
}
