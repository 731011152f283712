//go:build offline

package site_test

import (
	"bytes"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/site"
	"ficheall/internal/dev/site/sitetest"
	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
)

// version is a build whose every page has a word of its own, which comes from a pack.
func version(t *testing.T, word string) []site.File {
	t.Helper()
	wording := "format = 1\n[[message]]\nid = 'web.skip'\nga = '" + word + "'\n"
	return sitetest.Files(t, library.ReadFiles(tomlfile.Source{Name: "focail.toml", Data: []byte(wording)}))
}

func wantVersion(t *testing.T, b *browser.Tab, word string) {
	t.Helper()
	sitetest.AwaitPage(b)
	if got := browser.Value[string](b, `document.querySelector(".skip").textContent`); got != word {
		t.Fatalf("the version is %q, not %q", got, word)
	}
}

// changed returns the files with another content for each whose name has some ending.
func changed(files []site.File, ending string, change func([]byte) []byte) []site.File {
	files = slices.Clone(files)
	for i, file := range files {
		if strings.HasSuffix(file.Name, ending) {
			files[i].Data = change(slices.Clone(file.Data))
		}
	}
	return files
}

// awaited returns what the body of an async function returns.
func awaited[T any](b *browser.Tab, body string) T {
	b.Run(`window.outcome = null; (async () => {` + body + `})().then((value) => (window.outcome = { value }))`)
	b.Until("window.outcome")
	return browser.Value[T](b, "window.outcome.value")
}

// update has the browser look for a new version, and waits until it has taken over or failed.
func update(b *browser.Tab) {
	awaited[string](b, `
		const registration = await navigator.serviceWorker.getRegistration();
		await registration.update();
		const worker = registration.installing ?? registration.waiting ?? registration.active;
		while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => setTimeout(resolve, 20));
		return worker.state;`)
}

func TestTheFormsAreSmallEnough(t *testing.T) {
	hosted, single := 0, 0
	for _, file := range sitetest.Files(t) {
		if file.Name == site.SingleName {
			single = len(file.Data)
		} else {
			hosted += len(file.Data)
		}
	}
	t.Logf("the site has %d bytes, and the single file %d", hosted, single)
	if hosted > 6_000_000 || single > 9_000_000 {
		t.Error("that is too many")
	}
}

func TestOneVisitIsEnoughAndDownloadsNothingTwice(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		host := sitetest.Serve(t)
		host.VisitOnce(b)
		asked := host.Requests()
		if len(slices.Compact(slices.Sorted(slices.Values(asked)))) != len(asked) {
			t.Errorf("something was asked for twice: %q", asked)
		}
		for _, address := range asked {
			if !strings.HasPrefix(address, sitetest.Folder) || path.Base(address) == site.SingleName {
				t.Errorf("%s was asked for", address)
			}
		}
		b.Reload()
		sitetest.AwaitPage(b)
		b.Open(host.URL + "index.html?from=classroom")
		sitetest.AwaitPage(b)
	})
}

func TestANewVersionTakesOverWholeOrNotAtAll(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		const inner = sitetest.Folder + "rang-4/"
		host, old, next := sitetest.NewHost(t), version(t, "aon"), version(t, "dó")
		host.Put(sitetest.Folder, old)
		host.Put(inner, version(t, "eile"))
		for _, folder := range []string{inner, sitetest.Folder} {
			b.Open(host.Origin + folder)
			sitetest.AwaitPage(b)
			sitetest.AwaitOffline(b)
		}
		b.Write(`input[name="name"]`, "Aoife"+browser.KeyEnter)
		b.Read("Aoife")
		oldCaches := awaited[[]string](b, "return caches.keys()")

		for name, broken := range map[string][]site.File{
			"half uploaded": slices.DeleteFunc(slices.Clone(next), func(file site.File) bool { return strings.HasSuffix(file.Name, ".bin.gz") }),
			"a login page":  changed(next, ".bin.gz", func([]byte) []byte { return []byte("<h1>Log in to the Wi-Fi</h1>") }),
			"a wrong byte":  changed(next, ".bin.gz", func(data []byte) []byte { data[len(data)/2]++; return data }),
		} {
			host.Put(sitetest.Folder, broken)
			update(b)
			if got := awaited[[]string](b, "return caches.keys()"); !slices.Equal(got, oldCaches) {
				t.Fatalf("%s: the caches are %q", name, got)
			}
		}
		b.Reload()
		wantVersion(t, b, "aon")
		update(b)

		// The old tab stays open, and nothing but a visit brings the new version.
		host.Put(sitetest.Folder, next)
		before, other := len(host.Requests()), b.NewTab()
		other.Open(host.URL)
		wantVersion(t, other, "aon")
		other.Until(fmt.Sprintf(`(caches.has(%q).then((has) => (window.isCleared = !has)), window.isCleared)`, oldCaches[1]))
		if asked := host.Requests()[before:]; slices.ContainsFunc(asked, func(address string) bool { return strings.HasSuffix(address, ".wasm.gz") }) {
			t.Errorf("the same program was downloaded again: %q", asked)
		}
		host.Stop()
		other.Reload()
		wantVersion(t, other, "dó")
		other.Read("Aoife")

		b.Open(host.URL + "#/course")
		wantVersion(t, b, "aon")
		if !awaited[bool](b, `return new TextDecoder().decode(await edition.packs()).includes("'aon'")`) {
			t.Error("the old tab could not start its own version again")
		}
		b.Open(host.Origin + inner)
		wantVersion(t, b, "eile")
	})
}

func TestAHostThatUnpacksTheProgramAndLeavesOutTheLastSlash(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		host := sitetest.Serve(t)
		host.SetQuirk(func(name string, header http.Header) {
			switch path.Ext(name) {
			case ".gz":
				header.Set("Content-Encoding", "gzip")
				header.Set("Content-Type", "text/plain")
			case ".html":
				header.Set("Content-Type", "text/html; charset=iso-8859-1")
			}
		})
		b.Open(strings.TrimSuffix(host.URL, "/"))
		b.Read("Cé thusa?")
		sitetest.AwaitOffline(b)
		host.Stop()
		b.Reload()
		b.Read("Cé thusa?")
	})
}

// Plain http has no service worker, cache or hash, and Safari 15 has no DecompressionStream.
func TestAnOldBrowserOnPlainHTTPWorksOnline(t *testing.T) {
	const lacks = `<script>delete window.DecompressionStream; delete window.caches;
		delete Navigator.prototype.serviceWorker; delete Crypto.prototype.subtle</script><meta charset`
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		host := sitetest.NewHost(t)
		host.SetQuirk(func(name string, header http.Header) {
			if name != site.IndexName {
				header["Content-Type"] = nil
			}
		})
		host.Put(sitetest.Folder, changed(sitetest.Files(t), site.IndexName, func(html []byte) []byte {
			return bytes.Replace(html, []byte("<meta charset"), []byte(lacks), 1)
		}))
		b.Open(host.URL)
		sitetest.AwaitPage(b)
		if browser.Value[bool](b, "Boolean(window.DecompressionStream || window.caches || navigator.serviceWorker || crypto.subtle)") {
			t.Error("the browser is not old")
		}
	})
}

func TestARememberedPageOrAnEmptiedCacheMendsItself(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		host := sitetest.NewHost(t)
		host.SetQuirk(func(_ string, header http.Header) { header.Set("Cache-Control", "max-age=3600") })
		host.Put(sitetest.Folder, []site.File{sitetest.Named(t, version(t, "aon"), site.IndexName)})
		b.Open(host.URL)
		b.Read("could not be downloaded")

		host.Put(sitetest.Folder, version(t, "dó"))
		other := b.NewTab()
		other.Open(host.URL)
		wantVersion(t, other, "dó")
		sitetest.AwaitOffline(other)

		awaited[bool](other, "return caches.delete((await caches.keys())[0])")
		other.Reload()
		wantVersion(t, other, "dó")
		host.Stop()
		if kept := awaited[int](other, "return (await (await caches.open((await caches.keys())[0])).keys()).length"); kept != 3 {
			t.Errorf("the cache has %d parcels", kept)
		}
	})
}

func TestEachFormSaysWhyItCannotStart(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		files, host := sitetest.Files(t), sitetest.NewHost(t)
		host.Put(sitetest.Folder, changed(files, ".wasm.gz", func(data []byte) []byte { return data[:1000] }))
		b.Open(host.URL)
		b.Read("Níorbh fhéidir Ficheall a íoslódáil")
		b.Photograph("site-not-downloaded")

		b.Open(sitetest.Save(t, sitetest.Named(t, files, site.IndexName)) + "#/course")
		b.Read("On this computer, open this file")
		if link := browser.Value[string](b, `document.querySelector("#single").href`); !strings.HasSuffix(link, "/ficheall.html#/course") {
			t.Errorf("the link is %s", link)
		}
		b.Photograph("site-on-disk")

		whole := sitetest.Named(t, files, site.SingleName)
		b.Open(sitetest.Save(t, site.File{Name: whole.Name, Data: whole.Data[:200_000]}))
		b.Read("This file is damaged")

		const inert = `<script type="text/plain">`
		b.Open(sitetest.Save(t, site.File{Name: whole.Name, Data: bytes.ReplaceAll(whole.Data, []byte("<script>"), []byte(inert))}))
		b.Read("Sábháil an comhad seo")
		b.Photograph("site-preview")
	})
}

func TestTheSingleFileCarriesAPackEvenWithWindowsLineEnds(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		file := sitetest.Named(t, version(t, "</script><b>aon"), site.SingleName)
		file.Data = bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n"))
		b.Open(sitetest.Save(t, file))
		wantVersion(t, b, "</script><b>aon")
	})
}
