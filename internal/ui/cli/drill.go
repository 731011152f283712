package cli

import (
	"cmp"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/drill"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/rules"
)

// usualDrillCount is how many positions --json prints unless it is told.
const usualDrillCount, mostDrillCount = 10, 10_000

type drillJSON struct {
	FEN  string       `json:"fen"`
	Text string       `json:"text"`
	Kind lessons.Kind `json:"kind"`
	// The rest is what the board or the screen shows besides the pieces.
	Stars    []string `json:"stars,omitempty"`
	Marks    []string `json:"marks,omitempty"`
	Last     string   `json:"last,omitempty"`
	Move     string   `json:"move,omitempty"`
	Question string   `json:"question,omitempty"`
	Options  []string `json:"options,omitempty"`
}

func (sh studyCommands) drillCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "druil", english: "drill", summary: "drill.help.drill", operands: "drill.help.operand", details: "drill.help.details",
		least: 1, most: many,
	})
	cmd.ValidArgsFunction = sh.completeDrills
	seed := cmd.Flags().Uint64("seed", 0, sh.Text("drill.help.seed"))
	count := cmd.Flags().Int("count", 0, sh.Text("drill.help.count"))
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := sh.findDrill(args...)
		if err == nil && cmd.Flags().Changed("count") {
			err = sh.inRange("--count", *count, 1, mostDrillCount)
		}
		options := study.DrillOptions{Count: *count}
		if cmd.Flags().Changed("seed") {
			options.Seed = seed
		}
		switch {
		case err != nil:
			return err
		case *asJSON:
			return sh.printDrill(s.Drill, *cmp.Or(options.Seed, new(rand.Uint64())), cmp.Or(*count, usualDrillCount))
		}
		return sh.take(cmd.Context(), func(learner *study.Learner) (study.Run, error) { return learner.Drill(s.ID(), options, sh.Notation()) })
	}
	return cmd
}

func (sh studyCommands) printDrill(d *drill.Drill, seed uint64, count int) error {
	for index := range count {
		if err := printJSON(sh.shell, sh.newDrillJSON(d.Step(seed, index, sh.library))); err != nil {
			return err
		}
	}
	return nil
}

func (sh studyCommands) newDrillJSON(step *lessons.Step) drillJSON {
	state := exercise.New(step, sh.Notation()).State()
	screen := sh.Screen(&state, nil)
	out := drillJSON{
		FEN: state.Position.FEN(), Text: screen.Text, Kind: step.Kind, Stars: state.Stars.Names(), Marks: state.Marks.Names(),
		Last: uciOrNothing(state.Last), Move: uciOrNothing(state.Shown), Question: screen.Question,
	}
	for _, option := range screen.Options {
		out.Options = append(out.Options, option.Text)
	}
	return out
}

func uciOrNothing(m rules.Move) string {
	if m == rules.NoMove {
		return ""
	}
	return m.String()
}
