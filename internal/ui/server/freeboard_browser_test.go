package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

func TestTheFreeBoardAsksAboutThePastInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(freeBoardsPast))
}

func freeBoardsPast(r *rig) {
	r.admitTeacher()
	r.visit("/whiteboard/free")
	r.TapAll("setup", "paste-summary")
	r.Write("#fen", "4k3/8/8/3pP3/8/8/8/4K2R")
	r.Photograph("free-paste")
	r.TapAll("ask")
	r.SeePiece("black-pawn", "d5")

	r.TapAll("e5", "d6")
	r.Read("Ar bhog an ceithearnach dubh atá ar d5 dhá chearnóg")
	r.Photograph("free-last-move")
	r.TapAll("option-0")
	r.SeePiece("white-pawn", "d6")

	r.TapAll("undo", "e1", "g1")
	r.Tap("#language button")
	r.Read("Did the white king, or the white rook on h1, move")
	r.Photograph("free-castling")
	r.TapAll("option-1")
	r.SeePiece("white-rook", "f1")
	r.Reload()
	r.SeePiece("white-rook", "f1")
}
