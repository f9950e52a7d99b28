package page

import (
	"crypto/rand"
	"embed"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

//go:embed js/*.js
var scripts embed.FS

// probeKey keeps a page from hearing, or speaking for, the probe.
var probeKey = rand.Text()

// probeSource runs in the page's own world as each document starts.
var probeSource = sync.OnceValue(func() string {
	return fmt.Sprintf("%s;probe(%q, %s, %d)})()", bundle("probe.js"), probeKey, cdpconn.Encode(pointerEvents), mostKinds)
})

// worldSource runs once in each document's isolated world and returns the API of api.js.
var worldSource = sync.OnceValue(func() string { return bundle("api.js") + `;return start("` + probeKey + `")})()` })

// bundle opens a function that holds a module behind all that it imports. The
// modules' top-level names are distinct, so they can share one scope.
func bundle(entry string) string {
	imports := regexp.MustCompile(`(?m)^import \{[^}]*\} from '\./(\w+\.js)';$`)
	var b strings.Builder
	seen := map[string]bool{}
	var add func(string)
	add = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		source, err := scripts.ReadFile("js/" + name)
		if err != nil {
			panic(err) // an import of a file that is not embedded
		}
		for _, match := range imports.FindAllSubmatch(source, -1) {
			add(string(match[1]))
		}
		b.Write(imports.ReplaceAll(source, nil))
	}
	add(entry)
	return "(() => {'use strict';\n" + strings.ReplaceAll(b.String(), "\nexport ", "\n")
}
