package cli

import (
	"context"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// SiteBuilder does the work of ficheall-site.
type SiteBuilder struct {
	// Build writes both forms of the offline edition, and returns the path of the page that starts each.
	Build func(ctx context.Context, folder string, packs []*library.Pack) (site, singleFile string, err error)
	// Explain words an error of Build, or returns "" for one of the disk.
	Explain func(present.Presenter, error) string
}

// SiteMain runs ficheall-site and returns its exit status.
func SiteMain(args []string, out, errOut io.Writer, builder SiteBuilder) int {
	sh := &shell{out: out, errOut: errOut, seeHelp: "site.see-help"}
	sh.readOptions(args)
	if err := sh.chooseLanguage(); err != nil {
		return sh.report(err).status
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	cmd := sh.siteCommand(builder)
	cmd.SetArgs(append([]string{}, args...)) // nil would make cobra read os.Args
	return sh.report(cmd.ExecuteContext(ctx)).status
}

func (sh *shell) siteCommand(builder SiteBuilder) *cobra.Command {
	cmd := sh.command(spec{english: "ficheall-site", summary: "site.help.about", details: "site.help.details"})
	cmd.Use += " -o " + sh.Text("site.help.folder")
	cmd.SilenceErrors, cmd.SilenceUsage, cmd.CompletionOptions.DisableDefaultCmd = true, true, true
	cmd.SetFlagErrorFunc(sh.flagError)
	cmd.SetHelpFunc(func(cmd *cobra.Command, _ []string) { helpCommands{sh}.help(cmd) })
	folder := cmd.Flags().StringP("output", "o", "", sh.Text("site.help.output"))
	cmd.Flags().StringArrayVar(&sh.packs, "pack", nil, sh.Text("help.flag.pack"))
	cmd.Flags().String("lang", "", sh.Text("help.flag.lang"))
	cmd.Flags().BoolP("help", "h", false, sh.Text("help.flag.help"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return sh.buildSite(cmd.Context(), builder, *folder) }
	return cmd
}

func (sh *shell) buildSite(ctx context.Context, builder SiteBuilder, folder string) error {
	if folder == "" {
		return sh.badUsage("error.flag-needed", locales.Args{Key: "-o"})
	}
	packs, err := sh.namedPacks()
	if err != nil {
		return err
	}
	site, singleFile, err := builder.Build(ctx, folder, packs)
	if err != nil {
		if why := builder.Explain(sh.Presenter, err); why != "" {
			return &failure{statusTrouble, why}
		}
		return sh.writeTrouble(folder, err)
	}
	sh.tellWhole("site.built.site", locales.Args{File: textfile.OneLine(site)})
	sh.tellWhole("site.built.single", locales.Args{File: textfile.OneLine(singleFile)})
	return nil
}
