//go:build !js

package deadline

// Slowness multiplies a time limit that was chosen for the installed program.
const Slowness = 1
