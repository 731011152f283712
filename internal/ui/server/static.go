package server

import (
	"bytes"
	"embed"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// staticVersion changes with any file, so that tablets may keep them for ever.
var staticVersion = sync.OnceValue(func() string {
	sum := crc32.NewIEEE()
	names, _ := fs.Glob(static, "static/*")
	for _, name := range names {
		data, _ := static.ReadFile(name)
		_, _ = sum.Write(data)
	}
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
})

func staticURL(file string) string { return "/static/" + file + "?v=" + staticVersion() }

func serveStatic(w http.ResponseWriter, r *http.Request) {
	file := r.PathValue("file")
	data, err := static.ReadFile("static/" + file)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	// Windows takes types from its registry, which often has these wrong.
	kind := map[string]string{".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}[path.Ext(file)]
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(data))
}
