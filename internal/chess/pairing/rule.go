package pairing

import "ficheall/rules"

// Rule is something that a pairing avoids whenever it can.
type Rule string

// The rules, from the most important to the least.
const (
	Rematch     Rule = "rematch"
	SecondBye   Rule = "second-bye"
	Siblings    Rule = "siblings"
	TeamMates   Rule = "team-mates"
	ThirdColour Rule = "third-colour"
)

// Breach is a rule that a round breaks, with the one or two players concerned.
type Breach struct {
	Rule    Rule
	Players []int
}

var concernOf = map[Rule]concern{
	Rematch: rematches, SecondBye: secondByes, Siblings: siblingGames, TeamMates: teamGames, ThirdColour: thirdColours,
}

// Breaches lists the rules that a pairing breaks, board by board.
func Breaches(field []Player, pairs []Pair, bye int) (breaches []Breach) {
	for _, pair := range pairs {
		breaches = append(breaches, breachesOf(field, pair)...)
	}
	if bye != NoBye {
		breaches = append(breaches, breachesOf(field, Pair{bye, NoBye})...)
	}
	return breaches
}

func breachesOf(field []Player, pair Pair) (breaches []Breach) {
	add := func(isBroken bool, rule Rule, players ...int) {
		if isBroken {
			breaches = append(breaches, Breach{rule, players})
		}
	}
	white := &field[pair.White]
	if pair.Black == NoBye {
		add(white.Byes > 0, SecondBye, pair.White)
		return breaches
	}
	black := &field[pair.Black]
	add(white.meetings(pair.Black) > 0, Rematch, pair.White, pair.Black)
	add(white.Family != 0 && white.Family == black.Family, Siblings, pair.White, pair.Black)
	add(white.Team != 0 && white.Team == black.Team, TeamMates, pair.White, pair.Black)
	add(white.run(rules.White) >= longestRun, ThirdColour, pair.White)
	add(black.run(rules.Black) >= longestRun, ThirdColour, pair.Black)
	return breaches
}

// costOfBreaches makes a third meeting or bye dearer than a second, so that they are shared out.
func costOfBreaches(field []Player, pair Pair) (c cost) {
	for _, breach := range breachesOf(field, pair) {
		c[concernOf[breach.Rule]]++
	}
	c[rematches] *= field[pair.White].meetings(pair.Black)
	c[secondByes] *= field[pair.White].Byes
	return c
}

func (p *Player) meetings(opponent int) (times int) {
	for _, met := range p.Met {
		if met == opponent {
			times++
		}
	}
	return times
}
