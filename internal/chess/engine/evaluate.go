package engine

import "ficheall/rules"

const (
	fileA rules.Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	// fullPhase is the points of both sides' pieces, pawns aside, at the start.
	fullPhase = 62
)

var centipawns = [8]int{rules.Pawn: 100, rules.Knight: 310, rules.Bishop: 325, rules.Rook: 500, rules.Queen: 930}

// score is a worth in centipawns with all the pieces on, and with none.
type score struct{ opening, ending int }

func (s *score) add(opening, ending int) {
	s.opening += opening
	s.ending += ending
}

var (
	placement [8][64]score          // as White sees the board
	frontSpan [2][64]rules.Bitboard // where an enemy pawn stops a pawn being passed
)

func init() {
	for s := range rules.NoSquare {
		for k := rules.Pawn; k <= rules.King; k++ {
			placement[k][s] = place(k, s)
			placement[k][s].add(centipawns[k], centipawns[k])
		}
		files := fileA<<s.File() | neighbourFiles(s)
		frontSpan[rules.White][s] = files << (8 * (s.Rank() + 1))
		frontSpan[rules.Black][s] = files >> (8 * (8 - s.Rank()))
	}
}

// place turns the usual advice into numbers: take the centre, bring out knights
// and bishops, hide the king until the ending.
func place(k rules.Kind, s rules.Square) score {
	rank, inward, centre := s.Rank(), min(s.File(), 7-s.File()), centrality(s)
	atHome := 0
	if rank == 0 {
		atHome = 1
	}
	switch k {
	case rules.Pawn:
		return score{min(rank-1, 2) * [4]int{0, -1, 3, 15}[inward], 8 + 4*rank}
	case rules.Knight:
		return score{8*centre - 24 - 14*atHome, 6*centre - 20}
	case rules.Bishop:
		return score{2*centre - 22*atHome, 3*centre - 8}
	case rules.Rook:
		if rank == 6 {
			return score{22, 30}
		}
		return score{3*inward + 8*atHome - 10, 15}
	case rules.Queen:
		return score{centre, 4 * centre}
	}
	return score{[4]int{22, 35, 10, -12}[inward] - 28*min(rank, 4), 9*centre - 27}
}

// centrality runs from 0 in a corner to 6 in the middle.
func centrality(s rules.Square) int { return min(s.File(), 7-s.File()) + min(s.Rank(), 7-s.Rank()) }

func neighbourFiles(s rules.Square) rules.Bitboard {
	file := fileA << s.File()
	return file&^fileA>>1 | file&^fileH<<1
}

// fromSide turns the board so that c's back rank is the first.
func fromSide(c rules.Color, s rules.Square) rules.Square { return (s ^ 56*rules.Square(c)) & 63 }

func pawnCover(p *rules.Position, c rules.Color) rules.Bitboard {
	pawns := p.Pieces(c, rules.Pawn)
	if c == rules.White {
		return pawns&^fileA<<7 | pawns&^fileH<<9
	}
	return pawns&^fileA>>9 | pawns&^fileH>>7
}

// evaluate judges a quiet position in centipawns for the side to move.
func evaluate(p *rules.Position) int {
	us := p.Turn()
	ours, ourForce := evaluateSide(p, us)
	theirs, theirForce := evaluateSide(p, us.Other())
	phase := min(ourForce+theirForce, fullPhase)
	total := ((ours.opening-theirs.opening)*phase + (ours.ending-theirs.ending)*(fullPhase-phase)) / fullPhase
	if total > 0 {
		return convert(p, us, total, ourForce, theirForce)
	}
	return -convert(p, us.Other(), -total, theirForce, ourForce)
}

// convert adjusts a lead in the ending: a lone minor piece cannot win, and a
// helpless king is to be driven to the edge.
func convert(p *rules.Position, leader rules.Color, lead, force, otherForce int) int {
	switch {
	case p.IsTeaching():
		return lead
	case p.Pieces(leader, rules.Pawn) == 0 && force-otherForce <= 3 && force <= 8:
		return lead / 8
	case otherForce <= 3 && force-otherForce >= 5:
		hunted := p.King(leader.Other())
		return lead + 12*(6-centrality(hunted)) + 14*(7-hunted.Distance(p.King(leader)))
	}
	return lead
}

// evaluateSide also returns the points of the side's pieces, pawns aside.
func evaluateSide(p *rules.Position, c rules.Color) (total score, force int) {
	total = evaluatePawns(p, c)
	occupied, open := p.Occupied(), ^(p.Side(c) | pawnCover(p, c.Other()))
	var zone rules.Bitboard
	if king := p.King(c.Other()); king != rules.NoSquare {
		zone = rules.Attacks(rules.NewPiece(c, rules.King), king, 0)
	}
	attackers, pressure := 0, 0
	for k := rules.Knight; k <= rules.Queen; k++ {
		for rest := p.Pieces(c, k); rest != 0; rest &= rest - 1 {
			s := rest.First()
			force += Value(k)
			reach := rules.Attacks(rules.NewPiece(c, k), s, occupied)
			freedom, worth := (reach & open).Count(), placement[k][fromSide(c, s)]
			total.add(worth.opening+mobility[k].opening*freedom, worth.ending+mobility[k].ending*freedom)
			if reach&zone != 0 {
				attackers++
				pressure += 2 + (reach & zone).Count()
			}
			if k == rules.Rook && p.Pieces(c, rules.Pawn)&(fileA<<s.File()) == 0 {
				total.add(18, 6)
			}
		}
	}
	if queen := p.Pieces(c, rules.Queen); queen != 0 {
		total.add(2*min(attackers, 4)*pressure, attackers*pressure/2)
		if fromSide(c, queen.First()).Rank() > 1 {
			asleep := (p.Pieces(c, rules.Knight) | p.Pieces(c, rules.Bishop)) & (0xff << (56 * c))
			total.add(-9*asleep.Count(), 0)
		}
	}
	if p.Pieces(c, rules.Bishop).Count() > 1 {
		total.add(20, 40)
	}
	if king := p.King(c); king != rules.NoSquare {
		worth := placement[rules.King][fromSide(c, king)]
		total.add(worth.opening+shelter(p, c, king), worth.ending)
	}
	return total, force
}

// mobility is the worth of each safe square that a piece reaches.
var mobility = [8]score{rules.Knight: {3, 3}, rules.Bishop: {3, 3}, rules.Rook: {2, 3}, rules.Queen: {1, 2}}

func evaluatePawns(p *rules.Position, c rules.Color) (total score) {
	ours, theirs := p.Pieces(c, rules.Pawn), p.Pieces(c.Other(), rules.Pawn)
	for rest := ours; rest != 0; rest &= rest - 1 {
		s := rest.First()
		worth := placement[rules.Pawn][fromSide(c, s)]
		total.add(worth.opening, worth.ending)
		if ours&neighbourFiles(s) == 0 {
			total.add(-14, -12)
		}
		if span := frontSpan[c&1][s&63]; ours&span&(fileA<<s.File()) != 0 {
			total.add(-20, -24)
		} else if theirs&span == 0 {
			rank := fromSide(c, s).Rank()
			total.add(rank*rank, 3*rank*rank)
		}
	}
	return total
}

// shelter rewards pawns close in front of a king on a wing, unless it walked there
// and shut in its own rook.
func shelter(p *rules.Position, c rules.Color, king rules.Square) int {
	shield := p.Pieces(c, rules.Pawn) & frontSpan[c&1][king&63]
	near := shield & rules.Attacks(rules.NewPiece(c, rules.King), king, 0)
	if file := king.File(); file == 3 || file == 4 {
		return 8 * min(shield.Count(), 3)
	}
	for rook := range (p.Pieces(c, rules.Rook) & (0xff << (king & 56))).All() {
		if (rook > king) == (king.File() > 4) && fromSide(c, king).Rank() == 0 {
			return 10*min(shield.Count(), 3) - 40
		}
	}
	return 10*min(shield.Count(), 3) + 10*near.Count()
}

// evaluateRace judges a game that the first promotion wins.
func evaluateRace(p *rules.Position) int {
	return raceWorth(p, p.Turn()) - raceWorth(p, p.Turn().Other())
}

func raceWorth(p *rules.Position, c rules.Color) (total int) {
	for s := range p.Side(c).All() {
		k := p.At(s).Kind()
		total += centipawns[k]
		if k != rules.Pawn {
			total += centrality(s)
			continue
		}
		rank := fromSide(c, s).Rank()
		total += rank * rank
		if frontSpan[c&1][s&63]&p.Pieces(c.Other(), rules.Pawn) == 0 {
			total += 8 * rank * rank
		}
	}
	return total
}
