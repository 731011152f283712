package checkout

import (
	"context"
	"os"
	"runtime"
	"strings"
)

// Browsers is the target of the offline edition.
var Browsers = Target{OS: "js", Arch: "wasm"}

// BuildForBrowsers returns a program as WebAssembly, with digests in the place of the built-in content.
func (s Source) BuildForBrowsers(ctx context.Context, program string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "ficheall-digests-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	// The checkout makes its own digests, since this program may have been built from another version.
	overlay, err := s.goTool(ctx, Target{runtime.GOOS, runtime.GOARCH}, "run", "./internal/dev/digests", scratch)
	if err != nil {
		return nil, err
	}
	// With no commit's name in it, the same source gives the same bytes, and nobody downloads them again.
	return s.Build(ctx, Browsers, program, "-overlay", strings.TrimSpace(overlay), "-ldflags=-s -w", "-buildvcs=false")
}
