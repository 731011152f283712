package drill_test

import (
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/rules"
)

// This file is a second opinion on the answers, by plain arithmetic on files and ranks.

var points = map[rules.Kind]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9}

func abs(n int) int { return max(n, -n) }

func forward(side rules.Color) int { return 1 - 2*int(side) }

func hits(board rules.Board, from, to rules.Square) bool {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	steps := max(abs(files), abs(ranks))
	straight, diagonal := files == 0 || ranks == 0, abs(files) == abs(ranks)
	switch kind := board[from].Kind(); {
	case kind == rules.NoKind || steps == 0:
		return false
	case kind == rules.Pawn:
		return abs(files) == 1 && ranks == forward(board[from].Color())
	case kind == rules.Knight:
		return abs(files*ranks) == 2
	case kind == rules.King:
		return steps == 1
	case !straight && !diagonal, straight && kind == rules.Bishop, diagonal && kind == rules.Rook:
		return false
	}
	for i := 1; i < steps; i++ {
		if board[rules.SquareAt(from.File()+files*i/steps, from.Rank()+ranks*i/steps)] != rules.NoPiece {
			return false
		}
	}
	return true
}

func holds(board rules.Board, side rules.Color, s rules.Square) bool {
	return board[s] != rules.NoPiece && board[s].Color() == side
}

func hitters(board rules.Board, side rules.Color, target rules.Square) (squares []rules.Square) {
	for s := range rules.NoSquare {
		if holds(board, side, s) && hits(board, s, target) {
			squares = append(squares, s)
		}
	}
	return squares
}

func moved(board rules.Board, from, to rules.Square) rules.Board {
	board[to], board[from] = board[from], rules.NoPiece
	return board
}

func reaches(board rules.Board, from, to rules.Square) bool {
	us := board[from].Color()
	switch board[from].Kind() {
	case rules.Pawn:
		ahead := func(steps int) rules.Square { return rules.SquareAt(from.File(), from.Rank()+steps*forward(us)) }
		isUnmoved := from.Rank() == 1+5*int(us)
		isStep := to == ahead(1) || isUnmoved && to == ahead(2) && board[ahead(1)] == rules.NoPiece
		return isStep && board[to] == rules.NoPiece || hits(board, from, to) && holds(board, us.Other(), to)
	case rules.King:
		return hits(board, from, to) && !holds(board, us, to) && hitters(moved(board, from, to), us.Other(), to) == nil
	}
	return hits(board, from, to) && !holds(board, us, to)
}

// opinion is what the oracle makes of an answer.
type opinion uint8

const (
	noOpinion opinion = iota
	isRight
	isWrong
)

func rightIf(right bool) opinion {
	if right {
		return isRight
	}
	return isWrong
}

func oracle(step *lessons.Step, in exercise.Input) opinion {
	p := step.Game().Position()
	switch step.Kind {
	case lessons.Reach:
		return rightIf(reaches(p.Board(), step.Piece, in.Square))
	case lessons.Square:
		return onSquare(step, p, in.Square)
	case lessons.Mate:
		after := p.Play(in.Move)
		return rightIf(after.InCheck() && len(after.Moves()) == 0)
	case lessons.Follow:
		return rightIf(in.Move == step.Move)
	case lessons.Legal:
		return rightIf(slices.Contains(p.Moves(), step.Move) == (in.Option == 0))
	case lessons.Choice:
		return rightIf(in.Option == rightOption(step, p))
	case lessons.Move:
		return onMove(step, p, in.Move)
	}
	return noOpinion
}

func onSquare(step *lessons.Step, p *rules.Position, s rules.Square) opinion {
	board, us, them := p.Board(), p.Turn(), p.Turn().Other()
	switch step.Goals[0] {
	case lessons.Named, lessons.Starred:
		return rightIf((step.Squares | step.Stars).Has(s))
	case lessons.Attacker, lessons.Defender:
		return rightIf(slices.Contains(hitters(board, us, step.Target), s))
	case lessons.Checker:
		return rightIf(slices.Contains(hitters(board, them, p.King(us)), s))
	case lessons.Attacked:
		return rightIf(holds(board, us, s) && hitters(board, them, s) != nil)
	case lessons.Undefended:
		return rightIf(holds(board, them, s) && hitters(board, them, s) == nil)
	}
	isTheirs := holds(board, them, s) && s != p.King(them)
	board[s] = rules.NoPiece
	return rightIf(isTheirs && hitters(board, us, p.King(them)) != nil)
}

func rightOption(step *lessons.Step, p *rules.Position) int {
	board, us, marked := p.Board(), p.Turn(), step.Marks.First()
	var lead int
	switch {
	case len(step.Options) == 0:
		isChecked, canMove := hitters(board, us.Other(), p.King(us)) != nil, len(p.Moves()) > 0
		return slices.Index([]bool{isChecked && canMove, isChecked, !canMove, true}, true)
	case step.Marks == 0: // who has more points
		for _, piece := range board {
			lead += forward(piece.Color()) * points[piece.Kind()]
		}
	case p.Side(us).Count() == 1: // what kind of trade
		lead = points[board[marked].Kind()] - points[board[p.Side(us).First()].Kind()]
	default:
		lead = len(hitters(board, us, marked)) - len(hitters(board, us.Other(), marked))
	}
	return slices.Index([]bool{lead > 0, lead == 0, true}, true)
}

// onMove knows a move to be wrong if it misses a goal, or gives a piece away for less.
func onMove(step *lessons.Step, p *rules.Position, m rules.Move) opinion {
	us, them, next := p.Turn(), p.Turn().Other(), p.Play(m)
	before, after := p.Board(), next.Board()
	isCheck := next.King(them) != rules.NoSquare && hitters(after, us, next.King(them)) != nil
	hangs := !isCheck && hitters(after, them, m.To()) != nil && hitters(after, us, m.To()) == nil && p.IsTeaching()
	met := map[lessons.Goal]bool{
		lessons.Take:        before[m.To()] != rules.NoPiece,
		lessons.GiveCheck:   isCheck,
		lessons.LoseNothing: !hangs || points[before[m.To()].Kind()] >= points[before[m.From()].Kind()],
		lessons.Castle:      before[m.From()].Kind() == rules.King && abs(m.To().File()-m.From().File()) == 2,
		lessons.EnPassant:   next.Occupied().Count() < p.Occupied().Count() && before[m.To()] == rules.NoPiece,
		lessons.Promote:     m.Promotion() == rules.Queen,
		lessons.StopMate:    !slices.ContainsFunc(next.Moves(), func(reply rules.Move) bool { return new(next.Play(reply)).IsCheckmate() }),
		lessons.Escape:      true,
	}
	if step.Target != rules.NoSquare {
		met[lessons.Attack] = len(hitters(after, us, step.Target)) > 0
		met[lessons.Defend] = met[lessons.Attack] && m.From() != step.Target
	}
	verdict := isRight
	for _, goal := range step.Goals {
		isMet, isKnown := met[goal]
		switch {
		case isKnown && !isMet:
			return isWrong
		case !isKnown || goal == lessons.LoseNothing:
			verdict = noOpinion
		}
	}
	return verdict
}
