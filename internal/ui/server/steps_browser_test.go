package server

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/library"
	"ficheall/lessons"
)

// child answers in one way throughout.
type child struct {
	browser.Hand

	b *browser.Tab
}

// choose uses the option that has these words.
func (c child) choose(words string) {
	option := fmt.Sprintf(`[...document.querySelectorAll(".options button")].find(option => option.textContent.includes(%q))`, words)
	c.b.Until(option)
	c.Push("#" + browser.Value[string](c.b, option+".id"))
}

// stepScenario answers the sample of one kind of step wrongly, and then rightly.
type stepScenario struct {
	wrong func(child)
	// reason is a part of what the child is told about the wrong answer.
	reason string
	right  func(child)
	// leaves is a piece and its square, which the board must show at the end.
	leaves [2]string
}

// stepScenarios are for the steps of lessons/testdata/every-kind.toml.
var stepScenarios = map[lessons.Kind]stepScenario{
	lessons.Reading: {leaves: [2]string{"white-rook", "d4"}},
	lessons.Stars: {
		wrong: func(c child) { c.Move("a1", "b2") }, reason: "Bogann an caiseal i líne dhíreach",
		right: func(c child) { c.Move("a1", "a5"); c.Move("a5", "e5") }, leaves: [2]string{"white-rook", "e5"},
	},
	lessons.Capture: {
		wrong: func(c child) { c.Move("d1", "e3") }, reason: "Ní féidir le do bhanríon dul ó d1 go e3",
		right: func(c child) { c.Move("d1", "d5"); c.Move("d5", "h5") }, leaves: [2]string{"white-queen", "h5"},
	},
	lessons.Reach: {
		wrong: func(c child) { c.Pick("b6") }, reason: "Ní féidir le do ridire dul ó b8 go b6",
		right: func(c child) { c.Pick("a6"); c.Pick("c6"); c.Pick("d7") }, leaves: [2]string{"black-knight", "b8"},
	},
	lessons.Square: {
		wrong: func(c child) { c.Pick("c4") }, reason: "Sin c4.",
		right: func(c child) { c.Pick("c3"); c.Pick("f6") },
	},
	lessons.SetUp: {
		wrong: func(c child) { c.Pick("d1") }, reason: "Tosaíonn an bhanríon ar a dath féin",
		right: func(c child) { c.Pick("e1") }, leaves: [2]string{"white-king", "e1"},
	},
	lessons.Move: {
		wrong: func(c child) { c.Move("a7", "a8"); c.Push(`.options button:has([href="#white-queen"])`) }, reason: "roghnaigh ridire",
		right:  func(c child) { c.Move("a7", "a8"); c.Push(`.options button:has([href="#white-knight"])`) },
		leaves: [2]string{"white-knight", "a8"},
	},
	lessons.Mate: {
		wrong: func(c child) { c.Move("a1", "a7") }, reason: "Ní bhíonn marbhsháinn ann gan sáinn",
		right: func(c child) { c.Move("a1", "a8") }, leaves: [2]string{"white-rook", "a8"},
	},
	lessons.Play: {
		wrong: func(c child) { c.Move("b1", "g6") }, reason: "Sin leamhsháinn",
		right: func(c child) { c.Move("b1", "g1"); c.Move("g1", "g7") }, leaves: [2]string{"white-king", "h7"},
	},
	lessons.Tree: {
		wrong: func(c child) {
			c.b.See(`.arrow.authored[data-from="e2"][data-to="e4"]`)
			c.Move("e2", "e4")
			c.b.Read("Attack that pawn.")
			c.Move("d1", "h5")
		},
		reason: "It is too soon for the queen.",
		right:  func(c child) { c.Move("g1", "f3") }, leaves: [2]string{"white-knight", "f3"},
	},
	lessons.Choice: {
		wrong: func(c child) { c.choose("Black") }, reason: "Black goes second.",
		right: func(c child) { c.choose("White") },
	},
	lessons.Legal: {
		wrong: func(c child) { c.choose("Tá") }, reason: "Tá e5 rófhada",
		right: func(c child) { c.choose("Ní bhogann an píosa sin mar sin") },
	},
	lessons.Follow: {
		wrong: func(c child) { c.Move("b1", "c3") }, reason: "do bheartsa: Dc3",
		right: func(c child) { c.Move("g1", "f3") }, leaves: [2]string{"white-knight", "f3"},
	},
	lessons.Write: {
		wrong: func(c child) { c.Write("R", "f", "1") }, reason: "go dtéann an rí bán ó e1 go f1",
		right: func(c child) { c.Write("0-0") }, leaves: [2]string{"white-rook", "f1"},
	},
}

func (s stepScenario) play(c child) {
	if s.wrong != nil {
		s.wrong(c)
		c.b.Until(fmt.Sprintf(`document.querySelector("#remarks.bad")?.textContent.includes(%q) && !document.querySelector("#next")`, s.reason))
		s.right(c)
		c.b.See("#remarks.good .stars")
	}
	if piece, square := s.leaves[0], s.leaves[1]; piece != "" {
		c.b.SeePiece(piece, square)
	}
}

// samplePack has the lesson with the samples.
func samplePack(t *testing.T) *library.Pack {
	text, err := os.ReadFile("../../../lessons/testdata/every-kind.toml")
	noError(t, err)
	pack := library.ReadPack(fstest.MapFS{"every-kind.toml": {Data: text}})
	if len(pack.Faults) > 0 {
		t.Fatalf("%+v", pack.Faults)
	}
	return pack
}

func sampleLesson(t *testing.T) *lessons.Lesson {
	return library.New(samplePack(t)).Lesson("gach-cineál")
}

func TestEveryKindOfStepHasAScenarioForTheBrowser(t *testing.T) {
	lesson := sampleLesson(t)
	for _, kind := range testenv.Constants[lessons.Kind](t, "../../../lessons") {
		scenario, has := stepScenarios[kind]
		switch {
		case !slices.ContainsFunc(lesson.Steps, func(step lessons.Step) bool { return step.Kind == kind }):
			t.Errorf("every-kind.toml has no step of kind %q", kind)
		case !has:
			t.Errorf("stepScenarios has none for the kind %q", kind)
		case kind != lessons.Reading && (scenario.wrong == nil || scenario.reason == "" || scenario.right == nil):
			t.Errorf("the scenario for the kind %q needs a wrong answer, its reason and a right answer", kind)
		}
	}
}

func TestEveryKindOfStepByTaps(t *testing.T) {
	browser.Each(t, inClassroomWith(samplePack, everyKindByTaps))
}

func TestEveryKindOfStepByDrags(t *testing.T) {
	browser.In(t, browser.WebKit, inClassroomWith(samplePack, everyKindByDrags))
}

func TestEveryKindOfStepByKeys(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroomWith(samplePack, everyKindByKeys))
}

func everyKindByTaps(r *rig)  { everyKindOfStep(r, browser.Tapping, browser.SmallPhone) }
func everyKindByDrags(r *rig) { everyKindOfStep(r, browser.Dragging, browser.Upright) }
func everyKindByKeys(r *rig)  { everyKindOfStep(r, browser.Typing, browser.Tablet) }

func everyKindOfStep(r *rig, hand func(*browser.Tab) browser.Hand, screen browser.Screen) {
	lesson, c := sampleLesson(r.t), child{hand(r.Tab), r.Tab}
	r.Resize(screen)
	r.join("Sadhbh Ní Bhriain")
	c.Push(linkTo("/course"))
	c.Push(`.path > ol > li:last-child summary`)
	c.Push(linkTo(kinds))
	for i, step := range lesson.Steps {
		r.See(fmt.Sprintf(`[data-step="%d"]`, i+1))
		stepScenarios[step.Kind].play(c)
		r.Photograph("kind-" + string(step.Kind))
		c.Push("#next")
	}
	r.Read("Tá an ceacht críochnaithe agat.")
	// Each wrong answer cost one star, but for the two that were illegal moves.
	exercises := len(lesson.Steps) - 1
	r.Read(fmt.Sprintf("Réaltaí: %d as %d", 2*exercises+2, 3*exercises))

	if !r.recordOf(r.name).Standing(lesson).Done {
		r.t.Error("the lesson is not done in the store")
	}
}
