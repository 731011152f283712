// Command parity plays one seeded script, and prints every verdict with its reasons. Its test runs
// it natively and as WebAssembly, and demands the same transcript from both.
package main

import (
	"fmt"
	"log"
)

const seed = 16

func main() {
	transcript, err := play(seed)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(transcript)
}
