package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Digest is a Bloom filter of the ASCII words of some texts. A query can match
// only in texts whose digest holds its own, so a search can pass over the rest.
// The zero value holds no word.
type Digest [2]uint64

// AnyWords holds every digest.
var AnyWords = Digest{1<<64 - 1, 1<<64 - 1}

// DigestOf returns the digest of a text's words as they are written.
func DigestOf(text string) (d Digest) {
	d.addRuns(text)
	return d
}

// AddWords adds each run of ASCII letters and digits that the text has once it is folded. A raised
// or lowered part may join the word before it, which another text may hold, so it stands for any word.
func (d *Digest) AddWords(text string) {
	if hasOffTheLine(text) {
		*d = AnyWords
		return
	}
	d.addRuns(text)
}

func (d *Digest) addRuns(text string) {
	const lowerCase, prime = 'a' - 'A', 1099511628211
	if !isASCII(text) && strings.ContainsFunc(text, changesASCIIWords) {
		text = fold(text)
	}
	var hash uint64
	for i := range len(text) {
		if c := text[i]; IsWordByte(c) {
			hash = (hash ^ uint64(c|lowerCase)) * prime
		} else if hash != 0 {
			d.AddHash(hash)
			hash = 0
		}
	}
	if hash != 0 {
		d.AddHash(hash)
	}
}

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

// changesASCIIWords matches what folding drops, joins to the letter before it, or turns into ASCII letters.
func changesASCIIWords(r rune) bool {
	return r >= utf8.RuneSelf && (strings.ContainsRune("İıßẞ\u212a", r) || isFullWidth(r) || unicode.Is(unicode.Inherited, r) || isInvisible(r))
}

// IsWordByte says whether a byte is an ASCII letter or digit.
func IsWordByte(c byte) bool { return c-'0' < 10 || c|('a'-'A')-'a' < 26 }

// AddHash adds something other than a word, by its hash.
func (d *Digest) AddHash(hash uint64) {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>29) * goldenRatio
	d[0] |= 1<<(hash>>58) | 1<<(hash>>52&63)
	d[1] |= 1<<(hash>>46&63) | 1<<(hash>>40&63)
}

// Add adds all that another digest holds.
func (d *Digest) Add(other Digest) {
	d[0] |= other[0]
	d[1] |= other[1]
}

// Holds is false only if something in the other digest was never added to this one.
func (d *Digest) Holds(other Digest) bool { return other[0]&^d[0]|other[1]&^d[1] == 0 }
