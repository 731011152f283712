package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"ficheall/internal/author/packshelf"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/term"
	"ficheall/internal/ui/tui"
	"ficheall/locales"
)

// options are the flags that work everywhere.
type options struct {
	lang, letters, user, data string
	packs                     []string
	plain, ascii, describe    bool
	pictures                  string
}

// shell is one run of the program: its options, its streams and the words it speaks.
// Each group of commands is a type that adds to it only what those commands need.
type shell struct {
	present.Presenter
	options
	library *library.Library
	// shelf is nil on a computer that has no data folder.
	shelf       *packshelf.Shelf
	in          io.Reader
	out, errOut io.Writer
	// scripted is set when the output is for a program, so that nobody is asked anything.
	scripted bool
	// overruled is what --pictures says.
	overruled tui.Pictures
	// seeHelp says where help is, in a program other than ficheall itself.
	seeHelp locales.ID
}

func (sh *shell) declareOptions(flags *pflag.FlagSet, o *options) {
	flags.StringVar(&o.lang, "lang", "", sh.Text("help.flag.lang"))
	flags.StringVar(&o.letters, "letters", "", sh.Text("help.flag.letters"))
	flags.StringVar(&o.user, "user", "", sh.Text("help.flag.user"))
	flags.StringVar(&o.data, "data", "", sh.Text("help.flag.data"))
	flags.StringArrayVar(&o.packs, "pack", nil, sh.Text("help.flag.pack"))
	flags.BoolVar(&o.plain, "plain", false, sh.Text("help.flag.plain"))
	flags.BoolVar(&o.ascii, "ascii", false, sh.Text("help.flag.ascii"))
	flags.StringVar(&o.pictures, "pictures", picturesAuto, sh.Text("help.flag.pictures"))
	flags.BoolVar(&o.describe, "describe", false, sh.Text("help.flag.describe"))
	flags.BoolP("help", "h", false, sh.Text("help.flag.help"))
}

// prepare reads the options ahead of the command, so that help and usage errors
// are in the right language and in a pack's own wording too.
func (sh *shell) prepare(args []string, stores Stores) error {
	sh.readOptions(args)
	if err := sh.chooseLanguage(); err != nil {
		return err
	}
	if err := sh.choosePictures(); err != nil {
		return err
	}
	return sh.openPacks(stores)
}

func (sh *shell) readOptions(args []string) {
	sh.library = library.New()
	sh.Catalogue = sh.library.Catalogue(locales.Irish)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	sh.declareOptions(flags, &sh.options)
	_ = flags.Parse(args) // cobra reads them again, and its error is the one told
}

func (sh *shell) chooseLanguage() error {
	lang, letters := locales.Irish, locales.Language("")
	for _, setting := range []struct {
		name, value string
		target      *locales.Language
	}{{"FICHEALL_LANG", os.Getenv("FICHEALL_LANG"), &lang}, {"--lang", sh.lang, &lang}, {"--letters", sh.letters, &letters}} {
		if setting.value == "" || setting.name == "FICHEALL_LANG" && sh.lang != "" {
			continue
		}
		chosen, ok := locales.Match(setting.value)
		if !ok {
			return sh.badUsage("error.language", locales.Args{Key: setting.name, Value: textfile.Excerpt(setting.value)})
		}
		*setting.target = chosen
		sh.Catalogue = sh.library.Catalogue(lang)
	}
	sh.Letters = lang.Letters()
	if letters != "" {
		sh.Letters = letters.Letters()
	}
	return nil
}

// style is what can be drawn on a stream.
func (sh *shell) style(stream io.Writer) term.Style { return term.Detect(stream, sh.ascii) }

func (sh *shell) console() *line.Console {
	return &line.Console{
		Presenter: sh.Presenter, Library: sh.library, Style: sh.style(sh.out), In: line.NewReader(sh.in), Out: sh.out,
		Piped: !term.IsTerminal(sh.in), InWords: sh.describe,
	}
}

// print writes one line of output as it is.
func (sh *shell) print(text string) { _, _ = fmt.Fprintln(sh.out, text) }

// tell writes a message, wrapped and made safe.
func (sh *shell) tell(id locales.ID, args locales.Args) {
	sh.print(sh.style(sh.out).Wrap(sh.Say(id, args)))
}

// tellWhole writes a message on one line, so that the path in it can be copied.
func (sh *shell) tellWhole(id locales.ID, args locales.Args) {
	sh.print(textfile.Printable(sh.Say(id, args)))
}

// warn writes a line to standard error.
func (sh *shell) warn(text string) { _, _ = fmt.Fprintln(sh.errOut, textfile.Printable(text)) }

// printJSON writes one object on one line.
func printJSON[T any](sh *shell, object T) error {
	encoder := json.NewEncoder(sh.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// printEach writes an object for each item.
func printEach[Item, Object any](sh *shell, items []Item, object func(Item) Object) error {
	for _, item := range items {
		if err := printJSON(sh, object(item)); err != nil {
			return err
		}
	}
	return nil
}

// attended reports whether a person is there to be asked.
func (sh *shell) attended() bool {
	return !sh.scripted && term.IsTerminal(sh.in) && term.IsTerminal(sh.out)
}

// confirm asks a person, and needs --yes of a script.
func (sh *shell) confirm(sure bool, consequence string) error {
	if sure {
		return nil
	}
	if !sh.attended() {
		return &failure{statusTrouble, consequence + "\n" + sh.Text("progress.keep.needs-yes")}
	}
	c := sh.console()
	c.Tell(consequence)
	if !c.Confirm() {
		return &failure{statusNo, sh.Text("progress.keep.unchanged")}
	}
	return nil
}
