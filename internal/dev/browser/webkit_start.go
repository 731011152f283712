package browser

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"ficheall/internal/dev/testenv"
)

// sessionRequest leaves the driver to find its own MiniBrowser.
const sessionRequest = `{"capabilities": {"alwaysMatch": {
	"proxy": {"proxyType": "manual", "httpProxy": %[1]q, "sslProxy": %[1]q},
	"webkitgtk:browserOptions": {"args": ["--automation", "--enable-smooth-scrolling=false"]}
}}}`

func startWebKit(t testing.TB, console *console) (driver, error) {
	t.Helper()
	driverProgram, displayProgram := testenv.Program(t, "WebKitWebDriver"), testenv.Program(t, "Xvfb")
	home, proxy := t.TempDir(), startProxy(t, console)
	if err := shrinkToolbar(home); err != nil {
		return nil, err
	}
	screen, err := startDisplay(t, displayProgram, home)
	if err != nil {
		return nil, err
	}
	server, err := startWebDriver(t, driverProgram, webKitEnvironment(home, screen))
	if err != nil {
		return nil, err
	}
	made, err := command[struct{ SessionID string }](server, http.MethodPost, "/session", fmt.Appendf(nil, sessionRequest, proxy))
	if err != nil {
		return nil, err
	}
	browser := &webKit{session: server + webDriver("/session/"+made.SessionID), display: screen, console: console}
	handle, err := get[string](browser.session, "/window")
	browser.front = &webKitTab{browser: browser, window: window{handle}}
	return browser.front, err
}

// plainToolbar lets the window be as narrow as a phone, and spends no time on looks.
const plainToolbar = "* { all: unset }"

func shrinkToolbar(home string) error {
	folder := filepath.Join(home, ".config", "gtk-3.0")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "gtk.css"), []byte(plainToolbar), 0o600)
}

// webKitEnvironment keeps the browser from the user's files and desktop,
// from needing a graphics card, and from looking for codecs.
func webKitEnvironment(home string, screen display) []string {
	return []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8", "DISPLAY=" + screen.name,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		"GST_PLUGIN_SYSTEM_PATH_1_0=", "GST_REGISTRY_FORK=no",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_DISABLE_DMABUF_RENDERER=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1",
	}
}

func startWebDriver(t testing.TB, program string, environment []string) (webDriver, error) {
	port, err := freePort()
	if err != nil {
		return "", err
	}
	cmd := exec.Command(program, "--host=127.0.0.1", "--port="+port)
	cmd.Env = environment
	if err := startProcess(t, cmd, syscall.SIGKILL); err != nil {
		return "", err
	}
	server := webDriver("http://127.0.0.1:" + port)
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		_, err := get[nothing](server, "/status")
		if err == nil || time.Now().After(deadline) {
			return server, err
		}
	}
}

// freePort is for the driver, which cannot be told to choose its own.
func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer func() { _ = listener.Close() }()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, err
}
