//go:build unix

package main

import (
	"testing"

	"ficheall/internal/ui/graphics"
)

const f1, inTmux = "\x1bOP", "TMUX=/tmp/socket,1,0"

// The cells that a board with its frame takes in a window of 80x24, and in one of 120x30.
const smallBoardColumns, smallBoardRows, largeBoardColumns, largeBoardRows = 36, 18, 52, 26

func withEachProtocol(t *testing.T, test func(*testing.T, graphics.Protocol)) {
	t.Parallel()
	for _, protocol := range []graphics.Protocol{graphics.Sixel, graphics.Kitty} {
		t.Run(string(protocol), func(t *testing.T) {
			t.Parallel()
			test(t, protocol)
		})
	}
}

func openWalk(t *testing.T, protocol graphics.Protocol, data string, args ...string) *pictureTerminal {
	t.Helper()
	s := openPictureTerminal(t, protocol, data, append(args, "lesson", "walk", "--pack", folderWith(t, "walk.toml", walk))...)
	s.find("Read this first.")
	s.press(enter)
	s.find("Collect the stars.")
	return s
}

func openAoifesPuzzle(t *testing.T, protocol graphics.Protocol, data string, args ...string) *pictureTerminal {
	t.Helper()
	return openPictureTerminal(t, protocol, data, append(args, "--user", "Aoife", "puzzle", "--fen", backRank)...)
}

func TestClicksLandOnThePicturesSquares(t *testing.T) {
	withEachProtocol(t, func(t *testing.T, protocol graphics.Protocol) {
		s := openWalk(t, protocol, t.TempDir())
		s.showsOne(smallBoardColumns, smallBoardRows)
		s.showsWhitePiece("a2")
		s.clickCorner("a2", true)
		s.clickCorner("a5", false)
		s.showsWhitePiece("a5")
		s.resize(120, 30)
		s.showsOne(largeBoardColumns, largeBoardRows)
		s.read("Collect the stars.")
		s.clickCorner("a5", false)
		s.clickCorner("e5", true)
		s.showsWhitePiece("e5")
		s.find("★★★")
	})
}

func TestPicturesLeaveNothingBehind(t *testing.T) {
	withEachProtocol(t, func(t *testing.T, protocol graphics.Protocol) {
		s := openWalk(t, protocol, t.TempDir())
		s.resize(120, 30)
		s.showsOne(largeBoardColumns, largeBoardRows)
		s.press(f1)
		s.find("The mouse")
		s.showsNone()
		s.press(escape)
		s.showsOne(largeBoardColumns, largeBoardRows)
		s.resize(80, 24)
		s.showsOne(smallBoardColumns, smallBoardRows)
		s.resize(60, 20)
		s.find("too small")
		s.showsNone()
		s.resize(80, 24)
		s.showsOne(smallBoardColumns, smallBoardRows)
		s.press(ctrlC)
		s.ends(1)
		s.showsNone()
	})
}

func TestOnlyAChangeOfBoardSendsAPictureAndNothingClearsTheScreen(t *testing.T) {
	withEachProtocol(t, func(t *testing.T, protocol graphics.Protocol) {
		s := openWalk(t, protocol, t.TempDir())
		s.showsOne(smallBoardColumns, smallBoardRows)
		pictures, clears := s.counts()
		s.press("\t")
		s.find("Bailigh na réaltaí.")
		s.press("a2 a5")
		s.find("> a2 a5")
		s.showsOne(smallBoardColumns, smallBoardRows)
		if now, _ := s.counts(); now != pictures {
			t.Errorf("typing and changing language sent %d pictures", now-pictures)
		}
		s.press(enter)
		s.showsWhitePiece("a5")
		s.showsOne(smallBoardColumns, smallBoardRows)
		if _, now := s.counts(); now != clears {
			t.Errorf("the screen was cleared %d times", now-clears)
		}
	})
}

func TestCharactersAreDrawnWhereInDoubtOrAskedFor(t *testing.T) {
	t.Parallel()
	for name, arg := range map[string]string{"tmux": inTmux, "screen": "TERM=screen-256color", "colourless": "NO_COLOR=1", "letters": "--ascii"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := openWalk(t, graphics.Sixel, t.TempDir(), arg)
			s.square("a2")
			if pictures, _ := s.counts(); pictures > 0 {
				t.Errorf("%d pictures were sent", pictures)
			}
		})
	}
}

func TestTheFlagOverrulesTheTerminalAndIsNotRemembered(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := openAoifesPuzzle(t, graphics.Kitty, data, inTmux, "--pictures", "kitty")
	s.showsOne(smallBoardColumns, smallBoardRows)
	s = openAoifesPuzzle(t, graphics.Sixel, data, inTmux)
	s.square("a2")
	s = openAoifesPuzzle(t, graphics.Sixel, data, "--pictures", "off")
	s.square("a2")
	s = openAoifesPuzzle(t, graphics.Sixel, data)
	s.showsOne(smallBoardColumns, smallBoardRows)
}

func TestTheFlagLeavesALearnersOwnStyleOfBoard(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := openPictureTerminal(t, graphics.Sixel, data, "--user", "Aoife", "--ascii")
	s.find("More")
	s.press(ctrlC)
	s.ends(0)
	s = openAoifesPuzzle(t, graphics.Sixel, data, "--pictures", "sixel")
	s.square("a2")
	if pictures, _ := s.counts(); pictures > 0 {
		t.Errorf("%d pictures were sent", pictures)
	}
}

func TestSettingsOverruleTheTerminal(t *testing.T) {
	withEachProtocol(t, func(t *testing.T, protocol graphics.Protocol) {
		data := t.TempDir()
		s := openPictureTerminal(t, protocol, data, "--user", "Aoife")
		s.click(s.read("More"))
		s.click(s.read("Settings"))
		s.click(s.read("A board with simple pictures"))
		s.find("A board with simple pictures (in use")
		s.showsNone()
		s.press(ctrlC)
		s.ends(0)
		openAoifesPuzzle(t, protocol, data).square("a2")
	})
}

func TestSettingsGivePicturesOnlyToATerminalThatClaimsThem(t *testing.T) {
	t.Parallel()
	s := openPictureTerminal(t, graphics.Sixel, t.TempDir(), inTmux)
	s.click(s.read("More"))
	s.click(s.read("Settings"))
	s.click(s.read("A board with sharp pictures"))
	s.until("a picture", func(screen string) bool { return s.covered(screen) > 0 })

	s = openPictureTerminal(t, graphics.None, t.TempDir())
	s.click(s.read("More"))
	s.click(s.read("Settings"))
	s.click(s.read("A board with sharp pictures"))
	s.find("This window cannot show sharp pictures.")
	s.press(escape)
	s.find("The usual board (in use")
}

func TestPicturesAreShownBeforeALearnerIsChosen(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, name := range []string{"Aoife", "Cian"} {
		s := openPictureTerminal(t, graphics.None, data, "--user", name)
		s.find("More")
		s.press(ctrlC)
		s.ends(0)
	}
	s := openPictureTerminal(t, graphics.Sixel, data)
	s.find("Cian")
	s.until("a picture", func(screen string) bool { return s.covered(screen) > 0 })
}
