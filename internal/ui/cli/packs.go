package cli

import (
	"os"
	"path/filepath"

	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

// readPack reads a folder or one file, and returns the folder that its faults' files are in.
func (sh *shell) readPack(path string) (pack *library.Pack, folder string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, "", sh.fileTrouble(path, err)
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
		return nil, "", sh.fileTrouble(path, fault.Err)
	}
	return &library.Pack{Faults: []tomlfile.Fault{*fault}}, folder, nil
}

func (sh *shell) faultIn(folder string, fault tomlfile.Fault) string {
	fault.File = pathIn(folder, fault.File)
	return sh.Fault(fault)
}

// openPacks refuses a pack with faults, rather than teach from a part of it.
func (sh *shell) openPacks() error {
	var packs []*library.Pack
	for _, path := range sh.packs {
		pack, folder, err := sh.readPack(path)
		if err != nil {
			return err
		}
		for _, fault := range pack.Faults {
			sh.warn(sh.faultIn(folder, fault))
		}
		if len(pack.Faults) > 0 {
			return &failure{statusNo, sh.Say("fault.total", locales.Args{Count: len(pack.Faults)})}
		}
		pack.Name = filepath.Base(path)
		packs = append(packs, pack)
	}
	sh.library = library.New(packs...)
	sh.Catalogue = sh.library.Catalogue(sh.Language())
	return nil
}
