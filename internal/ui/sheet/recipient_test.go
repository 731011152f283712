package sheet

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/puzzles"
	"ficheall/rules"
)

func classOf(first profile.ID, names ...string) (class []roster.Pupil) {
	for i, name := range names {
		class = append(class, roster.Pupil{Profile: profile.Profile{ID: first + profile.ID(i), Name: name}})
	}
	return class
}

func handsOf(t *testing.T, selection *Selection, class []roster.Pupil) map[profile.ID]string {
	t.Helper()
	hands := map[profile.ID]string{}
	for i, set := range prepare(t, library.New(), Order{Puzzles: selection, Class: class}).dealt {
		hands[class[i].ID] = fmt.Sprint(set.number, signature(set.puzzles))
	}
	return hands
}

func TestAPupilKeepsTheirPuzzlesWhateverBecomesOfTheClass(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	school := classOf(960, make([]string, 80)...)
	for _, theme := range []puzzles.Theme{"", puzzles.SmotheredMate, puzzles.UnderPromotion} {
		selection := mates(1, PerPage, 7)
		selection.Theme = theme
		dealt := handsOf(t, selection, school)
		for range 5 {
			random.Shuffle(len(school), func(i, j int) { school[i], school[j] = school[j], school[i] })
			for id, hand := range handsOf(t, selection, school[:1+random.IntN(30)]) {
				if hand != dealt[id] {
					t.Errorf("theme %q: pupil %d has other puzzles in another class", theme, id)
				}
			}
		}
	}
}

func TestNoPuzzleComesTwiceInALaterClass(t *testing.T) {
	selection := mates(1, PerPage, 7)
	selection.Difficulty = Easy
	for first := profile.ID(1); first < 200; first += 13 {
		seen := map[string]bool{}
		for _, set := range prepare(t, library.New(), Order{Puzzles: selection, Class: classOf(first, make([]string, 30)...)}).dealt {
			for _, puzzle := range set.puzzles {
				seen[puzzle.ID] = true
			}
		}
		if len(seen) != 30*PerPage {
			t.Errorf("the class from pupil %d has %d puzzles", first, len(seen))
		}
	}
}

func TestNamesakesAreToldApartExceptOnCertificates(t *testing.T) {
	class := classOf(8, "Seán Ó Sé", "Seán Ó Sé")
	job := prepare(t, library.New(), Order{Puzzles: mates(1, 1, 1), Certificate: &Certificate{}, Class: class})
	labels, printed := classroom.LabelsOf(job.voices[0], class).Of(class), pages(t, job.Sheets)
	if labels[0] == labels[1] {
		t.Fatalf("both are %q", labels[0])
	}
	for i, label := range labels {
		mustHave(t, printed[2*i], "Name: "+label)
		mustHave(t, printed[2*i+1], "Seán Ó Sé You worked")
		mustHave(t, pages(t, job.Key)[0], label+" · Sheet "+strconv.Itoa(8+i))
	}
}

func TestTheSamePuzzlesInAnotherOrderAreWarnedOf(t *testing.T) {
	job := prepare(t, packOf(t, smallPack), Order{Puzzles: &Selection{Count: 3, FromPacks: true}, Others: make([]string, 2)})
	mustHave(t, strings.Join(job.Shortage(job.voices[0]), " "), "in another order")
}

func TestAHandoutHasTheEmblemOfItsOwnPiece(t *testing.T) {
	lib := library.New()
	own := map[string]rules.Kind{
		"caiseal": rules.Rook, "easpag": rules.Bishop, "banrion": rules.Queen, "ri": rules.King, "ridire": rules.Knight, "ceithearnach": rules.Pawn,
	}
	for _, lesson := range lib.Lessons() {
		d := newDocument(prepare(t, lib, Order{}).voices, "")
		d.lesson(lesson, nil, "")
		var want []rules.Piece
		if kind, isAboutOne := own[lesson.ID]; isAboutOne {
			want = append(want, rules.NewPiece(rules.White, kind))
		}
		if got := slices.Collect(maps.Keys(d.figures)); !slices.Equal(got, want) {
			t.Errorf("%s has %v beside its title, want %v", lesson.ID, got, want)
		}
	}
}
