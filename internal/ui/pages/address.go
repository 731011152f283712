package pages

import (
	"net/url"
	"strings"
)

// OwnPath returns an address if it leads to a page of this site, and otherwise "/".
func OwnPath(address string) string {
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(u.Path, `\`) {
		return "/"
	}
	return address
}
