package pages

import (
	"hash/crc32"
	"io/fs"
	"path"
	"strconv"
)

// staticTypes are given here because Windows takes types from its registry, which often has these wrong.
var staticTypes = map[string]string{".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

// Static returns a style sheet, script or picture that a page refers to, with its media type.
func (r *Renderer) Static(file string) (data []byte, mediaType string, found bool) {
	for _, folder := range r.folders {
		if data, err := fs.ReadFile(folder, "static/"+file); err == nil {
			return data, staticTypes[path.Ext(file)] + "; charset=utf-8", true
		}
	}
	return nil, "", false
}

// StaticFiles returns every file that [Renderer.Static] has.
func (r *Renderer) StaticFiles() (files []File) {
	for _, folder := range r.folders {
		entries, _ := fs.ReadDir(folder, "static") // it is embedded
		for _, entry := range entries {
			data, mediaType, _ := r.Static(entry.Name())
			files = append(files, File{entry.Name(), mediaType, data})
		}
	}
	return files
}

// sumOfStatic changes with any file, so that tablets may keep them for ever.
func (r *Renderer) sumOfStatic() string {
	sum := crc32.NewIEEE()
	for _, file := range r.StaticFiles() {
		_, _ = sum.Write(file.Data)
	}
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
}

func (r *Renderer) staticURL(file string) string {
	return "/static/" + file + "?v=" + r.staticVersion()
}
