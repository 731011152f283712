package server

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheFreeBoardAsksAboutThePastInChromium(t *testing.T) {
	s, b := newSchool(t), newBrowser(t)
	b.open(s.TeacherURL())
	b.open(s.URL() + "/whiteboard/free")
	b.tapAll("setup", "paste-summary")
	b.write("#fen", "4k3/8/8/3pP3/8/8/8/4K2R")
	b.photograph("free-paste")
	b.tapAll("ask")
	b.seePiece("black-pawn", "d5")

	b.tapAll("e5", "d6")
	b.read("Ar bhog an ceithearnach dubh atá ar d5 dhá chearnóg")
	b.photograph("free-last-move")
	b.tapAll("option-0")
	b.seePiece("white-pawn", "d6")

	b.tapAll("undo", "e1", "g1")
	b.click("#language button")
	b.read("Did the white king, or the white rook on h1, move")
	b.photograph("free-castling")
	b.tapAll("option-1")
	b.seePiece("white-rook", "f1")
	b.do(chromedp.Reload())
	b.seePiece("white-rook", "f1")
}
