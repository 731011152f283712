package study

import "ficheall/internal/learn/present"

// PracticeMenu is what [ToPracticeMenu] leads to. It keeps home short, and has every level of today's puzzle.
func (l *Learner) PracticeMenu() []Offer {
	return append([]Offer{{To: ToPractice}, {To: ToSkills}}, l.DailyOffers()...)
}

// PracticeEntry is one line of the practice menu.
type PracticeEntry struct {
	Offer Offer
	// Heading is set on the first of today's puzzles.
	Heading, Label string
}

// PracticeEntries words the offers of [Learner.PracticeMenu].
func PracticeEntries(p present.Presenter, offers []Offer) (entries []PracticeEntry) {
	heading := p.Text("home.daily")
	for _, offer := range offers {
		entry := PracticeEntry{Offer: offer, Label: offer.Label(p)}
		if offer.To == ToDaily {
			entry.Heading, entry.Label = heading, offer.Daily.Label(p)
			heading = ""
		}
		entries = append(entries, entry)
	}
	return entries
}
