package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"ficheall/internal/disk"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/inbox"
	"ficheall/internal/textfile"
)

type receiptJSON struct {
	File       string       `json:"file"`
	Number     int          `json:"number,omitempty"`
	Status     inbox.Status `json:"status"`
	Name       string       `json:"name,omitempty"`
	ID         profile.ID   `json:"id,omitempty"`
	DeviceName string       `json:"device_name,omitempty"`
	Attempts   int          `json:"attempts"`
	WorkDone   int          `json:"work_done"`
	WorkBegun  int          `json:"work_begun"`
	WorkSet    int          `json:"work_set"`
	Changed    int          `json:"changed"`
	Unjudged   int          `json:"unjudged"`
	Message    string       `json:"message"`
}

func (sh classCommands) classCollectCommand() *cobra.Command {
	var class, pupil string
	cmd := sh.command(spec{
		irish: "bailigh", english: "collect", summary: "inbox.help.collect", details: "inbox.help.collect-examples",
		operands: "inbox.operand.collect", least: 1, most: many,
	})
	asJSON := sh.jsonFlag(cmd)
	cmd.Flags().StringVar(&class, "class", "", sh.Text("inbox.flag.class"))
	cmd.Flags().StringVar(&pupil, "pupil", "", sh.Text("inbox.flag.pupil"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		owner, err := sh.namedOwner(cmd, class, pupil)
		if err != nil {
			return sh.classTrouble(err)
		}
		return sh.printReceipts(sh.collect(cmd.Context(), paths, owner), *asJSON)
	}
	return cmd
}

// namedOwner opens the store, and returns 0 if no pupil was named.
func (sh classCommands) namedOwner(cmd *cobra.Command, class, who string) (profile.ID, error) {
	if !cmd.Flags().Changed("class") && !cmd.Flags().Changed("pupil") {
		_, err := sh.soundStore()
		return 0, err
	}
	if err := sh.require(cmd, "class", "pupil"); err != nil {
		return 0, err
	}
	c, err := sh.findClass(class)
	if err != nil {
		return 0, err
	}
	pupil, err := sh.findPupil(c, who)
	return pupil.ID, err
}

// collect gives the owner an unmatched hand-in only if there is just one, since two may be two children's.
func (sh classCommands) collect(ctx context.Context, paths []string, owner profile.ID) (receipts []inbox.Receipt) {
	var waiting []inbox.File
	held := 0
	take := func() {
		receipts = append(receipts, sh.inbox().Take(ctx, waiting...)...)
		waiting, held = nil, 0
	}
	for _, path := range paths {
		sh.eachFile(path, func(f inbox.File) {
			waiting, held = append(waiting, f), held+len(f.Data)
			if held > inbox.MostBytes {
				take() // a folder of photographs must not fill the memory
			}
		})
	}
	take()
	if unmatched := unmatchedIn(receipts); owner != 0 && len(unmatched) == 1 {
		*unmatched[0] = sh.inbox().GiveTo(ctx, owner, unmatched[0])
	}
	return receipts
}

func unmatchedIn(receipts []inbox.Receipt) (unmatched []*inbox.Receipt) {
	for i := range receipts {
		if receipts[i].IsUnmatched() {
			unmatched = append(unmatched, &receipts[i])
		}
	}
	return unmatched
}

// eachFile reads a file, the standard input, or all that is in a folder. A failure is passed on as a file too.
func (sh classCommands) eachFile(path string, use func(inbox.File)) {
	if path == "-" {
		data, err := io.ReadAll(io.LimitReader(sh.in, inbox.MostBytes+1))
		use(inbox.File{Data: data, Err: err})
		return
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		use(sh.readHandIns(path))
		return
	}
	entries, err := os.ReadDir(path)
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return inbox.IsClutter(entry.Name()) })
	if err == nil && len(entries) == 0 {
		err = homework.ErrNoHandIn
	}
	if err != nil {
		use(inbox.File{Name: path, Err: err})
	}
	for _, entry := range entries {
		switch inside := filepath.Join(path, entry.Name()); {
		case entry.IsDir():
			sh.eachFile(inside, use)
		case isOrdinaryFile(inside):
			use(sh.readHandIns(inside))
		default:
			use(inbox.File{Name: inside, Err: homework.ErrNoHandIn}) // a pipe would never end, and a link to a folder may lead round in a ring
		}
	}
}

func isOrdinaryFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func (sh classCommands) readHandIns(path string) inbox.File {
	if sh.store.Owns(path) {
		return inbox.File{Name: path, Err: homework.ErrNoHandIn} // closing it would drop the database's locks
	}
	file, err := disk.Open(path)
	if err != nil {
		return inbox.File{Name: path, Err: err}
	}
	data, err := io.ReadAll(io.LimitReader(file, inbox.MostBytes+1))
	return inbox.File{Name: path, Data: data, Err: errors.Join(err, file.Close())}
}

func (sh classCommands) printReceipts(receipts []inbox.Receipt, asJSON bool) error {
	if asJSON {
		if err := printEach(sh.shell, receipts, sh.receiptJSON); err != nil {
			return err
		}
	} else {
		sh.tellReceipts(receipts)
	}
	return statusOf(receipts)
}

func (sh classCommands) tellReceipts(receipts []inbox.Receipt) {
	for i := range receipts {
		sh.print(textfile.Printable(receipts[i].Words(sh.Presenter)))
	}
	if len(receipts) > 1 {
		sh.print(inbox.Summary(sh.Presenter, receipts))
	}
	if len(unmatchedIn(receipts)) > 0 {
		sh.print(sh.Text("inbox.cli.whose"))
	}
}

// statusOf is a negative answer if any was refused, and trouble if work was left unsaved.
func statusOf(receipts []inbox.Receipt) (status error) {
	for i := range receipts {
		switch r := &receipts[i]; {
		case storage.ProblemOf(r.Err) != "":
			return &failure{status: statusTrouble}
		case r.Err != nil, r.Unjudged > 0:
			status = errNo
		}
	}
	return status
}

func (sh classCommands) receiptJSON(r inbox.Receipt) receiptJSON {
	return receiptJSON{
		File: r.File, Number: r.Number, Status: r.Status(), Name: r.Label, ID: r.Pupil.ID, DeviceName: r.DeviceName,
		Attempts: r.Added.Attempts + r.Added.Extended, WorkDone: r.Work.Done, WorkBegun: r.Begun, WorkSet: r.Work.Set,
		Changed: r.Changed, Unjudged: r.Unjudged, Message: r.Details(sh.Presenter),
	}
}
