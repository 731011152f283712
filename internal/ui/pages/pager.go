package pages

import (
	"net/url"
	"strconv"
)

// Pager is one page of a long list, for the template "pager".
type Pager struct {
	// First and End bound the items on the page, as in a slice.
	First, End int
	// Number counts from 1.
	Number, Total int
	// Earlier and Later are addresses, and are empty at the ends of the list.
	Earlier, Later string
}

// PagerOf goes to the page that an address asks for, or the nearest that there is.
func PagerOf(address *url.URL, items, perPage int) Pager {
	query := address.Query()
	asked, _ := strconv.Atoi(query.Get("page")) // what is no number is the first page
	p := Pager{Total: max((items+perPage-1)/perPage, 1)}
	p.Number = min(max(asked, 1), p.Total)
	p.First, p.End = (p.Number-1)*perPage, min(p.Number*perPage, items)
	addressOf := func(number int) string {
		if number < 1 || number > p.Total {
			return ""
		}
		query.Set("page", strconv.Itoa(number))
		return address.EscapedPath() + "?" + query.Encode()
	}
	p.Earlier, p.Later = addressOf(p.Number-1), addressOf(p.Number+1)
	return p
}
