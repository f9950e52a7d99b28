package secret

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

// maxPaths is how many secrets files a registry remembers.
const maxPaths = 1000

// Registry is what a daemon knows of all its clients' secrets. A value that one
// client may type is masked for all, since they can share pages. Its methods may run at once.
type Registry struct {
	Masker redact.Masker
	Typed  redact.Typed

	// common, if not nil, serves every client.
	common *File
	mu     sync.Mutex
	paths  []string
}

// NewRegistry returns a registry with the daemon's own file, if the path is not empty.
func NewRegistry(path string) (r *Registry, err error) {
	r = &Registry{}
	if path != "" {
		r.common, err = r.read(path)
	}
	return r, err
}

// read notes even a broken file as one that no step may read.
func (r *Registry) read(path string) (*File, error) {
	r.mu.Lock()
	if !slices.Contains(r.paths, path) {
		r.paths = append(r.paths[max(0, len(r.paths)+1-maxPaths):], path)
	}
	r.mu.Unlock()
	file, err := readFile(path)
	if err == nil {
		file.maskIn(&r.Masker)
	}
	return file, err
}

func (f *File) maskIn(m *redact.Masker) {
	for _, s := range f.Secrets {
		s.maskIn(m)
	}
}

// Keyring is the secrets that one client may type. Apart from Masker, it is not safe for concurrent use.
type Keyring struct {
	// Masker has the client's values, and the registry's. What is added to it is masked for this client alone.
	Masker   *redact.Masker
	registry *Registry
	own      *File
}

// NewKeyring returns a keyring with the registry's common secrets. A nil registry stands for an empty one.
func NewKeyring(r *Registry) *Keyring {
	if r == nil {
		r = &Registry{}
	}
	k := &Keyring{Masker: &redact.Masker{Also: &r.Masker}, registry: r}
	if r.common != nil {
		r.common.maskIn(k.Masker)
	}
	return k
}

// Load puts a file in place of the client's earlier one, whose values stay masked. If it fails, the earlier one stays.
func (k *Keyring) Load(path string) error {
	file, err := k.registry.read(path)
	if err == nil {
		k.own = file
		file.maskIn(k.Masker)
	}
	return err
}

// Typed returns what all clients have typed into secret fields.
func (k *Keyring) Typed() *redact.Typed { return &k.registry.Typed }

// NoteTyped has a text that went into a secret field masked for all clients and in the CDP log, which know no flow's variables.
func (k *Keyring) NoteTyped(text string) {
	if text != "" && k.registry.Masker.Mask(text) == text {
		k.registry.Typed.Add(text)
	}
}

// Paths returns the secrets files of all clients.
func (k *Keyring) Paths() []string {
	k.registry.mu.Lock()
	defer k.registry.mu.Unlock()
	return slices.Clone(k.registry.paths)
}

// InUse says whether the client has a file. Without one, a {{NAME}} within other text stands for itself.
func (k *Keyring) InUse() bool { return k.own != nil || k.registry.common != nil }

// Text is typed text, whose secrets are known but not yet revealed.
type Text []Piece

// Piece is a Secret, or if that is nil a Literal.
type Piece struct {
	Literal string
	Secret  *Secret
	// unknown is set if the literal is a {{NAME}} that names no secret.
	unknown bool
}

// Parse finds the secrets in text that is to be typed, and refuses a name that is none. A client without
// a file may type one within other text, as in a mail's template, unless it is how another client's secret is shown.
func (k *Keyring) Parse(template string) (Text, error) {
	var all []*Secret
	for _, file := range []*File{k.own, k.registry.common} {
		if file != nil {
			all = append(all, file.Secrets...)
		}
	}
	var text Text
	for _, part := range Parse(template) {
		piece := Piece{Literal: part.Text}
		if part.Name != "" {
			i := slices.IndexFunc(all, func(s *Secret) bool { return s.Name == part.Name })
			switch {
			case i >= 0:
				piece.Secret = all[i]
			case k.InUse(), strings.TrimSpace(template) == part.Source(), k.masks(part.Name):
				return nil, k.unknownName(part.Source(), all)
			default:
				piece = Piece{Literal: part.Source(), unknown: true}
			}
		}
		text = append(text, piece)
	}
	return text, nil
}

// masks says whether some value is shown by this name.
func (k *Keyring) masks(name string) bool {
	for pair := range slices.Chunk(k.Masker.Pairs(), 2) {
		if pair[0] == name {
			return true
		}
	}
	return false
}

// AsSecret returns the refusal of a text in a secret field, or nil. There each {{NAME}} must name a secret.
func (k *Keyring) AsSecret(text Text) error {
	if i := slices.IndexFunc(text, func(p Piece) bool { return p.unknown }); i >= 0 {
		return k.unknownName(text[i].Literal, nil)
	}
	return nil
}

func (k *Keyring) unknownName(written string, all []*Secret) error {
	known := "the secrets file is empty"
	if !k.InUse() {
		known = "this client has no secrets file, so give --secrets FILE"
	}
	if len(all) > 0 {
		names := make([]string, len(all))
		for i, s := range all {
			names[i] = s.Name
		}
		known = "the secrets are " + strings.Join(names, ", ")
	}
	return event.Refuse("there is no secret %s; %s. To type it as it is, write %s", written, known, Escape(written))
}

// HasSecret says whether any piece is one.
func (t Text) HasSecret() bool {
	return slices.ContainsFunc(t, func(p Piece) bool { return p.Secret != nil })
}

// CheckOrigin refuses a document in which one of the text's secrets may not be typed.
func (t Text) CheckOrigin(origin string) error {
	for _, piece := range t {
		if piece.Secret == nil {
			continue
		}
		if err := piece.Secret.checkOrigin(origin); err != nil {
			return err
		}
	}
	return nil
}

// Reveal returns the text for a document with an origin and the values of the secrets
// in it, or refuses. A one-time code is masked from then on.
func (k *Keyring) Reveal(ctx context.Context, text Text, origin string) (revealed string, values []string, err error) {
	if err := text.CheckOrigin(origin); err != nil {
		return "", nil, err
	}
	var out strings.Builder
	for _, piece := range text {
		out.WriteString(piece.Literal)
		if piece.Secret == nil {
			continue
		}
		value, err := piece.Secret.reveal(ctx)
		if err != nil {
			return "", nil, err
		}
		k.Masker.Add(piece.Secret.Name, value)
		k.registry.Masker.Add(piece.Secret.Name, value)
		out.WriteString(value)
		values = append(values, value)
	}
	return out.String(), values, nil
}
