package sqlite

import "database/sql"

// columns are the expressions that give what a file of an earlier version lacks, since a
// backup, or a file that cannot be migrated, is read as it is.
type columns struct {
	attemptOrder, inputOrder, assignmentOrder string
	// placeOrders are those of the place and of its end, and latestGo is its start and whether it was asked for.
	placeOrders, latestGo string
	wording               string
}

var (
	currentColumns = columns{
		attemptOrder:    "iif(attempt.sequence, attempt.sequence, updated_at)",
		inputOrder:      "iif(input.sequence, input.sequence, min(at, iif(attempt.sequence, attempt.sequence, at)))",
		assignmentOrder: "iif(sequence, sequence, set_at)",
		placeOrders:     "iif(sequence, sequence, updated_at) AS place_order, iif(end_sequence, end_sequence, ended_at)",
		latestGo:        "began_at, asked",
		wording:         "wording",
	}
	clockColumns = columns{
		attemptOrder: "updated_at", inputOrder: "at", assignmentOrder: "set_at",
		placeOrders: "updated_at AS place_order, ended_at", latestGo: "began_at, asked", wording: "''",
	}
)

// dueColumns are those that set work gained in dueVersion.
func dueColumns(tx *sql.Tx) (string, error) {
	if isCurrent, err := hasVersion(tx, dueVersion); err != nil || isCurrent {
		return "due_day, week, pack_puzzles", err
	}
	return "0, 0, ''", nil
}

func columnsOf(tx *sql.Tx) (columns, error) {
	if isCurrent, err := hasVersion(tx, orderVersion); err != nil || isCurrent {
		return currentColumns, err
	}
	old := clockColumns
	hasGoes, err := hasVersion(tx, gamesVersion)
	if !hasGoes {
		old.latestGo = "iif(done AND step_key <> '', ended_at, 0), 0"
	}
	return old, err
}
