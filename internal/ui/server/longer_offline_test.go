//go:build offline

package server

import (
	"ficheall/internal/dev/browser"
)

func tacticAndBadge(r *rig) {
	r.join("Aoife")
	r.visit("/practice/fork")
	r.Read("Buaigh an oiread pointí")
	r.solveWithHints()
	r.visit("/progress")
	r.Until(`!document.querySelector("#badges .medal")`)

	r.visit("/daily/1")
	r.solveWithHints()
	r.See(".hurrah")
	r.visit("/progress")
	r.See("#badges .medal")
}

// countTicks notes the most turns that a timer of the page's was given while one answer was awaited.
// A search on the page's own thread would leave it one at most.
const countTicks = `const real = host.fetch;
	window.mostTicks = 0;
	host.fetch = async (...args) => {
		let ticks = 0;
		const timer = setInterval(() => ticks++, 1);
		const reply = await real(...args);
		clearInterval(timer);
		mostTicks = Math.max(mostTicks, ticks);
		return reply;
	};`

func gameWithTheComputer(r *rig) {
	r.join("Aoife")
	r.Tap(linkTo("/games"))
	r.Tap(linkTo("/games/choose"))
	for _, choice := range []string{`[value="salmon"]`, `[value="white"]`, `[name="coach"][value="true"]`, "#begin"} {
		r.Tap(choice)
	}
	r.See(".game")
	r.Run(countTicks)
	r.TapAll("e2", "e3")
	r.See("#player-white.to-move")
	r.TapAll("f1", "a6")
	r.See("#remarks.warn")
	r.SeePiece("white-bishop", "f1")
	r.TapAll("f1", "a6")
	r.Until(`!document.querySelector('.picture [href="#white-bishop"]:is([data-on="f1"], [data-on="a6"])')`)
	const enoughTicks = 5
	if ticks := browser.Value[int](r.Tab, "mostTicks"); ticks < enoughTicks {
		r.t.Errorf("the page had only %d turns while the computer thought", ticks)
	}

	r.TapAll("resign", "yes")
	r.Tap("#next")
	r.Tap(`#choices a[href$="/white"]`)
	r.Read("ó f1 go a6")
	r.solveWithHints()
}

func teachingFromThePlan(r *rig) {
	r.admitTeacher()
	r.visit("/whiteboard/plan/1")
	r.Tap("#later")
	r.Read("Seachtain 2:")
	r.Tap(linkTo("/whiteboard/lesson/easpag"))
	r.GoOnTo(2)
	r.Run("history.back()")
	r.Read("Seachtain 2:")
	r.Tap("#open-show")
	r.See("#board")
}

func workInTwoTabs(r *rig) {
	r.join("Aoife")
	r.visit(starsStep)
	r.TapAll("a1", "a2")
	second := r.anotherTab()
	second.visit(starsStep)
	second.SeePiece("white-rook", "a2")
	second.TapAll("a2", "a3")

	// The first tab is a move behind, so its answer is not taken.
	r.TapAll("a2", "b2")
	r.SeePiece("white-rook", "a3")
	r.TapAll("a3", "a4")
	second.Reload()
	second.SeePiece("white-rook", "a4")
	second.TapAll("a4", "a5")
	second.Close()
	r.saved(tally{inputs: 4})

	third := r.anotherTab()
	third.visit("/")
	third.Read("Aoife")
	third.visit(starsStep)
	third.SeePiece("white-rook", "a5")
}

// chooseChild hands the device over to one who has used it before.
func (r *rig) chooseChild(name string) {
	r.Tap("#leave")
	r.Tap(`#children [value$=" ` + name + `"]`)
	r.See(".at-home")
	r.Read(name)
}

func twoChildrenByName(r *rig) {
	r.join("Aoife")
	r.visit(starsStep)
	r.TapAll("a1", "a3")
	r.Tap("#leave")
	r.See("#join")
	r.join("Cian")
	r.visit(starsStep)
	r.TapAll("a1", "c1")
	r.Tap("#language button")
	r.Read("Collect the stars.")

	r.Reload()
	r.chooseChild("Aoife")
	r.visit(starsStep)
	r.See(`html[lang="ga"]`)
	r.SeePiece("white-rook", "a3")
	r.chooseChild("Cian")
	r.visit(starsStep)
	r.See(`html[lang="en"]`)
	r.SeePiece("white-rook", "c1")
}

// carryingWorkInAFile ends in a new browser, which has the single file.
func carryingWorkInAFile(r *rig) {
	r.join("Seán Ó Sé")
	r.visit(starsStep)
	r.TapAll("a1", "a3", "hint")
	r.Tap("#home")
	r.Tap("#save")
	file := r.Download("#save-file")
	r.See("#saved")

	b := browser.New(r.t, r.Engine())
	elsewhere := inEdition(r.t, b, openFile(r.t, b, testPack(r.t)))
	elsewhere.Tap("#open-file")
	elsewhere.openWork(file)
	elsewhere.Tap("#onward")
	elsewhere.See(".at-home")
	elsewhere.Read(r.name)
	elsewhere.visit(starsStep)
	elsewhere.SeePiece("white-rook", "a3")
	elsewhere.name = r.name
	elsewhere.saved(tally{inputs: 2, hints: 1})
}
