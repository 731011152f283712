package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"ficheall/internal/author/packshelf"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// packCommands keep packs in the data folder.
type packCommands struct{ *shell }

func (sh packCommands) packCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "pacáiste", english: "pack", summary: "shelf.help.pack"})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		helpCommands(sh).help(cmd)
		return nil
	}
	// This takes the place of the warning about kept packs, which these commands are there to mend.
	cmd.PersistentPreRunE = func(*cobra.Command, []string) error {
		if sh.shelf == nil {
			return sh.trouble("progress.no-folder", locales.Args{})
		}
		return nil
	}
	cmd.AddCommand(sh.addCommand(), sh.listCommand(), sh.removeCommand())
	return cmd
}

func (sh packCommands) addCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "cuir", english: "add", summary: "shelf.help.add", operands: "shelf.help.folder", least: 1, most: 1})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		pack, folder, err := sh.readPack(args[0])
		if err != nil {
			return err
		}
		pack.Name = packName(args[0])
		added, err := sh.shelf.Add(cmd.Context(), pack)
		if err != nil {
			return sh.refuse(folder, err)
		}
		kept := packshelf.Kept{Pack: pack}
		sh.print(sh.style(sh.out).Wrap(added.Say(sh.Presenter) + " " + kept.About(sh.Presenter)))
		return nil
	}
	return cmd
}

// refuse takes the folder that the pack's faults are in.
func (sh packCommands) refuse(folder string, err error) error {
	status := statusTrouble
	if faulty, hasFaults := errors.AsType[*packshelf.FaultsError](err); hasFaults {
		status = statusNo
		for _, fault := range faulty.Faults {
			sh.warn(sh.faultIn(folder, fault))
		}
	}
	return &failure{status, packshelf.Explain(sh.Presenter, err) + " " + sh.Text("progress.keep.unchanged")}
}

type keptJSON struct {
	Name    string `json:"name"`
	State   string `json:"state"`
	Lessons int    `json:"lessons"`
	Puzzles int    `json:"puzzles"`
	Text    string `json:"text"`
}

func (sh packCommands) newKeptJSON(kept packshelf.Kept) keptJSON {
	object := keptJSON{Name: kept.Name, State: "faulty", Text: kept.About(sh.Presenter)}
	switch {
	case kept.Pack != nil:
		object.State, object.Lessons, object.Puzzles = "loaded", len(kept.Pack.Lessons), len(kept.Pack.Puzzles)
	case kept.IsMissing():
		object.State = "missing"
	}
	return object
}

func (sh packCommands) listCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "liosta", english: "list", summary: "shelf.help.list"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		all := sh.shelf.Load().Kept
		if *asJSON {
			return printEach(sh.shell, all, sh.newKeptJSON)
		}
		var rows []row
		for _, kept := range all {
			rows = append(rows, row{textfile.OneLine(kept.Name), kept.About(sh.Presenter)})
		}
		sh.table(sh.Text("shelf.title"), rows)
		if len(rows) == 0 {
			sh.tell("shelf.none", locales.Args{})
		}
		return nil
	}
	return cmd
}

func (sh packCommands) removeCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "bain", english: "remove", summary: "shelf.help.remove", operands: "shelf.help.name", least: 1, most: 1})
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		name, err := sh.shelf.Remove(args[0])
		if err != nil {
			return &failure{statusTrouble, packshelf.Explain(sh.Presenter, err) + " " + sh.Text("shelf.see-list")}
		}
		sh.tell("shelf.done.removed", locales.Args{Name: name})
		return nil
	}
	return cmd
}
