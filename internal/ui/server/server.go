// Package server is the classroom over HTTP: the routes, logins and guards in front of
// package pages, and the teacher's own pages. docs/developers/server.md lists them.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"ficheall/internal/author/packshelf"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

// DefaultAddress is where the classroom is unless it is told otherwise.
const DefaultAddress = "127.0.0.1:8064"

// Options say what to serve, and where. Store, NewScratch and Library are needed.
type Options struct {
	Store Store
	// Keeper looks after what Store fails to save. It is for a program that outlasts the
	// server: without one, such work is given up when the server stops.
	Keeper *study.Keeper
	// NewScratch returns an empty store that keeps nothing for long, for the whiteboard.
	NewScratch func() study.Store
	// Library has the packs that were named. The server follows the kept ones by itself.
	Library *library.Library
	// Address is HOST:PORT. A host that is not loopback needs LAN, and is then
	// the only address on which tablets can join.
	Address string
	// LAN lets tablets join from the start.
	LAN bool
	// Language is for a browser that has chosen none. Letters, if set, are the
	// piece letters whatever the language.
	Language, Letters locales.Language

	// The rest are for tests.
	now        func() time.Time
	listen     func(netip.AddrPort) (net.Listener, error)
	interfaces func() []netip.Addr
	searchTime time.Duration
	usherEvery time.Duration
	heartbeat  time.Duration
}

// Server is a running classroom.
type Server struct {
	store  Store
	keeper *study.Keeper
	// library, school and whiteboard change with the kept packs, so they are read only while serving is held.
	library *library.Library
	school  *classroom.School
	shelf   *packshelf.Shelf
	// packs may be read at any time.
	packs   atomic.Pointer[packshelf.Loaded]
	now     func() time.Time
	options Options

	routes *http.ServeMux
	site   *pages.Site
	// secret is the teacher's, and lasts as long as the server.
	secret string
	own    *door
	lan    lan

	register      register
	guesses       guesses
	whiteboard    *seat
	latestPairing latestPairing

	// hall has the games between classmates. Only its watches may be used without serving held.
	hall *hall.Hall
	// usher gives the tournaments' tablet boards their games in the hall.
	usher *tournament.Usher
	// stopTicking and stopUshering return once the last tick is over.
	stopTicking, stopUshering func()

	lastCreated    lastCreated
	visitorLists   drafts
	workFiles      holder[workFile]
	batches        batches
	tournamentNews tournamentNews
	streams        streams
	stamps         stamps

	// serving is held by every request that uses the store, and outright to restore a backup or change the packs.
	serving   sync.RWMutex
	restoring restoring
}

// Start opens the database and listens. Its errors include those of the store,
// [ErrBadAddress], [ErrNeedsLAN] and [*ListenError]. Having no network is not one:
// the class address appears when the laptop gets one. Nor is a disk that takes nothing
// for now, which [Server.SavingTrouble] and the teacher's pages tell of.
func Start(options Options) (*Server, error) {
	own, only, err := readAddress(cmp.Or(options.Address, DefaultAddress), options.LAN)
	if err != nil {
		return nil, err
	}
	options.fillIn()
	s := &Server{
		store: options.Store, keeper: cmp.Or(options.Keeper, study.NewKeeper(options.Store)), now: options.now, options: options,
		shelf:  packshelf.New(filepath.Dir(options.Store.Path()), options.Library.Packs()...),
		routes: http.NewServeMux(), secret: rand.Text(), lan: lan{only: only},
		register: register{seats: map[profile.ID]*seat{}, ended: map[profile.ID]int64{}},
		guesses:  guesses{paidUntil: map[guesser]time.Time{}},
		stamps:   stamps{run: rand.Text()},
	}
	s.hall = hall.New(s.store, func() *library.Library { return s.packs.Load().Library }, s.now)
	s.usher = tournament.NewUsher(tournament.NewDirector(s.store, present.Presenter{Catalogue: locales.For(options.Language)}, s.now), s.hall)
	s.site = &pages.Site{Renderer: newRenderer(), Gallery: gallery{s}, Hall: s.hall, SearchTime: options.searchTime}
	if options.Letters != "" {
		s.site.FileLetters = new(options.Letters.Letters())
	}
	s.followPacks()
	s.route()
	if s.own, err = s.openDoor(own); err != nil {
		return nil, err
	}
	s.stopTicking, s.stopUshering = s.every(hall.TickEvery, s.tickHall), s.every(options.usherEvery, s.followTournaments)
	if err = s.prepareStore(); err == nil && options.LAN {
		err = s.letTabletsJoin(true)
	}
	if err != nil {
		s.Stop()
		return nil, err
	}
	s.followTournaments()
	go readAhead(s.packs.Load().Library)
	return s, nil
}

// prepareStore fails only if waiting will not mend the trouble.
func (s *Server) prepareStore() error {
	err := s.store.Prepare()
	switch storage.ProblemOf(err) {
	case storage.Full, storage.InUse:
		return nil
	case storage.ReadOnly, storage.Failed:
		// What is there can still be read and backed up.
		if _, missing := os.Stat(s.store.Path()); missing == nil {
			return nil
		}
	}
	return err
}

// readAhead loads the course and the bank before thirty children ask for them at once.
func readAhead(lib *library.Library) {
	lib.Lessons()
	lib.Puzzles(library.Filter{})
}

func (o *Options) fillIn() {
	o.Language, o.searchTime = cmp.Or(o.Language, locales.Irish), cmp.Or(o.searchTime, searchTime)
	o.heartbeat = cmp.Or(o.heartbeat, heartbeat)
	o.usherEvery = cmp.Or(o.usherEvery, usherEvery)
	if o.now == nil {
		o.now = time.Now
	}
	if o.listen == nil {
		o.listen = listen
	}
	if o.interfaces == nil {
		o.interfaces = networkAddresses
	}
}

func (s *Server) route() {
	s.routes.HandleFunc("GET /static/{file}", s.serveStatic)
	s.public("/", (*visit).notFound)
	s.public("POST /language", s.switchLanguage)
	s.public("GET /teacher/enter", s.enterAsTeacher)
	s.pupilRoutes()
	s.whiteboardRoutes()
	s.teacherRoutes()
}

// URL is the pupils' way in on this computer.
func (s *Server) URL() string { return s.own.url() }

// TeacherURL opens the teacher's pages on this computer. It holds their secret.
func (s *Server) TeacherURL() string { return s.URL() + "/teacher/enter?key=" + s.secret }

// Stop lets the answers that are being judged finish, stops listening, and tries again
// to save what is waiting. The store stays open.
func (s *Server) Stop() {
	s.stopUshering()
	s.stopTicking()
	ctx, cancel := context.WithTimeout(context.Background(), s.options.searchTime+time.Second)
	defer cancel()
	s.streams.shut()
	var closing sync.WaitGroup
	for _, d := range append(s.lan.shut(), s.own) {
		closing.Go(func() { d.closeGently(ctx) })
	}
	closing.Wait()
	s.store.DropReceived()
	if s.options.Keeper == nil {
		s.keeper.Close()
	} else {
		s.keeper.Retry()
	}
}

// Why an address will not do.
var (
	ErrBadAddress = errors.New("the address is not HOST:PORT")
	ErrNeedsLAN   = errors.New("the address is not loopback")
)

// readAddress returns the laptop's own address, and the one network address that
// was asked for, if any.
func readAddress(address string, lan bool) (own netip.AddrPort, only netip.Addr, err error) {
	host, portText, err := net.SplitHostPort(address)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if err != nil || portErr != nil {
		return own, only, ErrBadAddress
	}
	own = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), uint16(port))
	if host == "" || host == "localhost" {
		return own, only, nil
	}
	switch ip, err := netip.ParseAddr(host); {
	case err != nil:
		return own, only, ErrBadAddress
	case ip.IsLoopback():
		own = netip.AddrPortFrom(ip.Unmap(), own.Port())
	case !lan:
		return own, only, ErrNeedsLAN
	case !ip.IsUnspecified():
		only = ip.Unmap()
	}
	return own, only, nil
}
