package refs

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The words of clocks, ages and countdowns in common languages. A time in
// another language reads as a number or a name, which errs towards refusing.
var (
	seconds = newWordSet(`s ms sec secs second seconds sek sekunde sekunden seconde secondes seg segundo segundos
		secondo secondi seconden sekund sekundy sekunder с сек секунду секунды секунд 秒 초`)
	hoursAndMinutes = newWordSet(`m h min mins minute minutes hr hrs hour hours moment moments minuten std stunde stunden
		heure heures minuto minutos minuti hora horas ora ore minuut uur minut minuty minuter godz
		мин минуту минуты минут ч час часа часов 分 钟 鐘 小 时 時 間 분 시 간`)
	daysAndLonger = newWordSet(`d w y mo yr day days week weeks month months year years tag tagen woche wochen monat monaten
		jahr jahren jour jours semaine semaines mois ans día días dia dias semana semanas mes meses año años
		giorno giorni dag dagen dni день дня дней 天 日 周 週 月 年 일`)
	vagueCounts = newWordSet(`a an one few several couple of about around over almost less than under half and
		ein einer einem paar wenigen etwa un une quelques environ una unos unas um uma alguns pochi een несколько 几 数`)
	ageBefore       = newWordSet(`vor hace há depuis`)
	ageAfter        = newWordSet(`ago fa atrás geleden temu sedan назад 前 전`)
	countdownBefore = newWordSet(`in dans en em tra fra za om через noch`)
	countdownAfter  = newWordSet(`left remaining elapsed restantes verbleibend 后 後 후`)
	waitingVerbs    = newWordSet(`resend retry skip wait`)
	dayHalves       = newWordSet(`am pm a.m p.m`)
	agesInOneWord   = newWordSet(`today yesterday heute gestern hier hoy ayer hoje ontem oggi ieri vandaag gisteren
		soeben сегодня вчера`)
	agesInTwoWords = []string{
		"just now", "last week", "last month", "last year", "gerade eben", "ahora mismo", "justo ahora", "agora mesmo",
		"только что", "刚 刚", "今 天", "昨 天", "今 日", "昨 日", "방 금", "어 제",
	}
)

// isUnitOfTime does not take the sizes S and M for units.
func isUnitOfTime(t token) bool {
	if len(t.text) == 1 && t.text != strings.ToLower(t.text) {
		return false
	}
	return seconds.has(t) || hoursAndMinutes.has(t) || daysAndLonger.has(t)
}

// isClock matches 9:59, 12:05:59 and 0:03.25.
func isClock(s string) bool {
	s, fraction, hasFraction := strings.Cut(s, ".")
	parts := strings.Split(s, ":")
	for i, part := range parts {
		if !isInteger(part) || len(part) > 3 || i > 0 && len(part) != 2 {
			return false
		}
	}
	return len(parts) > 1 && len(parts) < 4 && (!hasFraction || isInteger(fraction))
}

// markTimes gives the kinds tick and duration to the tokens that tell a time.
func markTimes(tokens []token) {
	for i := 0; i < len(tokens); i++ {
		t, before, after := tokens[i], near(tokens, i, i-1), near(tokens, i, i+1)
		switch {
		case dayHalves.has(t) && isClock(before.text), agesInOneWord.has(t),
			strings.EqualFold(t.text, "now") && before.text == "" && after.text == "":
			setKind(tokens[i:i+1], tick)
		case t.kind == word && slices.Contains(agesInTwoWords, strings.ToLower(t.text+" "+after.text)):
			setKind(tokens[i:i+2], tick)
		case countdownBefore.has(t) && isClock(after.text):
			setKind(tokens[i:i+1], tick)
		case t.kind == tick:
		case durationEnd(tokens, i) > i:
			end := durationEnd(tokens, i)
			markDuration(tokens, i, end)
			i = end - 1
		case !isInteger(t.text) || after.kind != mark || isMoney(tokens, i) || after.text == "%":
		case countdownBefore.has(before):
			setKind(tokens[i-1:i+1], tick)
		case before.text == "(" && after.text == ")" && (waitingVerbs.has(near(tokens, i, i-2)) || waitingVerbs.has(near(tokens, i, i-3))):
			setKind(tokens[i:i+1], tick)
		}
	}
}

// durationEnd returns the end of a length of time that starts at a token, such
// as "1m 30s" or "a few seconds". Where there is none it returns start.
func durationEnd(tokens []token, start int) int {
	const maxTokens = 12
	end := start
	for i := start; i < start+maxTokens; i++ {
		t := near(tokens, start, i)
		switch {
		case isUnitOfTime(t) && (i > start || utf8.RuneCountInString(t.text) > 2):
			end = i + 1
		case t.kind == number && isUnitOfTime(near(tokens, start, i+1)) && !isMoney(tokens, i):
		case !vagueCounts.has(t):
			return end
		}
	}
	return end
}

// markDuration tells an age or a countdown from an amount such as "12 months".
func markDuration(tokens []token, start, end int) {
	span := tokens[start:end]
	before, after := near(tokens, start, start-1), near(tokens, start, end)
	short := !slices.ContainsFunc(span, daysAndLonger.has)
	counted := slices.ContainsFunc(span, func(t token) bool { return t.kind == number })
	switch {
	case ageAfter.has(after), short && countdownAfter.has(after):
		setKind(tokens[start:end+1], tick)
	case ageBefore.has(before), short && countdownBefore.has(before):
		setKind(tokens[start-1:end], tick)
	case before.text == "y" && span[0].text == "a", counted && slices.ContainsFunc(span, seconds.has):
		setKind(span, tick) // "il y a une minute", or seconds
	case counted:
		setKind(span, duration)
	}
}

func setKind(tokens []token, kind tokenKind) {
	for i := range tokens {
		tokens[i].kind = kind
	}
}

// withoutTicks is a text less its clocks, ages and countdowns.
func withoutTicks(tokens []token) string {
	return join(tokens, func(i int) bool { return tokens[i].kind != tick && tokens[i].text != "(" && tokens[i].text != ")" })
}

func hasTicks(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == tick })
}

// rescheduled says whether a time has changed as no running clock does: from
// one quarter of an hour to another, or a bare countdown upwards.
func rescheduled(was, is []token) bool {
	settings := func(tokens []token) (list []string) {
		for i, t := range tokens {
			if t.kind == tick && (isClock(t.text) || isInteger(t.text) && near(tokens, i, i+1).kind != tick) {
				list = append(list, t.text)
			}
		}
		return list
	}
	onQuarter := func(s string) bool {
		_, minutes, _ := strings.Cut(s, ":")
		return minutes == "00" || minutes == "15" || minutes == "30" || minutes == "45"
	}
	old, fresh := settings(was), settings(is)
	for i := range min(len(old), len(fresh)) {
		a, b := old[i], fresh[i]
		rose := isInteger(a) && isInteger(b) && (len(b) > len(a) || len(b) == len(a) && b > a)
		if rose || a != b && onQuarter(a) && onQuarter(b) {
			return true
		}
	}
	return false
}

// sameText says whether two passages differ only in what ticks.
func sameText(was, is passage) bool {
	if was == is {
		return true
	}
	old, fresh := tokenize(was), tokenize(is)
	return withoutTicks(old) == withoutTicks(fresh) && !rescheduled(old, fresh)
}

// OnlyTicked says whether a text differs from an earlier one only as the passing
// of a moment makes it. A time of day that has jumped was set.
func OnlyTicked(was, is string) bool {
	const maxTickingBytes = 1000
	if len(is) > maxTickingBytes || !sameText(passageOf(was), passageOf(is)) {
		return false
	}
	clocks := func(text string) (minutes []int) {
		for _, t := range tokenize(passageOf(text)) {
			if high, low, _ := strings.Cut(t.text, ":"); isClock(t.text) && isInteger(low) {
				h, _ := strconv.Atoi(high)
				l, _ := strconv.Atoi(low)
				minutes = append(minutes, 60*h+l)
			}
		}
		return minutes
	}
	return slices.EqualFunc(clocks(was), clocks(is), func(a, b int) bool { return max(a-b, b-a) <= 3 })
}
