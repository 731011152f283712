package scorebook

import (
	"math/rand/v2"
	"testing"
)

func TestMarkingOneBoardLeavesTheOthers(t *testing.T) {
	const boards = 8
	random := rand.New(rand.NewPCG(1, 2))
	for first, tablets := range map[int]Tablets{0: NoTablets, 3: FirstTablets(3), boards + 1: AllTablets} {
		var want [boards + 2]bool
		for board := 1; board <= first; board++ {
			want[board] = true
		}
		for range 100 {
			changed, onTablets := 1+random.IntN(boards), random.IntN(2) == 0
			want[changed], tablets = onTablets, tablets.With(changed, onTablets)
			for board := 1; board < len(want); board++ {
				if tablets.Has(board) != want[board] {
					t.Fatalf("%q is wrong about board %d of %v", tablets, board, want[1:])
				}
			}
		}
	}
}
