package server

import "time"

// The limits that docs/developers/server.md lists.
const (
	largestHeader      = 16 << 10
	largestRequest     = 4 << 10
	largestUpload      = 8 << 20
	mostHandIns        = 500
	largestBackup      = 1 << 30
	connectionsPerHost = 256
	headerTime         = 10 * time.Second
	requestTime        = time.Minute
	backupTime         = 10 * time.Minute
	homeworkTime       = 30 * time.Minute
	searchTime         = 3 * time.Second
	loginLife          = 6 * time.Hour
	seatIdleTime       = 30 * time.Minute
	streamsPerPupil    = 4
	streamsPerTeacher  = 16
	heartbeat          = 5 * time.Second
	beatsPerLease      = 6
	eventTime          = 10 * time.Second
)

var (
	guessesPerBrowser = allowance{5, 10 * time.Second}
	guessesPerAddress = allowance{100, 2 * time.Second}
)
