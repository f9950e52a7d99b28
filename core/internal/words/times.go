package words

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The words of clocks, ages and countdowns in common languages. A time in
// another language reads as a number or a name, which errs towards refusing.
var (
	seconds = newWordSet(`s ms sec secs second seconds sek sekunde sekunden seconde secondes seg segundo segundos
		secondo secondi seconden sekund sekundy sekunder с сек секунду секунды секунд 秒 초`)
	minutes = newWordSet(`m min mins minute minutes moment moments minuten minuto minutos minuti minuut minut minuty minuter
		мин минуту минуты минут 分 분`)
	hours = newWordSet(`h hr hrs hour hours std stunde stunden heure heures hora horas ora ore uur godz ч час часа часов 时 時 시`)
	// These are written beside a unit, as in 分钟 and 小时.
	unitSyllables = newWordSet(`钟 鐘 小 間 간`)
	days          = newWordSet(`d day days tag tagen jour jours día días dia dias giorno giorni dag dagen dni день дня дней 天 日 일`)
	weeks         = newWordSet(`w week weeks woche wochen semaine semaines semana semanas 周 週`)
	monthsLong    = newWordSet(`mo month months monat monaten mois mes meses 月`)
	years         = newWordSet(`y yr year years jahr jahren ans año años 年`)
	vagueCounts   = newWordSet(`a an one few several couple of about around over almost less than under half and
		ein einer einem paar wenigen etwa un une quelques environ una unos unas um uma alguns pochi een несколько 几 数`)
	ageBefore       = newWordSet(`vor hace há depuis`)
	ageAfter        = newWordSet(`ago fa atrás geleden temu sedan назад 前 전`)
	countdownBefore = newWordSet(`in dans en em tra fra za om через noch`)
	countdownAfter  = newWordSet(`left remaining elapsed restantes verbleibend 后 後 후`)
	waitingVerbs    = newWordSet(`resend retry skip wait`)
	dayHalves       = newWordSet(`am pm a.m p.m`)
	today           = newWordSet(`today heute hoy hoje oggi vandaag soeben сегодня`)
	yesterday       = newWordSet(`yesterday gestern hier ayer ontem ieri gisteren вчера`)
	agesInTwoWords  = []string{
		"just now", "last week", "last month", "last year", "gerade eben", "ahora mismo", "justo ahora", "agora mesmo",
		"только что", "刚 刚", "今 天", "昨 天", "今 日", "昨 日", "방 금", "어 제",
	}
)

// The words of dates.
var (
	months = newWordSet(`jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august
		september october november december januar februar märz mai juni juli oktober dezember okt dez janvier février mars avril
		juin juillet août septembre octobre novembre décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre
		noviembre diciembre 年 月 日 년 월 일`)
	weekdays = newWordSet(`mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday saturday sunday
		montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche
		lunes martes miércoles jueves viernes sábado domingo`)
	zones = newWordSet(`utc gmt cet cest est edt pst pdt`)
)

// isUnitOfTime does not take the sizes S and M for units.
func isUnitOfTime(t token) bool {
	if len(t.text) == 1 && t.text != strings.ToLower(t.text) {
		return false
	}
	return seconds.has(t) || minutes.has(t) || hours.has(t) || unitSyllables.has(t) || isDayOrLonger(t)
}

func isDayOrLonger(t token) bool {
	return days.has(t) || weeks.has(t) || monthsLong.has(t) || years.has(t)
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
		case dayHalves.has(t) && isClock(before.text), today.has(t), yesterday.has(t),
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
	short := !slices.ContainsFunc(span, isDayOrLonger)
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
