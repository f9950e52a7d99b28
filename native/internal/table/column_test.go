package table

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func columnOf(header, cells string) (Column, []string) {
	list := &Table{Headers: []string{header}}
	for cell := range strings.SplitSeq(cells, "|") {
		list.Rows = append(list.Rows, []string{cell})
	}
	return list.Columns()[0], strings.Split(cells, "|")
}

func TestNumericColumns(t *testing.T) {
	for cells, want := range map[string]string{
		"$6,060.00|$0.50|-$3|$-4|($12.00)|$ (1.50)|0": "6060 0.5 -3 -4 -12 -1.5 0",
		"1.234,50 €|10,25\u00a0€|€ 3|-2,- €":          "1234.5 10.25 3 -2",
		"(12.00)|30.50|−5|+7|.5|12.00-|-0":            "-12 30.5 -5 7 0.5 -12 0",
		"12 %|3.5%|%4":                                "12 3.5 4",
		"1 234,5|12\u202f000|7":                       "1234.5 12000 7",
		"1'200|1’200.50":                              "1200 1200.5",
		"1,20,000|12,34,56,789.50|1,200":              "120000 123456789.5 1200",
		"CHF 12.–|CHF 1'200.50|CHF 3.--":              "12 1200.5 3",
		"3 kg|4.5kg":                                  "3 4.5",
		"3 Stück|14 Stück":                            "3 14",
		"R$ 1.200,00|R$ 5,00":                         "1200 5",
		"Rs.5|Rs. 1,200":                              "5 1200",
		"$5.00 USD|$7 USD":                            "5 7",
		"$5/mo|$7.50/mo":                              "5 7.5",
		"5||—|N/A| - ":                                "5 null null null null",
		"١٢٣٫٥|\u200f１２":                              "123.5 12",
		"1001|999999999999999|5551234567":             "1001 999999999999999 5551234567",
		"0.30000000000000004|1":                       "0.30000000000000004 1",
		"123 456 789|12 000":                          "123456789 12000",
		// Another cell or the currency settles what one cell leaves open.
		"1,200|3,5":          "1.2 3.5",
		"1,200|0,750":        "1.2 0.75",
		"1,200|3.5":          "1200 3.5",
		"1.200|1.200.000":    "1200 1200000",
		"1.200|1234.567":     "1.2 1234.567",
		"$1,200|$3,456":      "1200 3456",
		"1,200円|3,456円":      "1200 3456",
		"Rp 1.200|Rp 15.000": "1200 15000",
	} {
		column, each := columnOf("x", cells)
		if !assert.True(t, column.Numeric, "%s: %+v", cells, column.Obstacle) {
			continue
		}
		var values []string
		for _, cell := range each {
			if value, ok := Number(cell, column.Mark); ok {
				values = append(values, strconv.FormatFloat(value, 'f', -1, 64))
			} else {
				values = append(values, "null")
			}
		}
		assert.Equal(t, want, strings.Join(values, " "), cells)
	}
}

func TestColumnsThatStayText(t *testing.T) {
	for cells, want := range map[string]Obstacle{
		"1,200|3,400":             {TwoWays, "1,200", ""},
		"1.200|3.400":             {TwoWays, "1.200", ""},
		"2 kg|1.250 kg":           {TwoWays, "1.250 kg", ""},
		"1,859 €|1,799 €":         {TwoWays, "1,859 €", ""},
		"$3.459|$3.519":           {TwoWays, "$3.459", ""},
		"950|1,200":               {TwoWays, "1,200", ""},
		"950 kg|1.250 kg":         {TwoWays, "1.250 kg", ""},
		"1.5|2,5":                 {TwoMarks, "1.5", "2,5"},
		"$5|€5":                   {TwoUnits, "$5", "€5"},
		"$5|7":                    {TwoUnits, "$5", "7"},
		"900 KB|1.2 MB":           {TwoUnits, "900 KB", "1.2 MB"},
		"120|007":                 {LeadingZero, "007", ""},
		"1|1234567890123456":      {TooManyDigits, "1234567890123456", ""},
		"1.123456789012345678":    {TooManyDigits, "1.123456789012345678", ""},
		"+4930123456":             {Identifier, "+4930123456", ""},
		"612 345 678|699 000 111": {Identifier, "612 345 678", ""},
		"192.168.100.200":         {Identifier, "192.168.100.200", ""},
		"5|Free":                  {NoNumber, "Free", ""},
		"|—":                      {},
	} {
		column, _ := columnOf("x", cells)
		assert.Equal(t, Column{Name: "x", Obstacle: want}, column, cells)
	}
	for _, cell := range []string{
		"#1001", "INV-1001", "INV 1001", "USD-12", "Room 12", "12A", "12H", "1st", "1.2K", "$5m", "3 million", "1.2万", "3 pm", "1e5", "1/2", "5-7", "12-", "--5", "<5", "5+",
		"1.2.3", "1,23,4", "12 34", "1\n200", "(555) 123", "555-1234", "10:30", "2031-03-04", "12 Main Street", "-(5)",
	} {
		column, _ := columnOf("x", cell)
		assert.Equal(t, Obstacle{Kind: NoNumber, Cell: cell}, column.Obstacle)
	}
	version, _ := columnOf("App version", "1.9|1.10")
	assert.Equal(t, Identifier, version.Obstacle.Kind)
}

func TestWhatANumericColumnIs(t *testing.T) {
	for cells, want := range map[string]Column{
		"1|1,200,000":   {Mark: '.', Whole: true},
		"$1|$2":         {Mark: '.', Unit: "$"},
		"1,5|2":         {Mark: ','},
		"950|1.200.000": {Mark: ',', Whole: true},
	} {
		want.Name, want.Numeric = "x", true
		column, _ := columnOf("x", cells)
		assert.Equal(t, want, column, cells)
	}
}
