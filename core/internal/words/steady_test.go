package words

import (
	"strings"
	"testing"
)

func TestRuns(t *testing.T) {
	const page = "Order 12, order #31, INV-204, Issues 3, Inbox (4), May 5, Served at 1798217832000, Size 3 KiB, 9fceb02, 2026-12-25"
	known := Known{Typed: []string{"Release  2027", "3", "2027-01-15", "build-481516"}, Before: func(name string) bool { return strings.Contains(page, name) }}
	for text, want := range map[string]string{
		"Saved.":                             "Saved.",
		"Buy now":                            "Buy now",
		"The issue is now closed":            "The issue is now closed",
		"Now playing":                        "Now playing",
		"You may march on Sunday":            "You may march on Sunday",
		"Total: $12.50":                      "Total: $12.50",
		"user1 set up 2FA for v1.2.3":        "user1 set up 2FA for v1.2.3",
		"JavaScript on iPhone, getElementBy": "JavaScript on iPhone, getElementBy",
		"Hello {{USER_2024}}":                "Hello {{USER_2024}}",
		"Order 12 was refunded":              "Order 12 was refunded",
		"See order #31 and INV-204":          "See order #31 and INV-204",
		"release 2027 is due 2027-01-15":     "release 2027 is due 2027-01-15",
		"Quantity: 3":                        "Quantity: 3",
		"Made build-481516":                  "Made build-481516",

		"":                                   "",
		"now":                                "",
		"Order 13 was placed":                "Order|was placed",
		"INV-205 sent":                       "sent",
		"Fix the door #12":                   "Fix the door",
		"ana commented now":                  "ana commented",
		"#7 opened now by ana":               "opened|by ana",
		"Saved 3 minutes ago by Ben":         "Saved|by Ben",
		"Saved a few seconds ago":            "Saved",
		"Gespeichert vor 2 Minuten":          "Gespeichert",
		"3 分钟前已保存":                           "已保存",
		"Updated yesterday":                  "Updated",
		"Saved at 9:41 PM.":                  "Saved at",
		"Due Fri, Dec 25, 2026 - soon":       "Due|soon",
		"On 25 December at 10:00 UTC":        "On|at",
		"From May 5":                         "From",
		"On 2026-12-25":                      "On",
		"Took 1m30s in all":                  "Took|in all",
		"Page: 12ms":                         "Page",
		"Size 3 KiB":                         "Size 3 KiB",
		"notes.txt 1.4 KiB":                  "notes.txt",
		"45% done":                           "done",
		"Issues 4":                           "Issues",
		"Inbox (4)":                          "Inbox",
		"2 items in the basket":              "items in the basket",
		"the 4th try":                        "the|try",
		"Served at 1798217832000":            "Served at",
		"Commit 9fceb02 pushed":              "Commit|pushed",
		"Key xKfPqRtzWb made":                "Key|made",
		"Id 550e8400-e29b-41d4-a716-4466554": "Id",
	} {
		if got := strings.Join(known.Runs(text), "|"); got != want {
			t.Errorf("Runs(%q) = %q, want %q", text, got, want)
		}
		if got := known.Is(text); got != (text == want) {
			t.Errorf("Is(%q) = %v", text, got)
		}
	}
}

func TestNumberedNames(t *testing.T) {
	onPage := Known{Before: func(string) bool { return true }}
	for text, want := range map[string]string{"Order 12": "Order 12", "Issues 3": "Issues", "1 of 12": "of", "Size 3 KiB": "Size", "Id 123456789": "Id", "Colour #c320f6": "Colour"} {
		if got := onPage.Longest(text); got != want {
			t.Errorf("Longest(%q) = %q, want %q", text, got, want)
		}
	}
	if got := (Known{}).Longest("Order 12 was refunded"); got != "was refunded" {
		t.Errorf("with nothing known, Longest = %q", got)
	}
}

func TestPath(t *testing.T) {
	known := Known{Typed: []string{"plan-2027"}}
	for address, want := range map[string]string{
		"http://127.0.0.1:3000/":                 "",
		"http://127.0.0.1:3000/12":               "",
		"about:blank":                            "",
		"https://a.example/orders?page=2#top":    "/orders",
		"https://a.example/ana/shop/issues/12":   "/ana/shop/issues/",
		"https://a.example/u/81/settings/emails": "/settings/emails",
		"https://a.example/commit/9fceb02d":      "/commit/",
		"https://a.example/ana/plan-2027":        "/ana/plan-2027",
		"https://a.example/ana/plan-2028":        "/ana/",
		"https://a.example/app#/active?x=1":      "#/active",
	} {
		if got := known.Path(address); got != want {
			t.Errorf("Path(%q) = %q, want %q", address, got, want)
		}
	}
}
