package exercise

import "testing"

func TestAPieceThatBearsOnTheTargetAlreadyAddsNothing(t *testing.T) {
	p := startStep(t, "kind = 'move'\ngoal = 'attack'\ntarget = 'f6'\nfen = '8/5pkp/5np1/8/6PP/8/1B3P2/6K1 w'")
	p.types("Ba1", AttacksAlready)
	p.types("Bc1", NoAttack)
	p.types("g5", PieceMoves, WellDone)

	p = startStep(t, "kind = 'move'\ngoal = 'defend'\ntarget = 'd4'\nfen = '3r4/8/8/8/3P4/8/8/2NR4 w'")
	p.types("Rd2", GuardsAlready)
	p.types("Ne2", PieceMoves, WellDone)
}

func TestADefenceThatOnlyPutsTheMateOffIsNotSafe(t *testing.T) {
	p := startStep(t, "kind = 'move'\ngoal = ['stop-mate', 'safe']\nfen = '4r1k1/R4p2/3b2pp/8/N7/7P/5PP1/6K1 w'")
	p.types("f3", PoorMove)
}
