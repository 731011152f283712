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

// sumOfStatic changes with any file, so that tablets may keep them for ever.
func (r *Renderer) sumOfStatic() string {
	sum := crc32.NewIEEE()
	for _, folder := range r.folders {
		names, _ := fs.Glob(folder, "static/*") // the pattern is sound
		for _, name := range names {
			data, _ := fs.ReadFile(folder, name) // it has just been listed
			_, _ = sum.Write(data)
		}
	}
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
}

func (r *Renderer) staticURL(file string) string {
	return "/static/" + file + "?v=" + r.staticVersion()
}
