package sheet

import "testing"

func TestATreesKeyHasItsCommentsAsTheyWereTyped(t *testing.T) {
	lib := packOf(t, `format = 1
id = "crann"
title.en = "Tree"
[[step]]
kind = "tree"
fen = "start"
text.en = "Begin."
answer = [{move = "e4", right = true, why.en = 'Fish \&amp; chips.'}, {move = "a4", why.en = "Too far out."}]
`)
	key := pages(t, prepare(t, lib, Order{Lesson: lib.Lesson("crann")}).Key)[0]
	mustHave(t, key, "e4 is right. Fish &amp; chips.")
	mustHave(t, key, "a4 is wrong. Too far out.")
}
