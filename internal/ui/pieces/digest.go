package pieces

// glyphDigest is empty here. The offline edition is built with another file in place of this one, in
// which it is the result of [Digest], so that the linker leaves out the font and the code that reads it.
const glyphDigest = ""
