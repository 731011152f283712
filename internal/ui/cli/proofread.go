package cli

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"ficheall/internal/author/packdir"
	"ficheall/internal/author/proofread"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

type textJSON struct {
	ID       string `json:"id"`
	Irish    string `json:"ga"`
	English  string `json:"en"`
	Template string `json:"template,omitempty"`
	Unsure   string `json:"unsure,omitempty"`
}

func (a *app) proofreadCommand() *cobra.Command {
	cmd := a.command(spec{
		irish: "profaí", english: "proofread", summary: "author.proofread.summary", operands: "author.proofread.operand",
		details: "author.proofread.details", most: 1,
	})
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	asJSON, path, force := a.jsonFlag(cmd), cmd.Flags().StringP("output", "o", "", a.Text("author.proofread.output")), a.forceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		start, saving := strings.Join(args, ""), cmd.Flags().Changed("output")
		texts := slices.DeleteFunc(proofread.Gather(a.library), func(text proofread.Text) bool {
			return !strings.HasPrefix(textfile.Fold(text.ID), textfile.Fold(start))
		})
		switch {
		case *asJSON && saving:
			return a.badUsage("error.value", locales.Args{Value: "--json", Key: "--output"})
		case len(texts) == 0:
			return &failure{statusNo, a.Say("author.proofread.none", locales.Args{Value: textfile.Excerpt(start)})}
		case *asJSON:
			return a.printTexts(texts)
		case saving:
			return a.saveTexts(texts, *path, *force)
		}
		a.showTexts(texts)
		return nil
	}
	return cmd
}

func (a *app) printTexts(texts []proofread.Text) error {
	return printEach(a, texts, func(text proofread.Text) textJSON {
		return textJSON{text.ID, text.GA, text.EN, text.Template, a.Authored(text.Unsure)}
	})
}

func (a *app) saveTexts(texts []proofread.Text, path string, force bool) error {
	write := proofread.WriteWorkbook
	switch strings.ToLower(filepath.Ext(path)) {
	case ".xlsx":
	case ".csv":
		write = proofread.WriteCSV
	default:
		return a.badUsage("author.proofread.ending", locales.Args{})
	}
	var file bytes.Buffer
	if err := write(&file, a.Presenter, texts); err != nil {
		return a.fileTrouble(path, err)
	}
	if err := packdir.WriteFile(path, file.Bytes(), force); err != nil {
		return a.writeTrouble(path, err)
	}
	a.tell("author.proofread.saved", locales.Args{File: textfile.OneLine(path)})
	a.countTexts(texts)
	return nil
}

func (a *app) showTexts(texts []proofread.Text) {
	style := a.style(a.out)
	for _, text := range texts {
		a.print(style.Bold(text.ID))
		if text.IsUnsure() {
			a.print(term.Hang("? ", style.Narrower(2).Wrap(a.Say("author.proofread.unsure", locales.Args{Cause: a.Authored(text.Unsure)}))))
		}
		a.print(sideBySide(style, text.GA, text.EN) + "\n")
	}
	a.countTexts(texts)
}

func (a *app) countTexts(texts []proofread.Text) {
	unsure := 0
	for _, text := range texts {
		if text.IsUnsure() {
			unsure++
		}
	}
	a.tell("author.proofread.total", locales.Args{Number: unsure, Total: len(texts)})
}

func sideBySide(style term.Style, left, right string) string {
	const indent, rule = "  ", " | "
	style.Width = (style.Width - len(indent) - len(rule)) / 2
	lefts, rights := strings.Split(style.Wrap(left), "\n"), strings.Split(style.Wrap(right), "\n")
	lines := make([]string, max(len(lefts), len(rights)))
	copy(lines, lefts)
	for i, line := range lines {
		lines[i] = indent + line + strings.Repeat(" ", max(style.Width-ansi.StringWidth(line), 0)) + rule
		if i < len(rights) {
			lines[i] += rights[i]
		}
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}
