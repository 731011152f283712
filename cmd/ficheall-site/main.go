// Command ficheall-site builds the offline edition, as a static site and as one HTML file.
//
//	go run ./cmd/ficheall-site -o DIR [--pack DIR]...
package main

import (
	"os"

	"ficheall/internal/dev/site"
	"ficheall/internal/ui/cli"
)

var builder = cli.SiteBuilder{Build: site.Build, Explain: site.Explain}

func main() {
	os.Exit(cli.SiteMain(os.Args[1:], os.Stdout, os.Stderr, builder))
}
