package cli

import (
	"context"

	"github.com/spf13/cobra"

	"ficheall/internal/author/packdir"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// outputFlags are those of a command that prints as text, as JSON or as a PDF.
type outputFlags struct {
	path          *string
	asJSON, force *bool
}

func (sh *shell) outputFlags(cmd *cobra.Command) outputFlags {
	return outputFlags{cmd.Flags().StringP("output", "o", "", sh.Text("plan.help.output")), sh.jsonFlag(cmd), sh.forceFlag(cmd)}
}

func (sh sheetCommands) savePDF(ctx context.Context, out outputFlags, build func(context.Context) ([]byte, error)) error {
	if *out.asJSON {
		return sh.badUsage("plan.json-or-pdf", locales.Args{})
	}
	if err := sh.roomForPDF(*out.path, *out.force); err != nil {
		return err
	}
	pdf, err := build(ctx)
	if err != nil {
		return err
	}
	if err := packdir.WriteFile(*out.path, pdf, *out.force); err != nil {
		return sh.writeTrouble(*out.path, err)
	}
	sh.tellWhole("plan.saved", locales.Args{File: textfile.OneLine(*out.path)})
	return nil
}
