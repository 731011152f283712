package cli

import (
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"ficheall/internal/textfile"
	"ficheall/internal/ui/server"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := a.command(spec{irish: "freastail", english: "serve", summary: "web.serve.summary"})
	address := cmd.Flags().String("addr", server.DefaultAddress, a.Text("web.serve.addr"))
	lan := cmd.Flags().Bool("lan", false, a.Text("web.serve.lan"))
	noBrowser := cmd.Flags().Bool("no-browser", false, a.Text("web.serve.no-browser"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		running, err := a.startClassroom(*address, *lan)
		if err != nil {
			return err
		}
		a.tellAddresses(running, *lan)
		if !*noBrowser && term.IsTerminal(a.out) {
			running.OpenTeacherPage()
		}
		<-ctx.Done()
		stop() // a second Ctrl-C need not wait
		running.Stop()
		a.tell("web.serve.stopped", locales.Args{})
		return nil
	}
	return cmd
}

// startClassroom prints nothing, so that the home screen can use it too. Its
// errors are worded. The caller stops the server.
func (a *app) startClassroom(address string, lan bool) (*server.Server, error) {
	s, err := a.openStore()
	if err != nil {
		return nil, err
	}
	running, err := server.Start(server.Options{
		Store: s, Library: a.library, Address: address, LAN: lan, Language: a.Language(), Letters: locales.Language(languageCode(a.letters)),
	})
	switch failed, cannotListen := errors.AsType[*server.ListenError](err); {
	case cannotListen:
		return nil, &failure{statusTrouble, failed.Say(a.Catalogue)}
	case errors.Is(err, server.ErrBadAddress):
		return nil, a.badUsage("web.serve.bad-address", locales.Args{Value: textfile.Excerpt(address)})
	case errors.Is(err, server.ErrNeedsLAN):
		return nil, a.badUsage("web.serve.needs-lan", locales.Args{Value: textfile.Excerpt(address)})
	}
	return running, a.storeTrouble(err)
}

// wayIn is a message, and the addresses that follow it.
type wayIn struct {
	id   locales.ID
	urls []string
}

func waysIn(running *server.Server, lan bool) []wayIn {
	class := wayIn{"web.serve.closed", running.ClassURLs()}
	if len(class.urls) > 0 {
		class.id = "web.serve.class"
	} else if lan {
		class.id = "web.serve.no-network"
	}
	return []wayIn{{"web.serve.teacher", []string{running.TeacherURL()}}, {"web.serve.here", []string{running.URL()}}, class}
}

// tellAddresses gives each a line of its own, unwrapped, so that it can be clicked or copied.
func (a *app) tellAddresses(running *server.Server, lan bool) {
	for _, way := range waysIn(running, lan) {
		a.tell(way.id, locales.Args{})
		for _, url := range way.urls {
			a.print("  " + url)
		}
		a.print("")
	}
	a.tell("web.serve.how-to-stop", locales.Args{})
}
