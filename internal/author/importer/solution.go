package importer

import (
	"cmp"
	"slices"

	"ficheall/rules"
)

// solution is what a file would have the learner play, with nothing proved.
type solution struct {
	position rules.Position
	// line runs from the solver's first move to their last.
	line []rules.Move
	// others are the file's other solutions.
	others []otherSolution
	// mate is the number of the solver's moves, if the line ends in mate.
	mate int
	// keys and avoided are the entry's, if the puzzle starts where they apply.
	keys, avoided []rules.Move
	// doubt is why the line must not be taught as it stands.
	doubt *Problem
	// unsigned is the file's whole line, if only a search can tell that it is this side's.
	unsigned *annotated
	// mistake is a move of the solver's that the file marks as one, and does not better.
	mistake *Problem
	// corrections are where the line is not the file's main line, and omissions are
	// what a tactics puzzle cannot hold.
	corrections, omissions []Problem
}

// forcesMate reports whether a move is known to force mate.
type forcesMate func(*rules.Position, rules.Move) bool

func (e *entry) solution(mates forcesMate) *solution {
	whole := annotate(e.position, e.moves)
	line := whole.withoutOuterNulls()
	cast := e.cast(line)
	// No word in a file makes a loser of the side whose move forces mate.
	if cast.skipFirst && !e.opponentFirst && !line.end.IsCheckmate() && mates(line.start(), line.plies[0].Move.Move) {
		cast = casting{doubt: &Problem{Code: LosingSide, Side: line.start().Turn()}}
		if w, found := e.witnessFor(line.start().Turn().Other()); found {
			cast.doubt = conflict(w)
		}
	}
	s := &solution{doubt: cmp.Or(e.doubt, cast.doubt)}
	if cast.unsigned {
		s.unsigned = line
	}
	if cast.skipFirst {
		opening := &line.plies[0]
		line = line.from(1).withoutOuterNulls()
		if cast.inferred {
			s.omissions = []Problem{{Code: LaterStart, Position: &opening.before, Move: opening.Move.Move, Side: line.start().Turn()}}
		}
	}
	s.position = *line.start()
	s.follow(line)
	if s.position == e.position {
		s.keys, s.avoided = e.keys, e.avoided
		s.compare()
	}
	return s
}

// withoutOuterNulls drops a null move that only says whose turn it is, or that ends a line.
func (l *annotated) withoutOuterNulls() *annotated {
	for len(l.plies) > 0 && l.plies[len(l.plies)-1].isNull() {
		l = &annotated{l.plies[:len(l.plies)-1], l.plies[len(l.plies)-1].before}
	}
	if len(l.plies) > 1 && l.plies[0].isNull() && !l.plies[1].isNull() {
		return l.from(1)
	}
	return l
}

func (s *solution) object(doubt *Problem) {
	if s.doubt == nil {
		s.doubt = doubt
	}
}

// follow takes the solver's moves, and turns into a side line where the author
// marks the main one as a mistake, or praises only the side line.
func (s *solution) follow(line *annotated) {
	solver, moves := s.position.Turn(), 0
	var reply *ply
	for ; len(line.plies) > 0; line = line.from(1) {
		p := &line.plies[0]
		if p.isNull() {
			s.object(&Problem{Code: NullMove, Side: p.mover()})
			return
		}
		if p.mover() != solver {
			reply = p
			continue
		}
		if reply != nil {
			s.line, reply = append(s.line, reply.Move.Move), nil
		}
		line = s.best(line)
		s.line, moves = append(s.line, line.plies[0].Move.Move), moves+1
		if len(line.plies) == 1 && line.end.IsCheckmate() {
			s.mate = moves
		}
	}
	if reply != nil {
		s.omissions = append(s.omissions, Problem{Code: LastReply, Position: &reply.before, Move: reply.Move.Move})
	}
}

// best returns the line to follow from a move of the solver's.
func (s *solution) best(line *annotated) *annotated {
	p := &line.plies[0]
	praised, others := p.solutions()
	winning := slices.Concat(praised, others)
	switch {
	case !p.isMistake() && (len(praised) == 0 || line.succeedsFor(p.mover())):
	case len(winning) > 0:
		line, winning = &winning[0], winning[1:]
		s.corrections = append(s.corrections, Problem{Code: BetterMove, Position: &p.before, Move: p.Move.Move, Keys: line.moves()[:1]})
	case s.mistake == nil:
		s.mistake = &Problem{Code: Mistake, Position: &p.before, Move: p.Move.Move}
		s.object(s.mistake)
	}
	for i := range winning {
		s.branch(&winning[i], line.plies[0].Move.Move)
	}
	return line
}

// compare holds the line against EPD's lists of best moves and of moves to avoid.
func (s *solution) compare() {
	if len(s.line) == 0 {
		return
	}
	first := s.line[0]
	switch {
	case slices.Contains(s.avoided, first):
		s.object(&Problem{Code: Mistake, Position: &s.position, Move: first})
	case len(s.keys) > 0 && !slices.Contains(s.keys, first):
		s.object(&Problem{Code: TwoAnswers, Position: &s.position, Move: first, Keys: s.keys})
	default:
		for _, key := range s.keys {
			if key != first {
				s.others = append(s.others, otherSolution{line: []rules.Move{key}, before: s.position, inPlaceOf: first, isVouched: true})
			}
		}
	}
}
