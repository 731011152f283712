// Command bank adds puzzles and days to the built-in bank. See docs/developers/puzzle-bank.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
)

const usage = `usage:
  bank play -seed S -games N [-shortest 1] [-longest 3] >CANDIDATES
  bank append [-content DIR] [-weeks W] [-fours K] CANDIDATES...
  bank spot -seed S -games N >LEADS
  bank tactics [-content DIR] -count N -scores FILE LEADS...
  bank captures [-content DIR] -seed S -weeks W
  bank compare [-content DIR] LICHESS.csv`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New(usage)
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	content := flags.String("content", "content", "the folder that holds puzzles/ and schedule/")
	seed := flags.Uint64("seed", 0, "the series of games; use a new one each time")
	games := flags.Int("games", 0, "games to play")
	shortest := flags.Int("shortest", 1, "the shortest mate to keep")
	longest := flags.Int("longest", 3, "the longest mate to keep")
	weeks := flags.Int("weeks", 0, "weeks to add to each level")
	fours := flags.Int("fours", 0, "mates in four to add")
	count := flags.Int("count", 0, "tactics to add")
	scores := flags.String("scores", "", "the file that keeps Stockfish's answers from one run to the next")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch {
	case args[0] == "play" && *games > 0 && 1 <= *shortest && *shortest <= *longest && *longest <= longestMate:
		return play(ctx, os.Stdout, *seed, *games, *shortest, *longest)
	case args[0] == "append" && flags.NArg() > 0 && min(*weeks, *fours) >= 0 && *weeks+*fours > 0:
		return extend(ctx, *content, flags.Args(), *weeks, *fours)
	case args[0] == "spot" && *games > 0:
		return spot(ctx, os.Stdout, *seed, *games)
	case args[0] == "tactics" && flags.NArg() > 0 && *count > 0 && *scores != "":
		return addConfirmedTactics(ctx, *content, flags.Args(), *count, *scores)
	case args[0] == "captures" && *weeks > 0:
		return addCaptures(*content, *seed, *weeks)
	case args[0] == "compare" && flags.NArg() == 1:
		return compare(ctx, os.Stdout, *content, flags.Arg(0))
	}
	return errors.New(usage)
}
