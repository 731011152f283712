package server

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
)

// lookEvery is how often to look for a change in the laptop's addresses.
const lookEvery = 3 * time.Second

// lan is the "let tablets join" switch, with a door on each network address while it is on.
type lan struct {
	// only is the one address that was asked for, if any.
	only netip.Addr

	mutex   sync.Mutex
	doors   []*door
	watch   *time.Timer // nil while the switch is off
	stopped bool
}

// letTabletsJoin sets the switch. Off cuts the tablets off at once. It fails with
// a [*ListenError], and stays off, if there are addresses and none can be used.
func (s *Server) letTabletsJoin(on bool) error {
	s.lan.mutex.Lock()
	defer s.lan.mutex.Unlock()
	if !on || s.lan.stopped {
		for _, d := range s.lan.switchOff() {
			d.close()
			s.hall.Interrupt()
		}
		return nil
	}
	if err := s.followNetwork(); err != nil && len(s.lan.doors) == 0 {
		return err
	}
	if s.lan.watch == nil {
		s.lan.watch = time.AfterFunc(lookEvery, s.lookAtNetwork)
	}
	return nil
}

// tabletsMayJoin reports whether the switch is on.
func (s *Server) tabletsMayJoin() bool {
	s.lan.mutex.Lock()
	defer s.lan.mutex.Unlock()
	return s.lan.watch != nil
}

// ClassURLs lists where tablets can join, the likeliest first. There are none
// while the switch is off or the laptop is on no network.
func (s *Server) ClassURLs() (urls []string) {
	s.lan.mutex.Lock()
	defer s.lan.mutex.Unlock()
	for _, d := range s.lan.doors {
		urls = append(urls, d.url())
	}
	return urls
}

func (s *Server) lookAtNetwork() {
	s.lan.mutex.Lock()
	defer s.lan.mutex.Unlock()
	if s.lan.watch != nil {
		_ = s.followNetwork() // tried again at the next look
		s.lan.watch.Reset(lookEvery)
	}
}

// followNetwork opens a door on each new address, and closes those that are gone.
func (s *Server) followNetwork() (err error) {
	addresses := []netip.Addr{s.lan.only}
	if !s.lan.only.IsValid() {
		addresses = s.options.interfaces()
	}
	old := s.lan.doors
	s.lan.doors = nil
	for _, address := range addresses {
		if i := slices.IndexFunc(old, func(d *door) bool { return d.address.Addr() == address }); i >= 0 {
			s.lan.doors = append(s.lan.doors, old[i])
			old = slices.Delete(old, i, i+1)
		} else if d, trouble := s.openDoor(netip.AddrPortFrom(address, s.own.address.Port())); trouble == nil {
			s.lan.doors = append(s.lan.doors, d)
		} else {
			err = trouble
		}
	}
	for _, d := range old {
		d.close()
		s.hall.Interrupt()
	}
	return err
}

func (l *lan) switchOff() (doors []*door) {
	if l.watch != nil {
		l.watch.Stop()
	}
	doors, l.doors, l.watch = l.doors, nil, nil
	return doors
}

// shut turns the switch off for good, and hands over the doors to be closed.
func (l *lan) shut() []*door {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.stopped = true
	return l.switchOff()
}

// adapter is one address of a network interface.
type adapter struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

func networkAddresses() []netip.Addr {
	var adapters []adapter
	interfaces, _ := net.Interfaces() // without them the laptop is on no network
	for _, one := range interfaces {
		addresses, _ := one.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{one.Name, one.Flags, prefix.Addr()})
			}
		}
	}
	return likeliest(adapters)
}

// likeliest keeps the IPv4 addresses, which a child can type, with the school's
// network ahead of those of virtual machines and tunnels.
func likeliest(adapters []adapter) (addresses []netip.Addr) {
	adapters = slices.DeleteFunc(adapters, func(a adapter) bool {
		return a.flags&net.FlagRunning == 0 || !a.address.Is4() || !a.address.IsGlobalUnicast()
	})
	slices.SortStableFunc(adapters, func(a, b adapter) int { return cmp.Compare(a.doubt(), b.doubt()) })
	for _, a := range adapters {
		addresses = append(addresses, a.address)
	}
	return addresses
}

func (a adapter) doubt() (doubt int) {
	virtual := []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge", "tun", "tap"}
	if a.flags&net.FlagBroadcast == 0 || slices.ContainsFunc(virtual, func(word string) bool { return strings.Contains(strings.ToLower(a.name), word) }) {
		doubt += 2
	}
	if !a.address.IsPrivate() {
		doubt++
	}
	return doubt
}
