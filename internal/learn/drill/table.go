package drill

import "ficheall/rules"

// formsBySkill has the sorts of question in each drill, by the id of its skill.
var formsBySkill = map[string][]form{
	"caiseal":      pieceForms(rules.Rook),
	"easpag":       pieceForms(rules.Bishop),
	"banrion":      pieceForms(rules.Queen),
	"ri":           {kingRoute, kingReach},
	"ridire":       pieceForms(rules.Knight),
	"ceithearnach": {pawnRoute, pawnReach, pawnCaptures},
}
