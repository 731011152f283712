package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/author/packdir"
	"ficheall/internal/disk"
	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

func (sh authorCommands) newCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "nua", english: "new", summary: "author.new.summary", operands: "author.new.operand", least: 1, most: 1})
	copied := cmd.Flags().String("lesson", "", sh.Text("author.new.lesson"))
	_ = cmd.RegisterFlagCompletionFunc("lesson", sh.completeLessons) // the flag is there
	copiesPlan := cmd.Flags().Bool("plan", false, sh.Text("plan.help.copy"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// The starter's files in the other language hold the same ids.
		folder, files, rivals := args[0], library.Starter(sh.Language()), library.Starter(sh.Language().Other())
		if folder == "" {
			return sh.badUsage("error.too-few", locales.Args{Want: usage(cmd)})
		}
		if *copiesPlan || cmd.Flags().Changed("lesson") {
			files, rivals = nil, nil
		}
		if *copiesPlan {
			files = library.PlanFiles()
		}
		if cmd.Flags().Changed("lesson") {
			file, err := sh.builtInLessonFile(*copied)
			if err != nil {
				return err
			}
			files = append(files, file)
		}
		if err := sh.roomFor(folder, slices.Concat(files, rivals)); err != nil {
			return err
		}
		return sh.startPack(folder, files)
	}
	return cmd
}

func (sh authorCommands) builtInLessonFile(name string) (tomlfile.Source, error) {
	withoutPacks := operands{&shell{Presenter: sh.Presenter, library: library.New()}}
	lesson, err := withoutPacks.findLesson(name)
	if err != nil {
		return tomlfile.Source{}, err
	}
	return library.LessonFile(lesson)
}

func (sh authorCommands) startPack(folder string, files []tomlfile.Source) error {
	var paths []string
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if err := packdir.WriteFile(path, file.Data, false); err != nil {
			return sh.writeTrouble(path, err)
		}
		paths = append(paths, "  "+textfile.OneLine(path))
	}
	sh.tell("author.new.made", locales.Args{})
	sh.print(strings.Join(paths, "\n") + "\n")
	pack, typed := library.ReadFiles(files...), asTyped(folder)
	sh.tellWhole("author.new.check", locales.Args{File: typed})
	if len(pack.Lessons) > 0 {
		sh.tellWhole("author.new.try", locales.Args{File: typed, Name: pack.Lessons[0].ID})
	}
	if len(pack.Plan) > 0 {
		sh.tellWhole("plan.try", locales.Args{File: typed})
	}
	return nil
}

// roomFor is asked first, so that a refusal leaves no file behind.
func (sh authorCommands) roomFor(folder string, files []tomlfile.Source) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return sh.fileTrouble(folder, disk.NotFolder)
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if _, err := os.Lstat(path); err == nil {
			return sh.aboutFile(path, "author.new.exists")
		}
	}
	return nil
}

// asTyped puts quotes around a path that a shell would split.
func asTyped(path string) string {
	path = textfile.OneLine(path)
	if strings.ContainsAny(path, " '&();") {
		return `"` + path + `"`
	}
	return path
}
