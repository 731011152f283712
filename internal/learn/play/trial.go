package play

import (
	"slices"

	"ficheall/rules"
)

// Trial is moves tried out from a [Diagram]. It plays them after every past that the
// diagram might have had, and so can tell when a verdict depends on what is not known.
type Trial struct{ versions []version }

// version is the game as it stands if just the facts in past hold.
type version struct {
	past rules.Bitboard
	game *rules.Game
}

// Try plays moves as far as the first that cannot be legal. An error is a flaw of the position.
func (d *Diagram) Try(moves []rules.Move) (*Trial, error) {
	t := &Trial{}
	for _, past := range d.pasts() {
		position, err := d.after(past)
		if err != nil {
			return nil, err
		}
		t.versions = append(t.versions, version{past, rules.NewGame(position)})
	}
	for _, m := range moves {
		var allowing []version
		for _, v := range t.versions {
			if v.game.Play(m) == nil {
				allowing = append(allowing, v)
			}
		}
		if len(allowing) == 0 {
			break
		}
		t.versions = allowing
	}
	return t, nil
}

// Doubt returns the square of an unknown [Fact] that decides whether a move is legal, or
// how the game then stands, or else NoSquare. For NoMove it is about the game as it is.
func (t *Trial) Doubt(m rules.Move) rules.Square {
	type outcome struct {
		legal  bool
		status rules.Status
	}
	outcomes := map[rules.Bitboard]outcome{}
	for _, v := range t.versions {
		game := v.game.Clone()
		legal := m != rules.NoMove && game.Play(m) == nil
		outcomes[v.past] = outcome{legal, game.Status()}
	}
	for _, v := range t.versions {
		for s := range v.past.All() {
			if otherwise, possible := outcomes[v.past&^s.Bitboard()]; possible && otherwise != outcomes[v.past] {
				return s
			}
		}
	}
	return rules.NoSquare
}

// Game returns a game in which to judge a move that is not in doubt. Where it can, it is
// one that refuses the move for a reason that can be seen, and not for a guess at the past.
func (t *Trial) Game(m rules.Move) *rules.Game {
	plain := slices.IndexFunc(t.versions, func(v version) bool {
		reason := v.game.Explain(m).Reason
		return reason != rules.CastleNoRight && reason != rules.EnPassantUnavailable
	})
	return t.versions[max(plain, 0)].game.Clone()
}

// Diagram returns the position that has been reached, with all that is known of its past.
func (t *Trial) Diagram() Diagram {
	position := t.versions[0].game.Position()
	d := Diagram{Board: position.Board(), Turn: position.Turn()}
	always, ever := factsOf(position), rules.Bitboard(0)
	for _, v := range t.versions {
		holding := factsOf(v.game.Position())
		always, ever = always&holding, ever|holding
	}
	for s := range (d.homeRooks() | d.doubleSteppers()).All() {
		if always.Has(s) == ever.Has(s) {
			d.Known = append(d.Known, Fact{s, always.Has(s)})
		}
	}
	return d
}
