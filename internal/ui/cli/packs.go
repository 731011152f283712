package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ficheall/content"
	"ficheall/internal/author/check"
	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

// readPack reads a folder or one file, and returns the folder that its faults' files are in.
func (a *app) readPack(path string) (pack *library.Pack, folder string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, "", a.fileTrouble(path, err)
	}
	if info.IsDir() {
		return library.ReadPack(os.DirFS(path)), path, nil
	}
	folder = filepath.Dir(path)
	source, fault := tomlfile.ReadFile(os.DirFS(folder), filepath.Base(path))
	switch {
	case fault == nil:
		return library.ReadFiles(source), folder, nil
	case fault.Code == tomlfile.Unreadable:
		return nil, "", a.fileTrouble(path, fault.Err)
	}
	return &library.Pack{Faults: []tomlfile.Fault{*fault}}, folder, nil
}

func (a *app) faultIn(folder string, fault tomlfile.Fault) string {
	fault.File = filepath.Join(folder, filepath.FromSlash(fault.File))
	return a.Fault(fault)
}

// openPacks refuses a pack with faults, rather than teach from a part of it.
func (a *app) openPacks() error {
	var packs []*library.Pack
	for _, path := range a.packs {
		pack, folder, err := a.readPack(path)
		if err != nil {
			return err
		}
		for _, fault := range pack.Faults {
			a.warn(a.faultIn(folder, fault))
		}
		if len(pack.Faults) > 0 {
			return &failure{statusNo, a.Say("fault.total", locales.Args{Count: len(pack.Faults)})}
		}
		packs = append(packs, pack)
	}
	a.library = library.New(packs...)
	a.Catalogue = a.library.Catalogue(a.Language())
	return nil
}

func (a *app) checkCommand() *cobra.Command {
	cmd := a.command(spec{irish: "seiceáil", english: "check", summary: "help.command.check", operands: "help.operand.path", most: 1})
	answers := cmd.Flags().Bool("answers", false, a.Text("help.flag.answers"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = a.packs
		}
		if len(args) == 0 {
			return a.check(cmd, library.ReadPack(content.FS), "content", *answers)
		}
		for _, path := range args {
			pack, folder, err := a.readPack(path)
			if err == nil {
				err = a.check(cmd, pack, folder, *answers)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func (a *app) check(cmd *cobra.Command, pack *library.Pack, folder string, showAnswers bool) error {
	faults, exercises := check.Prove(cmd.Context(), pack), 0
	for _, lesson := range pack.Lessons {
		exercises += lesson.Exercises()
		if showAnswers {
			a.listAnswers(cmd.Context(), lesson)
		}
	}
	for _, fault := range faults {
		a.print(a.faultIn(folder, fault))
	}
	if len(faults) > 0 {
		a.tell("fault.total", locales.Args{Count: len(faults)})
		return errNo
	}
	a.tell("fault.sound", locales.Args{Number: len(pack.Lessons), Total: exercises, Count: len(pack.Puzzles)})
	return nil
}
