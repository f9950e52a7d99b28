package words

import (
	"slices"
	"strconv"
	"strings"
)

// Ticking says how surely the passing of time explains a change of a text.
type Ticking int

// The degrees.
const (
	// Set is a change of more than a time, or one that no clock makes.
	Set Ticking = iota
	// Ran is a change that a timer makes, given long enough.
	Ran
	// Ticked is one that it makes in a moment. So may a click, as from 30 to 31 seconds, or from 2 to 3 days ago.
	Ticked
	// Aged is an age that has grown by a few minutes at most, or the next seconds of a time of day.
	Aged
)

// TickingOf compares a text with an earlier one.
func TickingOf(was, is string) Ticking {
	const maxTickingBytes = 1000
	if len(is) > maxTickingBytes || !SameText(Plain(was), Plain(is)) {
		return Set
	}
	old, fresh := readings(tokenize(Plain(was))), readings(tokenize(Plain(is)))
	if len(old) != len(fresh) {
		return Ran
	}
	least := Aged
	for i := range old {
		least = min(least, old[i].to(fresh[i]))
	}
	return least
}

// SameButMilliseconds says whether two texts differ at most in figures of that unit.
func SameButMilliseconds(a, b string) bool {
	withoutFigures := func(text string) []string {
		parts := strings.Split(text, "ms")
		for i := range len(parts) - 1 {
			if parts[i+1] == "" || !IsWordByte(parts[i+1][0]) {
				parts[i] = strings.TrimRight(parts[i], "0123456789., ")
			}
		}
		return parts
	}
	return slices.Equal(withoutFigures(a), withoutFigures(b))
}

// reading is what one clock, age or countdown shows.
type reading struct {
	// value is in seconds, or for a clock in its last unit.
	value float64
	// fields counts the numbers of a clock.
	fields int
	isAge  bool
}

func (r reading) to(next reading) Ticking {
	const moment, fewMinutes = 3, 10 * 60
	step := next.value - r.value
	switch {
	case step == 0:
		return Aged
	case r.fields == 0 && next.fields == 0 && (r.isAge || next.isAge):
		if step > fewMinutes {
			return Ticked
		}
		if step > 0 {
			return Aged
		}
		return Set
	case r.fields == 3 && step > 0 && step <= moment:
		return Aged
	case max(step, -step) <= moment:
		return Ticked
	case r.fields == 2: // A time of day that has jumped was set.
		return Set
	}
	return Ran
}

// readings returns one for each run of ticking tokens.
func readings(tokens []token) (all []reading) {
	for start := 0; start < len(tokens); start++ {
		end := start
		for end < len(tokens) && tokens[end].kind == tick {
			end++
		}
		if end > start {
			all = append(all, readingOf(tokens[start:end]))
		}
		start = end
	}
	return all
}

func readingOf(run []token) (r reading) {
	count, hasUnit := 1.0, false
	for _, t := range run {
		number, err := strconv.ParseFloat(t.text, 64)
		switch length := secondsIn(t); {
		case isClock(t.text):
			for field := range strings.SplitSeq(t.text, ":") {
				number, _ = strconv.ParseFloat(field, 64)
				r.value, r.fields = 60*r.value+number, r.fields+1
			}
			return r
		case err == nil:
			count = number
		case length > 0:
			r.value, count, hasUnit = r.value+count*length, 1, true
		}
	}
	isCountdown := slices.ContainsFunc(run, func(t token) bool { return countdownBefore.has(t) || countdownAfter.has(t) })
	hasNumber := slices.ContainsFunc(run, func(t token) bool { return t.kind == tick && hasDigit(t.text) })
	r.isAge = slices.ContainsFunc(run, func(t token) bool { return ageBefore.has(t) || ageAfter.has(t) }) || !hasNumber && !isCountdown
	if !hasUnit && hasNumber {
		r.value = count
	}
	return r
}

// secondsIn returns the length of a unit of time, or zero.
func secondsIn(t token) float64 {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case seconds.has(t):
		return 1
	case minutes.has(t):
		return minute
	case hours.has(t):
		return hour
	case days.has(t), yesterday.has(t):
		return day
	case weeks.has(t):
		return 7 * day
	case monthsLong.has(t):
		return 30 * day
	case years.has(t):
		return 365 * day
	}
	return 0
}
