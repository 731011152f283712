package study

import "slices"

// leadingOffers is how many entries home has for set work and the next lesson together.
const leadingOffers = 2

// Menus share home's offers out, so that the first screen is short enough for a child.
type Menus struct {
	// Front is the first screen. It starts with the next thing to do.
	Front []Offer
	// Work is behind [ToWork], and has all the set work. More is behind [ToMore].
	Work, More []Offer
}

// Menus leaves no offer out of reach.
func (h *Home) Menus() Menus {
	work := h.offersTo(ToTask)
	leading, rest := lead(work, h.offersTo(ToLesson))
	return Menus{
		Front: slices.Concat(leading, h.offersTo(ToDaily, ToFiveMinutes, ToCourse, ToGame), []Offer{{To: ToMore}}, h.offersTo(ToSomeoneElse, ToLanguage, ToAdvice)),
		Work:  work,
		More:  slices.Concat(h.offersTo(ToPracticeMenu, ToProgress, ToGlossary, ToSettings, ToClassroom), rest),
	}
}

// lead picks home's first entries. If the waiting work does not fit, the list of it follows the first piece.
func lead(work, lesson []Offer) (leading, rest []Offer) {
	waiting := slices.DeleteFunc(slices.Clone(work), func(o Offer) bool { return o.Done })
	list := []Offer{{To: ToWork, ToDo: len(waiting), Done: len(waiting) == 0}}
	wanted := slices.Concat(waiting, lesson)
	switch {
	case len(waiting) > leadingOffers:
		wanted = slices.Concat(waiting[:leadingOffers-1], list, lesson)
	case len(waiting) < len(work):
		wanted = append(wanted, list...)
	}
	room := min(len(wanted), leadingOffers)
	return wanted[:room], wanted[room:]
}

// offersTo returns the offers that lead to some destinations, in the order of those.
func (h *Home) offersTo(destinations ...Destination) (offers []Offer) {
	for _, to := range destinations {
		for _, offer := range h.Offers {
			if offer.To == to {
				offers = append(offers, offer)
			}
		}
	}
	return offers
}
