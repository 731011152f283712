package browser

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	devtools "github.com/chromedp/cdproto/browser"
)

// File is a download.
type File struct {
	Name string
	Data []byte
}

// Download taps something, and returns the file that it saves. In WebKit it works only for the offline edition.
func (b *Tab) Download(selector string) File {
	b.t.Helper()
	b.See(selector)
	file, err := b.driver.download(func() { b.Tap(selector) })
	b.must(err)
	return file
}

// awaitFile looks until there is a file.
func awaitFile(look func() (*File, error)) (File, error) {
	const pause = 20 * time.Millisecond
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pause) {
		file, err := look()
		if err != nil {
			return File{}, err
		}
		if file != nil {
			return *file, nil
		}
	}
	return File{}, errors.New("nothing was downloaded")
}

func (c *chromiumTab) download(cause func()) (File, error) {
	folder := c.browser.t.TempDir()
	allow := devtools.SetDownloadBehaviorParams{Behavior: devtools.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}
	if err := c.do(send(devtools.SetDownloadBehavior, allow)); err != nil {
		return File{}, err
	}
	cause()
	return awaitFile(func() (*File, error) {
		saved, err := os.ReadDir(folder)
		if len(saved) != 1 || filepath.Ext(saved[0].Name()) == ".crdownload" {
			return nil, err
		}
		data, err := os.ReadFile(filepath.Join(folder, saved[0].Name()))
		return &File{saved[0].Name(), data}, err
	})
}

// catchDownload takes the next blob that a script saves. MiniBrowser would ask where to put it, in a window that no driver reaches.
const catchDownload = `(() => {
	const [blobs, create] = [new Map(), URL.createObjectURL];
	window.downloaded = null;
	URL.createObjectURL = (blob) => {
		const url = create(blob);
		blobs.set(url, blob);
		return url;
	};
	HTMLAnchorElement.prototype.click = function () {
		delete HTMLAnchorElement.prototype.click;
		URL.createObjectURL = create;
		const reader = new FileReader();
		reader.onload = () => (window.downloaded = { Name: this.download, Data: reader.result.split(",").pop() });
		reader.readAsDataURL(blobs.get(this.href));
	};
})()`

func (w *webKitTab) download(cause func()) (File, error) {
	if _, err := w.evaluate(catchDownload); err != nil {
		return File{}, err
	}
	cause()
	return awaitFile(func() (file *File, err error) {
		caught, err := w.evaluate("window.downloaded")
		if err != nil {
			return nil, err
		}
		err = json.Unmarshal(caught, &file)
		return file, err
	})
}
