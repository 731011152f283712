package present

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// Moves writes a line of play, numbered from 1: "1. e4 e5 2. Nf3".
func (p Presenter) Moves(start *rules.Position, line []rules.Move) string {
	return p.numbered(start, line, 1)
}

func (p Presenter) numbered(start *rules.Position, line []rules.Move, first int) string {
	var parts []string
	position, number := start, first-1
	previous := rules.Black
	for _, m := range line {
		if m == rules.NoMove {
			continue // a pass on a teaching board
		}
		position = exercise.MoversTurn(position, position.At(m.From()))
		if position.Turn() == rules.White {
			number++
			parts = append(parts, strconv.Itoa(number)+".")
		} else if previous == rules.Black {
			number++
			parts = append(parts, strconv.Itoa(number)+"...")
		}
		parts = append(parts, position.SAN(m, p.Letters))
		previous, position = position.Turn(), new(position.Play(m))
	}
	return strings.Join(parts, " ")
}
