// Command ficheall teaches chess in Irish.
package main

import (
	"os"

	"ficheall/internal/ui/ballast"
	"ficheall/internal/ui/cli"
)

func main() {
	ballast.Release()
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, stores))
}
