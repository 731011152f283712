package line

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

var (
	resultWords = map[string]locales.ID{"1-0": "replay.result.white", "0-1": "replay.result.black", "1/2-1/2": "replay.result.draw"}
	nagMarks    = map[uint8]string{1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
)

// showStep draws the board, and under it the move that led there with its notes.
func (v *Viewer) showStep() {
	position := &v.positions[v.played]
	if v.played == 0 {
		board := present.BoardOf(position, v.view, rules.NoMove)
		v.Board(&board, exercise.Nothing)
		v.Tell(v.Status(rules.Ongoing, position.Turn()))
		v.showComment(v.Game.Comment)
	} else {
		move := &v.Game.Moves[v.played-1]
		board := present.BoardOf(position, v.view, move.Move)
		v.Board(&board, exercise.Nothing)
		v.showMove(&v.positions[v.played-1], move)
	}
	if !v.atEnd() {
		return
	}
	if id, decided := resultWords[v.Game.Tag("Result")]; decided && v.Fault == nil && position.HasMove() {
		v.Tell(v.Text(id))
	}
	v.showFault()
	v.Tell(v.Text("replay.at-end"))
}

func (v *Viewer) showMove(before *rules.Position, move *pgn.Move) {
	v.Print(v.Style.Bold(v.notation(before, move, true)))
	if move.Move == rules.NoMove {
		v.Tell(v.Say("replay.passed", locales.Args{Side: before.Turn()}))
	} else {
		mover := exercise.MoversTurn(before, before.At(move.Move.From()))
		v.Remarks(v.Presenter.Tell(exercise.Describe(exercise.Played, mover, move.Move)))
	}
	if after := &v.positions[v.played]; after.InCheck() || after.IsStalemate() {
		v.Tell(v.StatusIn(rules.NewGame(*after).Status(), after))
	}
	if left := move.Clock; left > 0 {
		clock := fmt.Sprintf("%d:%02d:%02d", left/time.Hour, left%time.Hour/time.Minute, left%time.Minute/time.Second)
		v.Tell(v.Say("replay.clock", locales.Args{Value: clock}))
	}
	v.showComment(move.Comment)
	for i := range move.Variations {
		v.showVariation(before, &move.Variations[i])
	}
}

func (v *Viewer) showComment(comment string) {
	comment = textfile.OneLine(comment)
	if comment != "" {
		v.Tell(comment)
	}
}

func (v *Viewer) showVariation(before *rules.Position, variation *pgn.Variation) {
	v.Tell(v.Say("replay.variation", locales.Args{List: v.sideLine(before, variation)}))
	if variation.Err != nil {
		v.Tell(v.Say("replay.bad-variation", locales.Args{Value: textfile.Excerpt(variation.Err.Text)}))
	}
	v.showComment(variation.After)
}

// sideLine gives a variation with its comments, and the lines within it in brackets.
func (v *Viewer) sideLine(before *rules.Position, variation *pgn.Variation) string {
	side := pgn.Game{Start: *before, Moves: variation.Moves}
	words, needsNumber := []string{variation.Comment}, true
	for i, position := range side.Positions()[:len(side.Moves)] {
		move := &side.Moves[i]
		words = append(words, v.notation(&position, move, needsNumber), move.Comment)
		for j := range move.Variations {
			words = append(words, "("+v.sideLine(&position, &move.Variations[j])+")", move.Variations[j].After)
		}
		needsNumber = move.Comment != "" || len(move.Variations) > 0
	}
	if variation.Err != nil {
		words = append(words, "...")
	}
	return textfile.OneLine(strings.Join(words, " "))
}

func (v *Viewer) notation(before *rules.Position, move *pgn.Move, needsNumber bool) string {
	text := "--"
	if move.Move != rules.NoMove {
		text = before.SAN(move.Move, v.Letters)
	}
	if i := slices.IndexFunc(move.NAGs, func(nag uint8) bool { return nagMarks[nag] != "" }); i >= 0 {
		text += nagMarks[move.NAGs[i]]
	}
	number := strconv.Itoa(before.MoveNumber())
	switch {
	case before.Turn() == rules.White:
		return number + ". " + text
	case needsNumber:
		return number + "... " + text
	}
	return text
}
