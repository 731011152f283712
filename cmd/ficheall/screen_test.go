//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const backRank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

// walk is a lesson of the tests' own, so that the course is free to change.
const walk = `format = 1
id = "walk"
title.ga = "Siúlóid"
title.en = "A Walk"

[[step]]
kind = "read"
text.ga = "Léigh é seo."
text.en = "Read this first."

[[step]]
kind = "stars"
white = ["rook a2", "pawn c2"]
stars = ["a5", "e5"]
text.ga = "Bailigh na réaltaí."
text.en = "Collect the stars."
`

func folderWith(t *testing.T, name, text string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestScreenLessonByMouse(t *testing.T) {
	t.Parallel()
	s := openTerminal(t, t.TempDir(), "lesson", "walk", "--pack", folderWith(t, "walk.toml", walk))
	s.click(s.find("Go on"))
	s.showsWhite("♟\ufe0e", "c2")
	s.click(s.square("a2"))
	s.click(s.square("e2"))
	s.find("!♟\ufe0e!")
	s.find("✗")
	s.click(s.find("Gaeilge"))
	s.find("Bailigh na réaltaí.")
	s.click(s.read("English"))
	s.click(s.square("a2"))
	s.click(s.square("a5"))
	s.showsWhite("♜", "a5")
	s.drag("a5", "e5")
	s.find("★★★")
	s.click(s.find("Go on"))
	s.find("Stars: 3 out of 3")
	s.click(s.read("That is all for now"))
	s.ends(0)
	s.find("You have finished the lesson")
}

func TestScreenPuzzleByKeys(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{"arrows": up + enter + right + left + strings.Repeat(up, 8) + down + up + enter, "typing": "Ra9\x7f8" + enter} {
		t.Run(name, func(t *testing.T) {
			s := openTerminal(t, t.TempDir(), "puzzle", "--fen", backRank)
			s.showsWhite("♜", "a1")
			s.press(keys)
			s.showsWhite("♜", "a8")
			s.read("★★★")
			s.press(enter)
			s.ends(0)
		})
	}
}

func TestScreenResignsOnlyOnAYes(t *testing.T) {
	t.Parallel()
	const f12 = "\x1b[24~"
	s := openTerminal(t, t.TempDir(), "play", "--friend")
	s.find("F12")
	s.press(f12, "2", enter)
	s.read("Do you want to resign?")
	s.press(enter)
	s.find("White to move.")
	s.press(f12, "2", enter, down, enter)
	s.find("White has resigned")
	s.press(escape)
	s.ends(0)
}

func TestScreenResize(t *testing.T) {
	t.Parallel()
	s := openTerminal(t, t.TempDir(), "puzzle", "--fen", backRank)
	s.click(s.square("a1"))
	s.find("[♜]")
	s.resize(50, 12)
	s.find("too small (50x12)")
	s.resize(160, 50)
	s.until("a large board", func(screen string) bool { return strings.Contains(screen, "a          b          c") })
	s.click(s.square("a8"))
	s.find("★★★")
	s.resize(80, 24)
	s.find("a    b    c")
	s.showsWhite("♜", "a8")
	s.press(escape)
	s.ends(0)
}

func TestScreenKillAndResume(t *testing.T) {
	t.Parallel()
	data, pack := t.TempDir(), folderWith(t, "walk.toml", walk)
	s := openTerminal(t, data, "lesson", "walk", "--pack", pack)
	s.find("Read this first.")
	s.press(enter, "a2 a5", enter)
	s.find("Moves: 1")
	s.must(s.process.Process.Kill())
	_ = s.process.Wait()

	s = openTerminal(t, data, "--pack", pack)
	s.click(s.find("Carry on: A Walk (2/2)"))
	s.find("You are back where you stopped.")
	s.showsWhite("♜", "a5")
	s.press("a5 e5", enter)
	s.find("★★★")
	s.press(ctrlC)
	s.ends(0)
}

func TestScreenRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*terminal){
		"escape":  func(s *terminal) { s.press(escape) },
		"word":    func(s *terminal) { s.press("scoir", enter) },
		"ctrl-c":  func(s *terminal) { s.press(ctrlC) },
		"SIGINT":  func(s *terminal) { s.must(s.process.Process.Signal(syscall.SIGINT)) },
		"SIGTERM": func(s *terminal) { s.must(s.process.Process.Signal(syscall.SIGTERM)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := openTerminal(t, t.TempDir(), "daily")
			s.until("the full screen", func(screen string) bool {
				return strings.Contains(screen, "Puzzle of the day") && s.emulator.IsAltScreen() && len(s.modes) > 0
			})
			leave(s)
			s.ends(1)
		})
	}
}

func TestScreenGivesWayToLineMode(t *testing.T) {
	t.Parallel()
	for _, reason := range []string{"--plain", "--describe", "TERM=dumb"} {
		s := openTerminal(t, t.TempDir(), reason)
		s.find("Type a number from 1")
		s.press("quit", enter)
		s.ends(0)
	}
	data := t.TempDir()
	s := openTerminal(t, data)
	s.click(s.find("More"))
	s.click(s.read("Settings"))
	s.click(s.read("Words in place of the board"))
	s.find("Type a number from 1")
	s.press("quit", enter)
	s.ends(0)
	openTerminal(t, data, "puzzle", "--fen", backRank).find("White: king on e1")
}

func TestScreenAsksWhoIsThere(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, name := range []string{"Aoife", "Seán"} {
		s := openTerminal(t, data, "--user", name)
		s.find(name)
		s.press(ctrlC)
		s.ends(0)
	}
	s := openTerminal(t, data, "daily")
	s.find("Who are you?")
	s.press("Róisín", enter)
	s.find("Puzzle of the day")
	s.find("Róisín")
}

func TestScreenWithoutColourOrSaving(t *testing.T) {
	t.Parallel()
	s := openTerminal(t, folderWith(t, "ficheall.db", "This is not a database."), "puzzle", "--fen", backRank, "NO_COLOR=1")
	s.find("Your work is not being saved.")
	s.find("Black: ♚")
	s.until("no colour", func(string) bool {
		for i := range 80 * 24 {
			if style := s.emulator.CellAt(i%80, i/80).Style; style.Fg != nil || style.Bg != nil {
				return false
			}
		}
		return true
	})
	s.press("a1 a8", enter)
	s.read("★★★")
	s.press(enter)
	s.find("Some work could not be saved")
	s.ends(2)
	s.find("damaged")
}
