package exercise

import (
	"context"
	"strconv"

	"ficheall/lessons"
)

// Traits are all that the rest of the program needs to know about a kind of step.
// The first five have no default, and a test fails for a kind that lacks one.
type Traits struct {
	newTask func(*lessons.Step) task
	Undo    Undoing
	Paper   PaperForm
	Key     KeyForm
	// identity lists what tells one step of the kind from another, besides its board.
	// Stored progress depends on it, so a released list may grow only at its end.
	identity []part

	// Roams is set if legal moves can go on for ever without getting anywhere.
	Roams bool
	// hintIsForFirstMove is set if the author's hint would mislead once a move is made.
	hintIsForFirstMove bool
	// revealedMoves is set where a solution may be a whole game. Only so many moves are then
	// shown, from where the learner is.
	revealedMoves int
	// idea, if set, finds a first hint where the author gave none.
	idea func(context.Context, *lessons.Step, *track) (Event, bool)
}

// Undoing says whether a part of an answer can be taken back.
type Undoing uint8

// Whether undo is worth offering.
const (
	Undoable Undoing = iota + 1
	NotUndoable
)

// PaperForm is what a pupil does with a pencil to answer a step on a handout.
type PaperForm uint8

// The paper forms.
const (
	JustRead PaperForm = iota + 1
	DrawRoute
	MarkSquares
	JoinPieces
	DrawAndWriteMove
	DrawMove
	WriteMove
	PlayOnBoard
	TickOption
	TickAndExplain
)

// KeyForm is how an answer key gives a step's answer.
type KeyForm uint8

// The forms of an answer key.
const (
	NoKey          KeyForm = iota + 1
	ShortestRoute          // one of the shortest routes, drawn and written
	EveryAnswer            // every right move or square, drawn and written
	RightOptions           // every right option, in words
	WrittenMove            // the move, with a note on what else to accept
	Placements             // the pieces on their squares
	AnyWin                 // there is no one answer, so the key gives the hint
	CommentedMoves         // every right first move, drawn and written, with the author's comments
)

var kinds = map[lessons.Kind]Traits{
	lessons.Reading: {
		newTask: newReadTask, Undo: NotUndoable, Paper: JustRead, Key: NoKey,
		identity: []part{starsPart, piecePart},
	},
	lessons.Stars: {
		newTask: newCollectTask, Undo: Undoable, Paper: DrawRoute, Key: ShortestRoute,
		identity: []part{starsPart, safePart}, Roams: true,
	},
	lessons.Capture: {
		newTask: newCollectTask, Undo: Undoable, Paper: DrawRoute, Key: ShortestRoute,
		identity: []part{safePart}, Roams: true,
	},
	lessons.Reach: {
		newTask: newReachTask, Undo: Undoable, Paper: MarkSquares, Key: EveryAnswer,
		identity: []part{piecePart},
	},
	lessons.Square: {
		newTask: newSquareTask, Undo: Undoable, Paper: MarkSquares, Key: EveryAnswer,
		identity: []part{starsPart, goalsPart, targetPart, squaresPart, allPart},
	},
	lessons.SetUp: {
		newTask: newSetUpTask, Undo: Undoable, Paper: JoinPieces, Key: Placements,
		identity: []part{placePart},
	},
	lessons.Move: {
		newTask: newMoveTask, Undo: Undoable, Paper: DrawAndWriteMove, Key: EveryAnswer,
		identity: []part{goalsPart, targetPart, gainPart, becomesPart}, hintIsForFirstMove: true,
	},
	lessons.Mate: {
		newTask: newMateTask, Undo: Undoable, Paper: DrawAndWriteMove, Key: EveryAnswer,
		identity: []part{movesPart}, hintIsForFirstMove: true, idea: themeHint,
	},
	lessons.Play: {
		newTask: newPlayTask, Undo: Undoable, Paper: PlayOnBoard, Key: AnyWin,
		identity: []part{goalsPart, movesPart, starsPart},
	},
	lessons.Tree: {
		newTask: newTreeTask, Undo: Undoable, Paper: DrawAndWriteMove, Key: CommentedMoves,
		identity: []part{answersPart}, hintIsForFirstMove: true, idea: treeHint, revealedMoves: 3,
	},
	lessons.Choice: {
		newTask: newChoiceTask, Undo: NotUndoable, Paper: TickOption, Key: RightOptions,
		identity: []part{starsPart, goalsPart, optionsPart},
	},
	lessons.Legal: {
		newTask: newLegalTask, Undo: NotUndoable, Paper: TickAndExplain, Key: RightOptions,
		identity: []part{movePart},
	},
	lessons.Follow: {
		newTask: newFollowTask, Undo: Undoable, Paper: DrawMove, Key: EveryAnswer,
		identity: []part{movePart, lettersPart},
	},
	lessons.Write: {
		newTask: newWriteTask, Undo: NotUndoable, Paper: WriteMove, Key: WrittenMove,
		identity: []part{movePart, lettersPart},
	},
}

// TraitsOf panics for a kind that has none. No file can name such a kind, so it
// is one that a developer has added to package lessons and not here.
func TraitsOf(kind lessons.Kind) Traits {
	traits, declared := kinds[kind]
	if !declared {
		panic("exercise: the kind of step " + strconv.Quote(string(kind)) + " has no traits")
	}
	return traits
}
