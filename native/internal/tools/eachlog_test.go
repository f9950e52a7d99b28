package tools

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func TestTheRowThatWasAnsweredOtherwiseStandsOut(t *testing.T) {
	var log rowLog
	for i, name := range []string{"Ana Reed", "Ben", "Taken", "Cy", "a"} {
		said := event.Message{Text: fmt.Sprintf("Saved %s as no. %d", name, i)}
		if name == "Taken" {
			said.Text = "Taken was not saved"
		}
		log.addNotice(i+1, []string{name, "not yet"}, said, said.Line())
	}
	require.Equal(t, []string{`message: "Saved Ana Reed as no. 0" (alike in rows 1-2, 4-5)`, `message: "Taken was not saved" (row 3)`}, event.Lines(log.events()))
}

func TestTheLogOfManyRowsIsBounded(t *testing.T) {
	var log rowLog
	for row := 1; row <= 10_000; row++ {
		said := event.Message{Text: strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprint(row))}
		log.addNotice(row, nil, said, said.Line())
		log.addOutput(row, strings.Repeat("é", 1000))
		log.addFailure(event.RowFailed{Number: row, Cause: "no"})
	}
	text := strings.Join(event.Lines(log.events()), "\n")
	require.Less(t, len(text), 10_000)
	require.Len(t, log.kinds, maxNoticeKinds)
	for _, told := range []string{"failed: row 19 ", "failed: row 10000 ", "the causes of rows 20-9999", "notices of rows 9-10000", "the outputs of rows 9-10000"} {
		require.Contains(t, text, told)
	}
}

func TestARunIsToldUntilAReplyArrives(t *testing.T) {
	var reports eachReports
	call := func(delivery protocol.Delivery) []string {
		r := &reply{}
		reports.tell(r)
		for _, effect := range r.effects {
			effect(delivery)
		}
		return event.Lines(r.notices)
	}
	reports.add(&verb.Each{Source: "a.csv"}, event.EachRan{First: 1, Last: 9, Reached: 4}, nil)
	require.Empty(t, call(protocol.Lost), "the run's own reply tells of it")
	require.True(t, reports.wouldRepeat(&verb.Each{Source: "a.csv", From: 4}))
	require.False(t, reports.wouldRepeat(&verb.Each{Source: "a.csv", From: 5}))
	require.False(t, reports.wouldRepeat(&verb.Each{Source: "b.csv"}))
	require.Len(t, call(protocol.Unknown), 1)
	require.Contains(t, call(protocol.Received)[0], "done: rows 1-4; not run: rows 5-9. Go on with --from 5")
	require.Empty(t, call(protocol.Received))
	require.False(t, reports.wouldRepeat(&verb.Each{Source: "a.csv"}))
}
