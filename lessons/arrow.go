package lessons

import (
	"slices"

	"ficheall/internal/tomlfile"
	"ficheall/rules"
)

// Arrow is drawn from one square to another. It need not be a move.
type Arrow struct{ From, To rules.Square }

func readArrows(t *tomlfile.Table) (arrows []Arrow) {
	for _, ends := range t.SquarePairs("arrows") {
		if arrow := (Arrow{From: ends[0], To: ends[1]}); !slices.Contains(arrows, arrow) {
			arrows = append(arrows, arrow)
		}
	}
	return arrows
}
