//go:build offline

package server

import (
	"path"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/site/sitetest"
	"ficheall/internal/learn/library"
)

// programme is some scenarios that are played in one browser, each in a new tab with nothing stored.
type programme struct {
	pack      func(*testing.T) *library.Pack
	scenarios []scenario
}

// programmes has every scenario of a pupil's or of the whiteboard's that needs no server.
func programmes(t *testing.T) map[string]programme {
	return map[string]programme{
		"kinds": {samplePack, []scenario{everyKindByTaps, everyKindByDrags, everyKindByKeys}},
		"steps": {testPack, []scenario{
			buttonsAndMarks, keysOnTheBoard, usingAFinger, wrongMovePlayedOut, comingBackToAStep, tappingATerm, setUpStepOnASmallPhone,
			secondTapOnAButton, askingBeforeAgain, secondTapBeforeTheAnswer, secondTapOnTheBoard, secondTapOnTheNextPage,
			enterDoubledOrHeld, tapAfterAPause, tapOnASecondPiece,
			goingOnWithoutWhatIsSpare, tooManyChangesOfAddress, faultThatStopsTheBoard, boardThatCannotStart, handingOverInAnotherTab,
		}},
		"days": {testPack, []scenario{
			pupilsDay, findingADrill, practisingAMoment, tacticAndBadge, gameWithAFriendAndAClock, gameWithTheComputer,
			teachingAtTheWhiteboard, freeBoardsPast, teachingFromThePlan,
			pupilPagesOnASmallScreen, whiteboardPagesOnASmallScreen, lookingForHiddenParts(t),
			workInTwoTabs, twoChildrenByName, carryingWorkInAFile,
		}},
	}
}

func nameOf(play scenario) string {
	whole := runtime.FuncForPC(reflect.ValueOf(play).Pointer()).Name()
	return strings.Split(path.Base(whole), ".")[1]
}

// opener makes one form of the edition ready in a browser, and returns its address.
type opener func(*testing.T, *browser.Tab, *library.Pack) string

// openSite makes a browser's first visit to the site, and stops its host. It returns the site's address.
func openSite(t *testing.T, b *browser.Tab, pack *library.Pack) string {
	t.Helper()
	host := sitetest.NewHost(t)
	host.Put(sitetest.Folder, withRelay(t, sitetest.Files(t, pack)))
	b.KeepTo(host.URL)
	host.VisitOnce(b)
	// A driven WebKit keeps its caches in memory, and only while a tab has them open. This one waits at a page that is nobody's.
	b.Open(host.URL + "#/whiteboard")
	b.Run("caches.keys().then((names) => Promise.all(names.map((name) => caches.open(name)))).then((all) => (window.openCaches = all))")
	b.Until("window.openCaches")
	return host.URL
}

// perform plays the scenarios in turn.
func (p programme) perform(t *testing.T, engine browser.Engine, open opener) {
	t.Parallel()
	b := browser.New(t, engine)
	home := open(t, b, p.pack(t))
	for _, play := range p.scenarios {
		// WebKit's driver has no touch screen.
		if engine == browser.Chromium || nameOf(play) != nameOf(usingAFinger) {
			t.Run(nameOf(play), func(t *testing.T) { play(inEdition(t, b.Lend(t), home)) })
		}
	}
}

func TestPupilsOffline(t *testing.T) {
	t.Parallel()
	for name, p := range programmes(t) {
		t.Run("site-webkit-"+name, func(t *testing.T) { p.perform(t, browser.WebKit, openSite) })
		t.Run("site-chromium-"+name, func(t *testing.T) { p.perform(t, browser.Chromium, openSite) })
		t.Run("file-chromium-"+name, func(t *testing.T) { p.perform(t, browser.Chromium, openFile) })
	}
	t.Run("file-webkit-days", func(t *testing.T) {
		programme{testPack, []scenario{pupilsDay, workInTwoTabs}}.perform(t, browser.WebKit, openFile)
	})
}

// These have the tag only to keep the other tests quick.
func TestLongerScenariosInTheClassroom(t *testing.T) {
	t.Parallel()
	for _, play := range []scenario{tacticAndBadge, gameWithTheComputer, teachingFromThePlan, workInTwoTabs} {
		t.Run(nameOf(play), func(t *testing.T) { browser.In(t, browser.Chromium, inClassroom(play)) })
	}
}
