package secret

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joho/godotenv"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
)

const (
	hostsSuffix   = "_HOSTS"
	maxFileBytes  = 1 << 20
	maxSecrets    = 200
	maxValueChars = 8192
)

// File is the secrets of one file, in its order.
type File struct{ Secrets []*Secret }

// readFile reads a dotenv file. Its errors give the file and the line, and never a value.
func readFile(path string) (*File, error) {
	var data []byte
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a regular file")
	case info.Size() > maxFileBytes:
		err = fmt.Errorf("it is larger than the limit of %d MB", maxFileBytes>>20)
	default:
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("the secrets file %s cannot be read (%w); check --secrets", path, disk.Cause(err))
	}
	text, err := disk.Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	file, err := parseFile(text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	return file, nil
}

// assignment is one NAME=VALUE, and the line on which it starts.
type assignment struct {
	line        int
	name, value string
}

func (a assignment) fault(format string, args ...any) error {
	return fmt.Errorf("%d: %s", a.line, strings.TrimSpace(a.name+" "+fmt.Sprintf(format, args...)))
}

func parseFile(text string) (*File, error) {
	all, err := assignments(text)
	if err != nil {
		return nil, err
	}
	index := func(name string) int { return slices.IndexFunc(all, func(a assignment) bool { return a.name == name }) }
	file := &File{}
	for i, a := range all {
		owner, isHosts := strings.CutSuffix(a.name, hostsSuffix)
		hosts := index(a.name + hostsSuffix)
		switch first := index(a.name); {
		case first < i:
			return nil, a.fault("is given on line %d too; keep one", all[first].line)
		case isHosts && index(owner) < 0:
			return nil, a.fault("lists the hosts of %s, which the file does not have", owner)
		case isHosts:
			continue
		case hosts < 0:
			return nil, a.fault("has no hosts; add a line such as %s%s=example.com, or * for any host", a.name, hostsSuffix)
		}
		s, err := newSecret(a, all[hosts])
		if err != nil {
			return nil, err
		}
		file.Secrets = append(file.Secrets, s)
	}
	return file, nil
}

var hostPattern = regexp.MustCompile(`^(\*|\*\.[\w.-]+|[\w.-]+(:\d+)?|[\da-fA-F:]+|\[[\da-fA-F:]+\]:\d+)$`)

func newSecret(value, hosts assignment) (*Secret, error) {
	s := &Secret{Name: value.name, value: value.value}
	s.hosts = strings.FieldsFunc(hosts.value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(s.hosts) == 0 || slices.ContainsFunc(s.hosts, func(host string) bool { return !hostPattern.MatchString(host) }) {
		return nil, hosts.fault("takes hosts such as example.com, *.example.com or localhost:3000 between commas, or * for any")
	}
	if chars := utf8.RuneCountInString(strings.TrimSpace(s.value)); chars < core.MinMaskedChars || chars > maxValueChars {
		return nil, value.fault("must have from %d to %d characters, or it cannot be masked", core.MinMaskedChars, maxValueChars)
	}
	if strings.HasPrefix(strings.ToLower(s.value), "otpauth:") {
		var err error
		if s.key, err = parseKey(s.value); err != nil {
			return nil, value.fault("%v", err)
		}
	}
	return s, nil
}

var (
	// statement is a name and what follows it: to the end of the line, or of the line that closes its quotation.
	statement = regexp.MustCompile(`\A[ \t]*(?:export[ \t]+)?(` + namePattern + `)[ \t]*=([ \t]*(?:"[^"]*"|'[^']*')?.*)`)
	// Some readers of dotenv files take backticks for quotes, and editors curl straight ones.
	otherQuote  = regexp.MustCompile("\\A[ \\t]*[`‘’“”„]")
	afterQuoted = regexp.MustCompile(`\A\s*(#.*)?\z`)
	// A # that starts a word may as well be a part of the password.
	afterPlain   = regexp.MustCompile(`\A\s*(\s#(\s.*)?)?\z`)
	commentStart = regexp.MustCompile(`\s#`)
)

// assignments hands the library one statement at a time, since its errors have no line and quote the file.
func assignments(text string) (all []assignment, err error) {
	for line := 1; text != ""; line++ {
		first, rest, _ := strings.Cut(text, "\n")
		if trimmed := strings.TrimSpace(first); trimmed == "" || trimmed[0] == '#' {
			text = rest
			continue
		}
		found := statement.FindStringSubmatch(text)
		switch {
		case found == nil, strings.Trim(found[2], "= \t\r") == "" && !strings.Contains(found[1], "_"): // A key in base64 ends so, and its name would be quoted.
			return nil, assignment{line: line}.fault("the line is not NAME=VALUE, with a name of letters, digits and _")
		case len(all) == 2*maxSecrets:
			return nil, assignment{line: line}.fault("a file holds up to %d secrets", maxSecrets)
		}
		a := assignment{line: line, name: found[1]}
		if otherQuote.MatchString(found[2]) {
			return nil, a.fault("has a value that starts with a backtick or a curly quote, which may or may not be a part of it; put the value between single quotes")
		}
		var exact bool
		if a.value, exact = readValue(found[2]); !exact {
			return nil, a.fault(`has a value that can be read in more than one way, by a quote, a backslash or a #; put it between single quotes, or if it has one, between none`)
		}
		all = append(all, a)
		line += strings.Count(found[0], "\n")
		text = strings.TrimPrefix(text[len(found[0]):], "\n")
	}
	return all, nil
}

// readValue returns what the library reads, and whether that is exactly what was written.
func readValue(written string) (value string, exact bool) {
	// The library would expand $WORD, and take a last backslash in single quotes for an escape.
	const dollar, backslash = "\x00", "\x01"
	shielded := strings.ReplaceAll(written, "$", dollar)
	trimmed := strings.TrimLeft(written, " \t")
	if strings.HasPrefix(trimmed, "'") {
		shielded = strings.ReplaceAll(shielded, `\`, backslash)
	}
	values, err := godotenv.Unmarshal("V=" + shielded + "\n")
	if err != nil {
		return "", false
	}
	value = strings.NewReplacer(dollar, "$", backslash, `\`).Replace(values["V"])
	if strings.HasPrefix(trimmed, "'") || strings.HasPrefix(trimmed, `"`) {
		after, ok := strings.CutPrefix(trimmed, trimmed[:1]+value+trimmed[:1])
		return value, ok && afterQuoted.MatchString(after)
	}
	after, ok := strings.CutPrefix(trimmed, value)
	return value, ok && afterPlain.MatchString(after) && !commentStart.MatchString(strings.TrimSuffix(written, after))
}
