package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/internal/dev/bench/samples"
	"ficheall/rules"
)

// batch numbers the sets of rows, no two of which share a puzzle or a game.
type batch uint32

// heldOut is the first batch on which the judge has not been tuned.
const heldOut batch = 3

// half says which half of the puzzles and games a batch draws on, and round how many batches drew on it before.
func (b batch) half() uint32 { return uint32(b) % 2 }
func (b batch) round() int   { return int(b) / 2 }

// gameSeed is the seed of one of the batch's games.
func (b batch) gameSeed(number int) uint64 {
	return 2*uint64(b.round()*gamesInBatch+number) + uint64(b.half())
}

const (
	easyRating     = 1500
	tacticsInBatch = 400
	matesInBatch   = 100
	gamesInBatch   = 100
	movesFromGame  = 16
	longestGame    = 120 // plies
)

// The sources of rows.
const (
	fromTactics = "Lichess tactics"
	fromMates   = "Lichess mates"
	fromGames   = "beginners' games"
)

// row is a move to be judged.
type row struct {
	source   string
	position rules.Position
	move     rules.Move
}

func verdictRows(b batch) ([]row, error) {
	rows, err := lichessRows(b)
	return append(rows, gameRows(b)...), err
}

// lichessRows takes the key and one other move from each of a seeded sample of easy puzzles.
func lichessRows(b batch) (rows []row, err error) {
	records, err := lichessRecords()
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(13, uint64(b.half())))
	random.Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
	size := map[string]int{fromTactics: tacticsInBatch, fromMates: matesInBatch}
	drawn := map[string]int{}
	for _, record := range records {
		id, fen, moves, tags := record[0], record[1], strings.Fields(record[2]), strings.Fields(record[7])
		rating, _ := strconv.Atoi(record[3]) // the heading reads as 0, and is left out below
		source := fromTactics
		if slices.Contains(tags, "mate") {
			source = fromMates
		}
		if rating == 0 || rating >= easyRating || drawn[source]/size[source] > b.round() || crc32.ChecksumIEEE([]byte(id))%2 != b.half() {
			continue
		}
		start, err := rules.ParseFEN(fen)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", id, err)
		}
		opening, _ := rules.ParseUCI(moves[0])
		key, _ := rules.ParseUCI(moves[1])
		p := start.Play(opening)
		others := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return m == key })
		if len(others) == 0 {
			continue
		}
		other := others[random.IntN(len(others))]
		if drawn[source]/size[source] == b.round() {
			rows = append(rows, row{source, p, key}, row{source, p, other})
		}
		drawn[source]++
	}
	return rows, nil
}

func lichessRecords() ([][]string, error) {
	path, err := dataPath(samples.LichessFile)
	if err != nil {
		return nil, err
	}
	return samples.LichessRows(path)
}

// beginners are fixed here, so that the rows do not change with the computer's levels.
var beginners = []engine.Player{
	{Nodes: 1_000, Depth: 1, Noise: 250, Careless: 40},
	{Nodes: 2_000, Depth: 2, Noise: 150, Careless: 18},
	{Nodes: 4_000, Depth: 2, Noise: 80, Careless: 8},
}

func beginnersGame(seed uint64) *rules.Game {
	player := beginners[seed%uint64(len(beginners))]
	player.Seed = seed
	g := rules.NewGame(rules.Start())
	for len(g.Moves()) < longestGame && !g.Status().Ends() {
		_ = g.Play(player.Move(context.Background(), g)) // a player's move is legal
	}
	return g
}

func gameRows(b batch) (rows []row) {
	random := rand.New(rand.NewPCG(31, uint64(b)))
	for number := range gamesInBatch {
		var all []row
		p := rules.Start()
		for _, m := range beginnersGame(b.gameSeed(number)).Moves() {
			if p.CountMoves() > 1 {
				all = append(all, row{fromGames, p, m})
			}
			p = p.Play(m)
		}
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		rows = append(rows, all[:min(len(all), movesFromGame)]...)
	}
	return rows
}
