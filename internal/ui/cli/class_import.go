package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// listFlags are what `class import` was given.
type listFlags struct {
	answers              map[classlist.Topic]*string
	skip, keep, correct  []string
	rename, dryRun, json bool
}

func (sh classCommands) classImportCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "iompórtáil", english: "import", summary: "class.help.import", details: "class.help.import-examples",
		operands: "class.operand.file", least: 2, most: 2,
	})
	f, asJSON := sh.declareListFlags(cmd, classlist.BlankTeam), sh.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		f.json = *asJSON
		return sh.classTrouble(sh.importList(args[0], args[1], f))
	}
	cmd.Flags().BoolVar(&f.rename, "rename", false, sh.Text("class.flag.rename"))
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, sh.Text("class.flag.dry-run"))
	return cmd
}

// declareListFlags declares those that settle a list's doubts, but for a topic that this kind of list never raises.
func (sh classCommands) declareListFlags(cmd *cobra.Command, neverAsked classlist.Topic) *listFlags {
	f, flags := &listFlags{answers: map[classlist.Topic]*string{}}, cmd.Flags()
	for _, topic := range classlist.Topics {
		if topic != neverAsked {
			f.answers[topic] = flags.String(string(topic), "", sh.Text(locales.ID("class.flag.list."+string(topic))))
		}
	}
	flags.StringSliceVar(&f.skip, "skip", nil, sh.Text("class.flag.skip"))
	flags.StringSliceVar(&f.keep, "keep", nil, sh.Text("class.flag.keep"))
	flags.StringArrayVar(&f.correct, "correct", nil, sh.Text("class.flag.correct"))
	return f
}

func (sh classCommands) choices(f *listFlags) (classlist.Choices, error) {
	choices := classlist.Choices{Answers: map[classlist.Topic]string{}, Edits: map[classlist.Place]classlist.Edit{}}
	for topic, answer := range f.answers {
		choices.Answers[topic] = *answer
	}
	placeOf := func(typed string) classlist.Place { return classlist.Place(strings.TrimSpace(typed)) }
	for _, place := range f.keep {
		choices.Edits[placeOf(place)] = classlist.Edit{Keep: true}
	}
	for _, correction := range f.correct {
		place, name, _ := strings.Cut(correction, "=")
		if textfile.OneLine(name) == "" {
			return choices, sh.badUsage("class.cli.bad-correction", locales.Args{Value: textfile.Excerpt(correction)})
		}
		choices.Edits[placeOf(place)] = classlist.Edit{Keep: true, Name: name}
	}
	for _, place := range f.skip {
		if choices.Edits[placeOf(place)].Keep {
			return choices, sh.badUsage("class.cli.skip-and-keep", locales.Args{Value: textfile.Excerpt(place)})
		}
		choices.Edits[placeOf(place)] = classlist.Edit{}
	}
	return choices, nil
}

func (sh classCommands) importList(className, path string, f *listFlags) error {
	reading, err := sh.readList(path, f, classlist.Read)
	if err != nil {
		return err
	}
	s, err := sh.openStore()
	if err != nil {
		return err
	}
	preview, err := classroom.PreviewOf(s, className, reading, f.rename)
	if err == nil && preview.Class.ID == 0 {
		preview.Class.Name, err = profile.CleanName(className)
	}
	if err != nil {
		return err
	}
	isClear := len(reading.Doubts()) == 0
	if isClear && !f.dryRun {
		if preview.Enrolment, err = s.EnrolList(className, roster.List{Pupils: reading.Pupils(), Rename: f.rename}); err != nil {
			return err
		}
	}
	switch {
	case f.json:
		err = printJSON(sh.shell, sh.listJSON(reading, preview, isClear && !f.dryRun))
	case f.dryRun:
		sh.showPreview(reading, preview)
	case isClear:
		sh.tellOutcome(reading, preview)
	}
	if !isClear {
		return sh.refuseDoubtful(path, reading)
	}
	return err
}

// readList takes "-" for standard input.
func (sh classCommands) readList(path string, f *listFlags, read func([]byte, classlist.Choices) (*classlist.Reading, error)) (*classlist.Reading, error) {
	choices, err := sh.choices(f)
	if err != nil {
		return nil, err
	}
	file, err := sh.openInput(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := classlist.Load(file)
	if err != nil {
		return nil, sh.fileTrouble(path, err)
	}
	reading, err := read(data, choices)
	if _, refused := errors.AsType[*classlist.Error](err); refused {
		return nil, sh.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: classroom.Explain(sh.Presenter, err)})
	}
	return reading, err
}

func (sh classCommands) tellOutcome(reading *classlist.Reading, preview classroom.Preview) {
	outcome := classroom.Outcome{Enrolment: preview.Enrolment, Skipped: reading.Skipped(), WithNotes: reading.WithNotes()}
	for _, sentence := range classroom.Enrolled(sh.Presenter, outcome) {
		sh.print(sh.style(sh.out).Wrap(sentence))
	}
	sh.suggestRenaming(preview)
}

func (sh classCommands) suggestRenaming(preview classroom.Preview) {
	if preview.UnderAlias > 0 {
		sh.tell("class.cli.under-alias", locales.Args{Number: preview.UnderAlias})
	}
}

func (sh classCommands) showPreview(reading *classlist.Reading, preview classroom.Preview) {
	var pupils, leftOut []row
	for _, r := range preview.Rows {
		shown := row{string(r.Place), present.Dotted(append([]string{r.Name}, r.Remarks(sh.Presenter)...)...)}
		if r.IsPupil() {
			pupils = append(pupils, shown)
		} else {
			leftOut = append(leftOut, shown)
		}
	}
	sh.table(sh.Say("class.preview.pupils", locales.Args{Number: len(pupils)}), pupils)
	sh.table(sh.Say("class.preview.left-out", locales.Args{Number: len(leftOut)}), leftOut)
	for _, question := range reading.Questions {
		if question.Doubt == nil && len(question.Options) > 1 {
			sh.table(question.Say(sh.Catalogue), sh.optionRows(question))
		}
	}
	if len(reading.Doubts()) > 0 {
		return
	}
	sh.print("")
	if preview.HasPupilsElsewhere() {
		sh.tell("class.preview.elsewhere", locales.Args{})
	}
	sh.suggestRenaming(preview)
	sh.tell("class.cli.dry-run", locales.Args{Name: preview.Class.Name, Number: preview.Added, Total: preview.Class.Size})
}

// optionRows give the flag to type for each answer.
func (sh classCommands) optionRows(question classlist.Question) (rows []row) {
	for _, option := range question.Options {
		about := strings.Join(option.Sample, ", ")
		if label := option.Label(sh.Catalogue); label != option.Value {
			about = label + ": " + about
		}
		if option.Value == question.Chosen {
			about += " " + sh.Text("class.cli.in-use")
		}
		rows = append(rows, row{"--" + string(question.Topic) + " " + quotedIfNeeded(option.Value), about})
	}
	return rows
}

func quotedIfNeeded(value string) string {
	if strings.ContainsAny(value, " &'(),;|<>*?#") {
		return `"` + value + `"`
	}
	return value
}

// refuseDoubtful says what is in doubt, and what to type to settle it.
func (sh classCommands) refuseDoubtful(path string, reading *classlist.Reading) error {
	var lines []string
	inFile := func(doubt *classlist.Error) {
		lines = append(lines, sh.Say("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: doubt.Say(sh.Catalogue)}))
	}
	doubted := slices.DeleteFunc(slices.Clone(reading.Rows), func(r classlist.Row) bool { return r.Doubt == nil })
	if question := reading.Open(); question != nil {
		inFile(question.Doubt)
		lines = append(lines, sh.Text("class.cli.choose"))
		for _, option := range sh.optionRows(*question) {
			lines = append(lines, "  "+option.label+"  "+option.text)
		}
	} else if len(doubted) == 0 {
		inFile(reading.Doubts()[0])
	} else {
		for _, r := range doubted[:min(len(doubted), classroom.LinesShown)] {
			inFile(r.Doubt)
			lines = append(lines, "  "+sh.waysToSettle(r))
		}
		if more := len(doubted) - classroom.LinesShown; more > 0 {
			lines = append(lines, sh.Say("class.cli.more-doubts", locales.Args{Number: more}))
		}
	}
	return &failure{statusTrouble, strings.Join(append(lines, sh.Text("progress.keep.unchanged")), "\n")}
}

func (sh classCommands) waysToSettle(r classlist.Row) string {
	if r.CanBeKept() {
		return sh.Say("class.cli.settle-or-keep", locales.Args{Key: string(r.Place), Name: r.Name})
	}
	return sh.Say("class.cli.settle", locales.Args{Key: string(r.Place)})
}
