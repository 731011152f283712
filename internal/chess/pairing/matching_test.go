package pairing

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// leastCost tries every matching, and remembers the best for each set of vertices.
func leastCost(costs [][]cost) cost {
	least := make([]cost, 1<<len(costs))
	for set := 1; set < len(least); set++ {
		if bits.OnesCount(uint(set))%2 == 1 {
			continue
		}
		first, found := bits.TrailingZeros(uint(set)), false
		for other := first + 1; other < len(costs); other++ {
			if set&(1<<other) == 0 {
				continue
			}
			total := costs[first][other].plus(least[set&^(1<<first|1<<other)])
			if !found || total.isBelow(least[set]) {
				least[set], found = total, true
			}
		}
	}
	return least[len(least)-1]
}

// randomCosts puts the vertices in small clusters, since odd ones make blossoms nest and open again.
func randomCosts(random *rand.Rand, vertices int) [][]cost {
	costs, cluster, spread := make([][]cost, vertices), 1+random.IntN(5), 1+random.IntN(40)
	for a := range costs {
		costs[a] = make([]cost, vertices)
		for b := a + 1; b < vertices; b++ {
			costs[a][b][scoreGaps] = random.IntN(spread) + 10*min(b/cluster-a/cluster, 2)
			costs[a][b][lot] = random.IntN(4)
		}
	}
	return costs
}

func TestNoMatchingIsCheaperThanTheOneFound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 3000 {
		costs := randomCosts(random, 2*random.IntN(7))
		mates := cheapestMatching(len(costs), func(a, b int) cost { return costs[a][b] })
		var total cost
		for a, b := range mates {
			if a == b || mates[b] != a {
				t.Fatalf("trial %d: %v is no matching", trial, mates)
			}
			if a < b {
				total = total.plus(costs[a][b])
			}
		}
		if least := leastCost(costs); total != least {
			t.Fatalf("trial %d: the cost is %v, and could be %v", trial, total, least)
		}
	}
}
