package deadline

// Slowness multiplies a time limit that was chosen for the installed program. WebAssembly searches
// several times slower, and an old tablet is slower again, but nobody else is waiting for it.
const Slowness = 4
