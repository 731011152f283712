package engine

import "ficheall/rules"

func spoils(p *rules.Position, m rules.Move) int { return Spoils(p, m) }
