package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
)

// step acts on the last line that matches, and names what the agent must then know.
type step struct{ verb, line, text, fact string }

var tasks = []step{
	{"navigate", "", "/todomvc/examples/vanillajs/index.html", "What needs"},
	{"submit", "textbox", "Water the plants", "Water the plants"},
	{"submit", "textbox", "Return the drill", "Return the drill"},
	{"submit", "textbox", "Book the ferry", "Book the ferry"},
	{"click", "checkbox", "", "Clear completed"},
	{"submit", "textbox", "Sew a button on", "Sew a button on"},
	{"click", `button "Clear completed`, "", ""},

	{"navigate", "", "/stock", "Part 1"},
	{"click", `button "Next Page"`, "", "Part 13"},
	{"click", `button "Last Page"`, "", "Part 60"},
	{"submit", `searchbox "Find"`, "Part 4", "Part 44"},

	{"navigate", "", "/docs", "Look up a train"},
	{"click", `button ".*Look up a train`, "", "Try it out"},
	{"click", `button "Try it out"`, "", "Execute"},
	{"type", `textbox "number"`, "466", ""},
	{"click", `button "Execute"`, "", "Zurich"},
}

var pages = map[string]string{
	"/stock": `<link rel=stylesheet href=/tabulator-tables/dist/css/tabulator.min.css><script src=/tabulator-tables/dist/js/tabulator.min.js></script>
		<h1>Stock</h1><input type=search aria-label=Find onchange="table.setFilter('part', 'like', this.value)"><div id=stock></div><script>
		const data = Array.from({length: 60}, (_, i) => ({part: 'Part ' + (i + 1), shelf: 'ABCDE'[i % 5] + (i % 9), count: i * 37 % 120, price: (i * 1.37 + 2).toFixed(2)}));
		const table = new Tabulator('#stock', {data, autoColumns: true, pagination: true, paginationSize: 12})</script>`,
	"/docs": `<link rel=stylesheet href=/swagger-ui-dist/swagger-ui.css><div id=docs></div><script src=/swagger-ui-dist/swagger-ui-bundle.js></script><script>
		const get = (summary, parameters) => ({get: {summary, parameters, responses: {200: {description: 'Found'}}}});
		SwaggerUIBundle({dom_id: '#docs', validatorUrl: null, spec: {openapi: '3.0.0', info: {title: 'Railway', version: '2'}, paths: {
			'/stations': get('List the stations'), '/lines': get('List the lines'), '/delays': get('List the delays'), '/fares': get('List the fares'),
			'/trains/{number}': get('Look up a train', [{name: 'number', in: 'path', required: true, schema: {type: 'string'}}])}}})</script>`,
	"/trains/466": `Night train to Zurich`,
}

// serveSite serves the apps, and the Go specification as the large page.
func serveSite() (*httptest.Server, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	spec, err := os.ReadFile(filepath.Join(string(bytes.TrimSpace(root)), "doc", "go_spec.html"))
	if err != nil {
		return nil, err
	}
	pages["/large"] = `<h1 id=draft>Draft 0</h1>` + string(spec) + `<button onclick="draft.textContent = 'Draft ' + ++number">Next draft</button><script>let number = 0</script>`
	files := http.FileServer(http.Dir(modules))
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// No page reaches beyond this server.
		w.Header().Set("Content-Security-Policy", "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:")
		if page, ok := pages[r.URL.Path]; ok {
			_, _ = io.WriteString(w, "<!doctype html><meta charset=utf-8><title>Bench</title>"+page)
		} else if r.URL.Path != "/favicon.ico" {
			files.ServeHTTP(w, r)
		}
	})), nil
}
