//go:build js

package main

import (
	"context"
	"fmt"
	"net/url"
	"runtime/debug"
	"syscall/js"

	"ficheall/internal/ui/offline"
	"ficheall/internal/ui/pages"
	"ficheall/internal/zone"
)

// object is what syscall/js turns into a JavaScript object.
type object = map[string]any

// shell is what the worker's script leaves for the program.
func shell() js.Value { return js.Global().Get("shell") }

func bundledPacks() []byte { return bytesOf(shell().Get("packs")) }

// serve hands the shell the static files, and from then on answers its requests.
func serve(edition *offline.Edition) {
	var files []any
	for _, file := range edition.StaticFiles() {
		files = append(files, fileFor(file))
	}
	shell().Call("ready", files, js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, send := args[0], args[1]
		// A callback may not wait, and a request waits for the store.
		go func() { send.Invoke(answer(edition, request)) }()
		return nil
	}))
}

// answer outlasts a panic, since the program may hold work that could not be saved.
func answer(edition *offline.Edition, request js.Value) (reply object) {
	defer func() {
		if fault := recover(); fault != nil {
			reply = object{"fault": fmt.Sprintf("%v\n%s", fault, debug.Stack())}
		}
	}()
	zone.Follow()
	return replyFor(edition.Open(context.Background(), requestOf(request)))
}

func requestOf(sent js.Value) offline.Request {
	request := offline.Request{
		Address: sent.Get("address").String(),
		Part:    sent.Get("isPart").Truthy(),
		Session: sent.Get("session").String(),
		Keeping: offline.Keeping(sent.Get("keeping").String()),
	}
	if form := sent.Get("form"); !form.IsUndefined() {
		request.Form, _ = url.ParseQuery(form.String()) // the browser encoded it
	}
	if uploads := sent.Get("uploads"); uploads.Truthy() {
		for i := range uploads.Length() {
			request.Uploads = append(request.Uploads, uploadOf(uploads.Index(i)))
		}
	}
	return request
}

func uploadOf(sent js.Value) pages.Upload {
	return pages.Upload{Field: sent.Get("field").String(), Name: sent.Get("name").String(), Data: bytesOf(sent.Get("data"))}
}

func replyFor(reply offline.Reply) object {
	sent := object{"status": reply.Status, "session": reply.Session, "redirect": reply.Redirect, "html": string(reply.HTML)}
	if reply.File != nil {
		sent["file"] = fileFor(*reply.File)
	}
	return sent
}

func fileFor(file pages.File) object {
	data := js.Global().Get("Uint8Array").New(len(file.Data))
	js.CopyBytesToJS(data, file.Data)
	return object{"name": file.Name, "type": file.MediaType, "data": data}
}

// bytesOf takes a Uint8Array, or null for no bytes.
func bytesOf(array js.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
