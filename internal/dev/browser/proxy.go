package browser

import (
	"bytes"
	_ "embed"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strconv"
	"strings"
	"testing"
)

// WebKit shows its console to no driver, so each page is given this script, which reports to the proxy.
//
//go:embed watch.js
var watchScript []byte

const (
	watchPath       = "/.browser/watch.js"
	scriptErrorPath = "/.browser/script-error"
	breachPath      = "/.browser/breach"
)

// startProxy starts what stands between WebKit and the network, and returns its host and port.
// It lets requests through to loopback only.
func startProxy(t testing.TB, console *console) string {
	forward := &httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.Out.Header.Del("Accept-Encoding") },
		Transport:      &http.Transport{DisableKeepAlives: true},
		ModifyResponse: addWatchScript,
		// The page must find that the connection is lost, and not be given an error of the proxy's.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !isLoopback(r.URL):
			t.Errorf("the browser asked for %s, which is not on loopback", r.URL)
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path == watchPath:
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write(watchScript) // the page may have been left
		case r.URL.Path == scriptErrorPath:
			console.scriptError(r.FormValue("words"))
		case r.URL.Path == breachPath:
			console.breach(r.FormValue("words"))
		default:
			console.request(r.URL)
			forward.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func addWatchScript(response *http.Response) error {
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	defer func(original io.Closer) { _ = original.Close() }(response.Body)
	page, err := io.ReadAll(response.Body)
	page = bytes.Replace(page, []byte("<head>"), []byte(`<head><script src="`+watchPath+`"></script>`), 1)
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(page)), int64(len(page))
	response.Header.Set("Content-Length", strconv.Itoa(len(page)))
	return err
}
