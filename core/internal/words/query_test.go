package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestName(t *testing.T) {
	for want, pairs := range map[Rank][][2]string{
		Same: {
			{"sign  in", "Sign In"}, {"Ana's", "Ana’s"}, {"ana/bakery", "ana / bakery"}, {"*", "*"}, {"Save as...", "Save as…"},
			{"José", "Jose\u0301"}, {"Locked by Ana", "Locked by \u2068Ana\u2069"}, {"Donaudampfer", "Donau\u00addampfer"},
			{"Basil", "Ba\x1fsil\x1f"}, {"-150", "−150"}, {"istanbul", "İstanbul"}, {"C++", "c++"}, {"Schließen", "SCHLIESSEN"}, {"Save", "Ｓａｖｅ"},
			{"Order 12", "Order #12"}, {"Order #12", "Order 12"},
		},
		Closed: {{"Email", "Email *"}, {"Email:", "Email"}, {"Save as", "Save as…"}, {"名前", "名前："}, {"It was saved", "It was saved."}},
		Decorated: {
			{"Inbox", "Inbox 19"}, {"Inbox", "Inbox 99+"}, {"Stars", "Stars 1.2k"}, {"Invoices", "📄 Invoices (13)"}, {"Add line", "+ Add line"},
			{"Next", "Next →"}, {"Back", "‹ Back"}, {"Save as", "Save as… Ctrl+Shift+S"}, {"Search", "Search ⌘K"}, {"Close", "Close Esc"},
			{"Pay", "Pay $12.00"}, {"Pay", "Pay 12,00 €"}, {"Pay", "Pay USD 12"}, {"Download", "Download 12.5 MB"}, {"Resend", "Resend in 28s"},
			{"Saved", "Saved 3 minutes ago"}, {"Standup", "10:30 Standup"}, {"Due", "Due Jul 4, 2031"}, {"Due", "Due 2031-07-04"},
			{"Name", "Name (optional)"}, {"Login", "[beta] Login"}, {"Order 12", "Order 12 ($5.00)"}, {"12", "#12"}, {"Sure", "Sure?"},
			{"Inbox", "Inbox, 3 unread"}, {"受信", "受信 3件"}, {"Search", "Search Ctrl K"}, {"Pay", "Pay US$12"}, {"Pay", "Pay 12.50"},
		},
		Part: {
			{"HOSTING-MO", "HOSTING-MO - Cloud hosting - Monthly"}, {"Cloud hosting", "HOSTING-MO - Cloud hosting - Monthly"},
			{"Antiemetic", "\nOndansetron\n\nAntiemetic\n"}, {"Drafts", "\tDrafts\t\tnew\t"}, {"Ana", "Ana · Owner"}, {"Rye", "Rye (2) — sold"},
		},
		Leading: {
			{"Save", "Save as…"}, {"Delete", "Delete account"}, {"Add", "+ Add item"}, {"Delete", "Delete \vaccount\v"}, {"Large", "Large Tall"},
			{"Order", "Order 12"}, {"Issue", "Issue #12"}, {"Report", "Report 2024"}, {"Key", "Key 48151623"}, {"555", "555 1234"}, {"Jul", "Jul 4"},
			{"10", "10 - 20"}, {"Publish", "Publish: Immediately"}, {"Night", "Night shift"}, {"Ana", "Ana's list"}, {"Save", "Save (draft"},
			{"Plan", "Plan B"}, {"Python", "Python 3.9"}, {"{{ORDER}}", "{{ORDER}} Paid"}, {"Copy", "Copy Ctrl+C to all"},
		},
		Within: {
			{"Save", "Don’t save"}, {"Paid", "Not paid"}, {"Large", "Extra Large"}, {"5", "< 5"}, {"保存", "下書きを保存する"}, {"Issues", "3 Issues"},
			{"draft", "Save (draft)"}, {"paid", "(Not) paid"}, {"Paid", "≠ Paid"}, {"save", "Don't\nsave"}, {"article", "L'article"}, {">", ">>"}, {"{{ORDER}}", "Paid, {{USER}} {{ORDER}}."},
		},
		None: {
			{"Save", "Autosave"}, {"Save", "Saved"}, {"Order 12", "Order 120"}, {"12", "12.50"}, {"50", "12.50"}, {"200", "1,200"}, {"12", "-12"},
			{"$5", "-$5"}, {"12", "A-12"}, {"ana@x.test", "jo.ana@x.test"}, {"report", "report.v2.pdf"}, {"v1.1", "v1.1.2"}, {"12", "1 2"}, {"10", "10:30"},
			{"caf", "café"}, {"Jose", "Jose\u0301"}, {"Don", "Don't"}, {"C", "C++"}, {"C", "C#"}, {"A", "A-"}, {"Disney", "Disney+"}, {"10", "10+"}, {"env", ".env"}, {"5", "–5"}, {"#12", "12"}, {"", "Save"},
			{"{{ORDER}}", "{{ORDER}}0 Paid"}, {"{{ORDER}}", "{{ORDER}}.5"}, {"{{USER}}", "di{{USER}}"},
		},
	} {
		for _, pair := range pairs {
			assert.Equal(t, want, NewQuery(pair[0]).Name(Passage(pair[1])), "%q in %q", pair[0], pair[1])
		}
	}
}

func TestText(t *testing.T) {
	for _, c := range []struct {
		query, text       string
		inCell, inAnyCell bool
	}{
		{"saved", "Your changes were saved", true, true},
		{"saved", "Your changes were not saved", false, false},
		{"saved", "It hasn’t yet been saved", false, false},
		{"saved", "Not saved, and then saved", true, true},
		{"not saved", "It was not saved", true, true},
		{"gespeichert", "Nicht gespeichert", false, false},
		{"paid", `Not "paid"`, false, false},
		{"保存", "没有保存", false, false},
		{"1042", "Invoice no 1042", true, true},
		{"Paid", "No\nPaid", true, true},
		{"Order 12", "Back order\t12", false, false},
		{"Order 12", "Back order\n12", false, false},
		{"Order 12", "Order\t12", true, true},
		{"Order 12", "Back order \v12\v", true, true},
		{"Ana Oat", "Ana\nOat", false, true},
	} {
		q := NewQuery(c.query)
		assert.Equal(t, c.inCell, q.Text(Passage(c.text), false) != None, "%q in %q", c.query, c.text)
		assert.Equal(t, c.inAnyCell, q.Text(Passage(c.text), true) != None, "%q across %q", c.query, c.text)
	}
}

func TestHasSiblingIn(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Order 12", "Paid, Order #130"}: true, {"INV-0041", "INV-0042 Ana"}: true, {"#12", "see #13"}: true,
		{"Order 12", "Order 12 Paid"}: false, {"Order 12", "Room 13"}: false, {"12", "13"}: false, {"Ana", "Ben"}: false,
	} {
		assert.Equal(t, want, NewQuery(pair[0]).HasSiblingIn(pair[1]), pair)
	}
}

func TestBest(t *testing.T) {
	indexes, rank := Best("new", []string{"Brand new", "New York", "Newark", "New Delhi"})
	require.Equal(t, []int{1, 3}, indexes)
	require.Equal(t, Leading, rank)
	indexes, _ = Best("Ana", []string{"Ana (2)", "Ana", "Ana - Owner"})
	require.Equal(t, []int{1}, indexes)
}

func FuzzWords(f *testing.F) {
	f.Add("Pay $\x1f1,200.00\x1f in 1m30s\n#INV-7 il y a 3分钟前 9:59pm", "in (")
	f.Add("-$5 {{A}}' C++ e\u0301\t(x", "{{A}}")
	f.Fuzz(func(t *testing.T, a, b string) {
		require.True(t, SameText(Passage(a), Passage(a+"\n")))
		SameRecord(ReadRecord(Passage(a)), ReadRecord(Passage(b)), []Record{ReadRecord(Passage(a))})
		Excerpts(Passage(a), Passage(b), 60)
		TickingOf(a, b)
		NewQuery(b).Text(Passage(a), true)
		Known{Typed: []string{b}}.Runs(strings.ToValidUTF8(a, ""))
		if q := NewQuery(a); !q.IsEmpty() {
			require.Equal(t, Same, q.Name(Plain(a)))
		}
	})
}
