package storage

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// Past either limit, the origins that changed longest ago are forgotten.
const (
	maxKeptOrigins = 200
	maxKeptBytes   = 48 << 20
	// maxKeptDatabases is the most room that one origin's databases get.
	maxKeptDatabases = 16 << 20
)

// record is the latest known content of a context, as JSON.
type record struct {
	cookies []byte
	// origins has the one that changed last at its end.
	origins []keptOrigin
	// unwritten says that the file is behind.
	unwritten bool
}

type keptOrigin struct {
	origin string
	data   []byte
}

func encode(v any) []byte {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // It is strings, finite numbers and JSON that was parsed.
	return bytes.TrimSpace(data.Bytes())
}

func (r *record) setCookies(cookies []Cookie) {
	var data []byte
	if len(cookies) > 0 {
		data = encode(cookies)
	}
	if !bytes.Equal(data, r.cookies) {
		r.cookies, r.unwritten = data, true
	}
}

func (r *record) find(origin string) int {
	return slices.IndexFunc(r.origins, func(kept keptOrigin) bool { return kept.origin == origin })
}

func (r *record) origin(origin string) Origin {
	o := Origin{Origin: origin, LocalStorage: []item{}}
	if at := r.find(origin); at >= 0 {
		_ = json.Unmarshal(r.origins[at].data, &o) // setOrigin encoded it.
	}
	return o
}

// sizes returns the bytes of an origin, and those of all others.
func (r *record) sizes(origin string) (own, others int) {
	for _, kept := range r.origins {
		if kept.origin == origin {
			own = len(kept.data)
		} else {
			others += len(kept.data)
		}
	}
	return own, others
}

// roomFor gives an origin's databases only a part of what is free, so that one
// site's cache does not push out another's login.
func (r *record) roomFor(origin string) int {
	_, others := r.sizes(origin)
	return min(maxKeptDatabases, (maxKeptBytes-others)/3)
}

// setOrigin words what it forgot to make room.
func (r *record) setOrigin(o Origin) (omissions []string) {
	o.SessionStorage = nil // It ends with its tab.
	at, data := r.find(o.Origin), encode(o)
	if at < 0 && o.empty() || at >= 0 && bytes.Equal(data, r.origins[at].data) {
		return nil
	}
	r.unwritten = true
	if at >= 0 {
		r.origins = slices.Delete(r.origins, at, at+1)
	}
	if len(data) > maxKeptBytes {
		return []string{fmt.Sprintf("the storage of %s, which is over %d MB", o.Origin, maxKeptBytes>>20)}
	}
	if !o.empty() {
		r.origins = append(r.origins, keptOrigin{o.Origin, data})
	}
	_, size := r.sizes("")
	for len(r.origins) > maxKeptOrigins || size > maxKeptBytes {
		omissions = append(omissions, fmt.Sprintf("the storage of %s, which changed longest ago; a session keeps %d origins and %d MB", r.origins[0].origin, maxKeptOrigins, maxKeptBytes>>20))
		size -= len(r.origins[0].data)
		r.origins = slices.Delete(r.origins, 0, 1)
	}
	return omissions
}

func (r *record) set(s State) (omissions []string) {
	*r = record{unwritten: true}
	r.setCookies(s.Cookies)
	for _, o := range s.Origins {
		omissions = append(omissions, r.setOrigin(o)...)
	}
	return omissions
}

func (r *record) state() (s State) {
	_ = json.Unmarshal(r.cookies, &s.Cookies) // setCookies encoded them, if there are any.
	for _, kept := range r.origins {
		s.Origins = append(s.Origins, r.origin(kept.origin))
	}
	return s
}

func (r *record) writeTo(f loginsFile) error {
	cookies, origins := []byte("[]"), [][]byte{}
	if r.cookies != nil {
		cookies = r.cookies
	}
	for _, kept := range r.origins {
		origins = append(origins, kept.data)
	}
	return f.write(cookies, origins)
}
