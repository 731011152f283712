package export

// Tournament is a learner's own part in one. It names nobody else.
type Tournament struct {
	Name       string `json:"name"`
	Team       string `json:"team,omitempty"`
	Attendance string `json:"attendance"`
	// HasSiblings is true if they are kept apart from others as one family.
	HasSiblings bool              `json:"siblings,omitempty"`
	Points      float64           `json:"points"`
	Rounds      []TournamentRound `json:"rounds"`
}

// TournamentRound has no Board or Side if the learner had no game.
type TournamentRound struct {
	Round  int     `json:"round"`
	Board  int     `json:"board,omitempty"`
	Side   string  `json:"side,omitempty"`
	Result string  `json:"result"`
	Points float64 `json:"points"`
}
