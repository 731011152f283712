package pairing

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"ficheall/rules"
)

func fieldOf(players, teamSize int) []Player {
	field := make([]Player, players)
	for i := 0; teamSize > 0 && i < players; i++ {
		field[i].Team = 1 + i/teamSize
	}
	return field
}

// play gives each game a win, a draw or a loss by lot.
func play(field []Player, round Round, random *rand.Rand) {
	for _, pair := range round.Pairs {
		white, black, forWhite := &field[pair.White], &field[pair.Black], random.IntN(3)
		white.HalfPoints += forWhite
		black.HalfPoints += 2 - forWhite
		white.Colours, black.Colours = append(white.Colours, rules.White), append(black.Colours, rules.Black)
		white.Met, black.Met = append(white.Met, pair.Black), append(black.Met, pair.White)
	}
	if round.Bye != NoBye {
		field[round.Bye].HalfPoints += 2
		field[round.Bye].Byes++
	}
}

func checkSeating(t *testing.T, field []Player, round Round) {
	t.Helper()
	seats := make([]int, len(field))
	for _, pair := range round.Pairs {
		seats[pair.White]++
		seats[pair.Black]++
	}
	if round.Bye != NoBye {
		seats[round.Bye]++
	}
	for i, has := range seats {
		if has > 1 || (has == 0) != field[i].Absent {
			t.Fatalf("player %d has %d seats in %+v", i, has, round)
		}
	}
}

// faults is what the manual says that a round is judged by, in its order. It shares no code with the pairing.
type faults [8]int

func faultsOf(field []Player, pairs []Pair, bye int) (f faults) {
	count := func(isSo bool) int {
		if isSo {
			return 1
		}
		return 0
	}
	hadTwice := func(p Player, colour rules.Color) int {
		return count(slices.Equal(p.Colours[max(len(p.Colours)-2, 0):], []rules.Color{colour, colour}))
	}
	for _, pair := range pairs {
		white, black := field[pair.White], field[pair.Black]
		for _, met := range black.Met {
			f[0] += count(met == pair.White)
		}
		f[2] += count(white.Family > 0 && white.Family == black.Family)
		f[3] += count(white.Team > 0 && white.Team == black.Team)
		f[4] += hadTwice(white, rules.White) + hadTwice(black, rules.Black)
		f[7] += max(white.HalfPoints, black.HalfPoints) - min(white.HalfPoints, black.HalfPoints)
	}
	if bye != NoBye {
		f[1], f[5], f[6] = field[bye].Byes, -len(field[bye].Colours), field[bye].HalfPoints
	}
	return f
}

// fewestFaults tries every pairing of those who wait, with every choice of colours and of the bye.
func fewestFaults(field []Player, waiting []int, pairs []Pair, bye int) faults {
	if len(waiting) == 0 {
		return faultsOf(field, pairs, bye)
	}
	var tried []faults
	first, rest := waiting[0], waiting[1:]
	if len(waiting)%2 == 1 {
		tried = append(tried, fewestFaults(field, rest, pairs, first))
	}
	for i, other := range rest {
		left := slices.Concat(rest[:i], rest[i+1:])
		for _, pair := range []Pair{{first, other}, {other, first}} {
			tried = append(tried, fewestFaults(field, left, append(pairs, pair), bye))
		}
	}
	return slices.MinFunc(tried, func(a, b faults) int { return slices.Compare(a[:], b[:]) })
}

func TestNoPairingOfASmallFieldIsBetter(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	relaxed := map[Rule]int{}
	for trial := range 250 {
		field := fieldOf(2+random.IntN(7), random.IntN(5))
		for i := range field {
			field[i].Family = max(random.IntN(8)-5, 0)
		}
		for range 7 {
			var present []int
			for i := range field {
				field[i].Absent = random.IntN(10) == 0
				if !field[i].Absent {
					present = append(present, i)
				}
			}
			round := Swiss(field, random.Uint64())
			checkSeating(t, field, round)
			got, want := faultsOf(field, round.Pairs, round.Bye), fewestFaults(field, present, nil, NoBye)
			if got != want {
				t.Fatalf("trial %d: the faults are %v, and could be %v, in %+v", trial, got, want, field)
			}
			checkBreachesAreTold(t, round, got)
			for _, breach := range round.Breaches {
				relaxed[breach.Rule]++
			}
			play(field, round, random)
		}
	}
	if len(relaxed) != len(concernOf) {
		t.Errorf("the trials relaxed only %v", relaxed)
	}
}

func checkBreachesAreTold(t *testing.T, round Round, f faults) {
	t.Helper()
	for i, rule := range []Rule{Rematch, SecondBye, Siblings, TeamMates, ThirdColour} {
		isTold := slices.ContainsFunc(round.Breaches, func(b Breach) bool { return b.Rule == rule })
		if isTold != (f[i] > 0) {
			t.Fatalf("%s is broken %d times, and the breaches are %v", rule, f[i], round.Breaches)
		}
	}
}

// The gaps to beat were measured with bbpPairings 6.0.0, on random results over six rounds.
func TestOpponentsScoresAreClose(t *testing.T) {
	for _, size := range []struct {
		players, teamSize, tournaments int
		reference                      float64
	}{{27, 0, 50, 0.09}, {40, 8, 50, 0.085}, {136, 0, 4, 0.017}} {
		random := rand.New(rand.NewPCG(5, 6))
		halves, games := 0, 0
		for range size.tournaments {
			field := fieldOf(size.players, size.teamSize)
			for range 6 {
				round := Swiss(field, random.Uint64())
				checkSeating(t, field, round)
				f := faultsOf(field, round.Pairs, round.Bye)
				if slices.Max(f[:5]) > 0 {
					t.Fatalf("%d players: rules are broken: %v", size.players, f)
				}
				halves += f[7]
				games += len(round.Pairs)
				play(field, round, random)
			}
		}
		gap := float64(halves) / 2 / float64(games)
		t.Logf("%d players: the mean gap is %.3f", size.players, gap)
		if gap > 2*size.reference {
			t.Errorf("%d players: the mean gap is %.3f, against %.3f", size.players, gap, size.reference)
		}
	}
}

func TestTheSeedAloneDrawsTheFirstRound(t *testing.T) {
	field := fieldOf(11, 0)
	byes := map[int]bool{}
	for seed := range uint64(100) {
		round := Swiss(field, seed)
		if again := Swiss(field, seed); !reflect.DeepEqual(round, again) {
			t.Fatalf("seed %d gives %v and %v", seed, round, again)
		}
		byes[round.Bye] = true
	}
	if len(byes) != len(field) {
		t.Errorf("only %v ever sit out", byes)
	}
}

func TestColoursEvenOutAndLeadersSitFirst(t *testing.T) {
	white, black := []rules.Color{rules.White}, []rules.Color{rules.Black}
	field := []Player{{Colours: white}, {Colours: black}, {HalfPoints: 2, Colours: black}, {HalfPoints: 2, Colours: white}}
	if got, want := Swiss(field, 0).Pairs, []Pair{{2, 3}, {1, 0}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestInARoundRobinEveryoneMeetsOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for players := 2; players <= 20; players++ {
		field := fieldOf(players, 2)
		for number := 1; number <= RoundRobinRounds(players); number++ {
			round := RoundRobin(field, number)
			checkSeating(t, field, round)
			if len(round.Breaches) > 0 {
				t.Fatalf("%d players, round %d: %v", players, number, round.Breaches)
			}
			play(field, round, random)
		}
		for i, p := range field {
			met := slices.Compact(slices.Sorted(slices.Values(p.Met)))
			if len(met) != players-1 || p.Byes != players%2 || square(p.surplus(rules.White)) > 1 {
				t.Errorf("%d players: player %d has %+v", players, i, p)
			}
		}
	}
}

func TestARoundRobinOutlastsAWithdrawal(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for players := 4; players <= 12; players += 2 {
		for leaving := 1; leaving < players; leaving++ {
			field := fieldOf(players, 0)
			for number := 1; number < players; number++ {
				field[1].Absent = number >= leaving
				round := RoundRobin(field, number)
				checkSeating(t, field, round)
				play(field, round, random)
			}
			for i := 2; i < players; i++ {
				if field[0].meetings(i) != 1 {
					t.Errorf("%d players, one leaving before round %d: player 0 met %v", players, leaving, field[0].Met)
				}
			}
		}
	}
}

// BenchmarkSwiss pairs the sixth round.
func BenchmarkSwiss(b *testing.B) {
	for _, players := range []int{140, 500} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			random, field := rand.New(rand.NewPCG(1, 2)), fieldOf(players, 8)
			for range 5 {
				play(field, Swiss(field, 0), random)
			}
			for b.Loop() {
				Swiss(field, 0)
			}
		})
	}
}
