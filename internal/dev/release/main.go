// Command release builds the archives that a school installs from, and both forms of the offline edition.
//
//	go run ./internal/dev/release [-o FOLDER] [-for linux/amd64,...] VERSION
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ficheall/internal/author/packdir"
	"ficheall/internal/dev/checkout"
)

const everyTarget = "windows/amd64,windows/arm64,darwin/amd64,darwin/arm64,linux/amd64,linux/arm64"

const checksumsName = "SHA256SUMS"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("release", flag.ContinueOnError)
	folder := flags.String("o", "", "the `folder` for the archives, which must be new or empty (default .release/VERSION)")
	list := flags.String("for", everyTarget, "the `targets`")
	if err := flags.Parse(args); err != nil {
		return err
	}
	version := flags.Arg(0)
	if flags.NArg() != 1 || !regexp.MustCompile(`^v?\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`).MatchString(version) {
		return errors.New("give one version, such as v1.0.0, after any flags")
	}
	targets, err := parseTargets(*list)
	if err != nil {
		return err
	}
	source, err := findSource(ctx)
	if err != nil {
		return err
	}
	if *folder == "" {
		*folder = filepath.Join(source.Root, ".release", version)
	}
	if old, _ := os.ReadDir(*folder); len(old) > 0 {
		return fmt.Errorf("%s is not empty", *folder)
	}
	files, err := source.files(ctx, targets, version)
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, file := range files {
		if err := save(out, filepath.Join(*folder, file.path), file.data); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(file.data), file.path)
	}
	// It comes last, so a folder without it is an unfinished release.
	return save(out, filepath.Join(*folder, checksumsName), []byte(sums.String()))
}

func save(out io.Writer, path string, data []byte) error {
	if err := packdir.WriteFile(path, data, false); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, path)
	return err
}

func parseTargets(list string) (targets []checkout.Target, err error) {
	for name := range strings.SplitSeq(list, ",") {
		if !slices.Contains(strings.Split(everyTarget, ","), name) {
			return nil, fmt.Errorf("%q is not one of %s", name, everyTarget)
		}
		system, arch, _ := strings.Cut(name, "/")
		if t := (checkout.Target{OS: system, Arch: arch}); !slices.Contains(targets, t) {
			targets = append(targets, t)
		}
	}
	return targets, nil
}
