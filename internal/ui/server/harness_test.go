package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/store/sqlite"
)

// school is a server under test, on a pretend network that never leaves loopback.
type school struct {
	*Server
	t       *testing.T
	network *network
}

// network gives the laptop addresses, and stands a loopback listener in for each.
type network struct {
	mutex     sync.Mutex
	addresses []netip.Addr
	standIns  map[string]string
}

const laptop = "192.0.2.7"

func (n *network) moveTo(addresses ...string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.addresses = nil
	for _, address := range addresses {
		n.addresses = append(n.addresses, netip.MustParseAddr(address))
	}
}

func (n *network) interfaces() []netip.Addr {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return n.addresses
}

func (n *network) listen(address netip.AddrPort) (net.Listener, error) {
	if address.Addr().IsLoopback() {
		return listen(address)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		n.mutex.Lock()
		defer n.mutex.Unlock()
		n.standIns[address.String()] = listener.Addr().String()
	}
	return listener, err
}

// dial reaches only loopback and the stand-ins.
func (n *network) dial(_ context.Context, _, address string) (net.Conn, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if standIn, ok := n.standIns[address]; ok {
		address = standIn
	}
	if !addressOf(address).Addr().IsLoopback() {
		return nil, net.ErrClosed
	}
	return net.Dial("tcp", address)
}

// newSchool starts a server with an empty store. Each change is made to its options first.
func newSchool(t *testing.T, changes ...func(*Options)) *school {
	t.Helper()
	s := &school{t: t, network: &network{standIns: map[string]string{}}}
	s.network.moveTo(laptop)
	options := Options{
		Store: sqlite.Open(t.TempDir()), NewScratch: func() study.Store { return &memory.Store{} },
		Library: library.New(), Address: "127.0.0.1:0", listen: s.network.listen, interfaces: s.network.interfaces,
		// The usher would end a tournament's game that a test has seated with no tournament.
		usherEvery: time.Hour,
	}
	for _, change := range changes {
		change(&options)
	}
	s.start(options)
	t.Cleanup(s.stop)
	return s
}

func (s *school) start(options Options) {
	s.t.Helper()
	server, err := Start(options)
	if err != nil {
		s.t.Fatal(err)
	}
	s.Server = server
}

func (s *school) database() *sqlite.Store {
	if d, isFillable := s.store.(*fillableDisk); isFillable {
		return d.Store
	}
	return s.store.(*sqlite.Store)
}

func (s *school) stop() {
	s.Stop()
	if err := s.database().Close(); err != nil {
		s.t.Error(err)
	}
}

// startAgain follows stop. The new server has the old one's port and file, and nothing else.
func (s *school) startAgain() {
	s.t.Helper()
	options := s.options
	options.Address = s.own.address.String()
	s.start(options)
}

// device is a browser without scripts. It keeps cookies, follows redirects, and
// fails the test on a page with a message that could not be worded.
type device struct {
	t      *testing.T
	client *http.Client
	base   string
}

// reply is the last response to a request.
type reply struct {
	status int
	header http.Header
	// path includes the query.
	path, body string
}

func (s *school) device() *device {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{DialContext: s.network.dial, DisableKeepAlives: true}
	return &device{s.t, &http.Client{Jar: jar, Transport: transport}, s.URL()}
}

// teacherDevice has opened the teacher's link.
func (s *school) teacherDevice() *device {
	d := s.device()
	d.get(strings.TrimPrefix(s.TeacherURL(), s.URL()))
	return d
}

func (d *device) get(path string) reply {
	d.t.Helper()
	return d.send(d.request(http.MethodGet, path, nil))
}

// post takes the names of fields and their values in turn.
func (d *device) post(path string, fields ...string) reply {
	d.t.Helper()
	return d.send(d.form(path, fields...))
}

func (d *device) form(path string, fields ...string) *http.Request {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	request := d.request(http.MethodPost, path, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func (d *device) request(method, path string, body io.Reader) *http.Request {
	d.t.Helper()
	request, err := http.NewRequestWithContext(d.t.Context(), method, d.base+path, body)
	if err != nil {
		d.t.Fatal(err)
	}
	return request
}

func (d *device) send(request *http.Request) reply {
	d.t.Helper()
	response, err := d.client.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		d.t.Fatal(err)
	}
	isPage := strings.HasPrefix(response.Header.Get("Content-Type"), "text/html")
	if _, rest, unworded := strings.Cut(string(body), "!("); isPage && unworded {
		d.t.Errorf("%s has a message that could not be worded: %.40s", request.URL.Path, rest)
	}
	return reply{response.StatusCode, response.Header, response.Request.URL.RequestURI(), string(body)}
}
