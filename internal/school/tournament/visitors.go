package tournament

import (
	"ficheall/internal/school/classlist"
)

// Visitor is a player who is in no class here. Those with the same Family are siblings, and that word is not kept.
type Visitor struct{ Name, Team, Family string }

// VisitorsOf takes what [classlist.ReadPlayers] read, and fails with its first doubt.
func VisitorsOf(reading *classlist.Reading) (visitors []Visitor, err error) {
	if doubts := reading.Doubts(); len(doubts) > 0 {
		return nil, doubts[0]
	}
	for _, row := range reading.Rows {
		if row.IsPupil() {
			visitors = append(visitors, Visitor{row.Name, row.Team, row.Family})
		}
	}
	return visitors, nil
}
