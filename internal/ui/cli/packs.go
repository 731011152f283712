package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ficheall/internal/author/packshelf"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

// readPack reads a folder, a zip or one file, and returns the folder that its faults' files are in.
func (sh *shell) readPack(path string) (pack *library.Pack, folder string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, "", sh.fileTrouble(path, err)
	}
	if info.IsDir() {
		return library.ReadPack(os.DirFS(path)), path, nil
	}
	if packshelf.IsZip(path) {
		if pack, err = packshelf.ReadZipFile(path); err != nil {
			return nil, "", sh.packTrouble(path, err)
		}
		return pack, path, nil
	}
	folder = filepath.Dir(path)
	source, fault := tomlfile.ReadFile(os.DirFS(folder), filepath.Base(path))
	switch {
	case fault == nil:
		return library.ReadFiles(source), folder, nil
	case fault.Code == tomlfile.Unreadable:
		return nil, "", sh.fileTrouble(path, fault.Err)
	}
	return &library.Pack{Faults: []tomlfile.Fault{*fault}}, folder, nil
}

func (sh *shell) faultIn(folder string, fault tomlfile.Fault) string {
	fault.File = pathIn(folder, fault.File)
	return sh.Fault(fault)
}

func (sh *shell) packTrouble(path string, err error) error {
	return sh.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: packshelf.Explain(sh.Presenter, err)})
}

// packName is that of the folder that a path such as "." stands for.
func packName(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return packshelf.NameOf(filepath.Base(path))
}

// namedPacks refuses a pack with faults, rather than teach from a part of it.
func (sh *shell) namedPacks() (packs []*library.Pack, err error) {
	for _, path := range sh.packs {
		pack, folder, err := sh.readPack(path)
		if err != nil {
			return nil, err
		}
		for _, fault := range pack.Faults {
			sh.warn(sh.faultIn(folder, fault))
		}
		if len(pack.Faults) > 0 {
			return nil, &failure{statusNo, sh.Say("fault.total", locales.Args{Count: len(pack.Faults)})}
		}
		pack.Name = packName(path)
		packs = append(packs, pack)
	}
	return packs, nil
}

// openPacks lays the named packs over the kept ones. A kept pack that cannot be used stops nothing.
func (sh *shell) openPacks(stores Stores) error {
	packs, err := sh.namedPacks()
	if err != nil {
		return err
	}
	sh.library = library.New(packs...)
	if folder, err := stores.Folder(sh.data); err == nil {
		sh.shelf = packshelf.New(folder, packs...)
		sh.library = sh.shelf.Load().Library
	}
	sh.Catalogue = sh.library.Catalogue(sh.Language())
	return nil
}

// keptPackTroubles words the kept packs that cannot be used, in whatever language is then spoken.
func (sh *shell) keptPackTroubles() func(present.Presenter) []string {
	if sh.shelf == nil {
		return new(packshelf.Loaded).Troubles
	}
	return sh.shelf.Load().Troubles
}

func (sh *shell) warnOfKeptPacks(*cobra.Command, []string) {
	for _, trouble := range sh.keptPackTroubles()(sh.Presenter) {
		sh.warn(trouble + " " + sh.Text("shelf.see-list"))
	}
}
