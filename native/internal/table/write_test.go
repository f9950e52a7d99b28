package table

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFormatOf(t *testing.T) {
	for path, want := range map[string]Format{"a.csv": CSV, "b/A.JSON": JSON, "a.xlsx": 0, "csv": 0} {
		format, err := FormatOf(path)
		assert.Equal(t, want, format, path)
		assert.Equal(t, want == 0, err != nil, path)
	}
}

func TestGuard(t *testing.T) {
	for _, cell := range []string{"=1+1", "@SUM(A1)", "+A1", "-A1*2", "-1+2", " =1", "\t=1", "＝1", "'=1", "''@a", "+4930123456", "-USD5", "- item", "-2+cmd|' /C calc'!A0"} {
		assert.Equal(t, "'"+cell, guard(cell))
		assert.Equal(t, cell, unguard(guard(cell)))
	}
	for _, cell := range []string{"", "a=b", "-10.50", "-$1,200.50", "-1.234,50 €", "+5 %", "-", "--", "'t Hooft", "'", "'-5", "007", "-١٢"} {
		assert.Equal(t, cell, guard(cell))
		assert.Equal(t, cell, unguard(cell))
	}
}

func TestEncode(t *testing.T) {
	list := &Table{Headers: []string{"Name", "", "Name", "=x"}, Rows: [][]string{{`a, "b"`, "two\nlines", "<é>", "-5"}, {"", "=1", "007", " x"}}}
	assert.Equal(t, "\ufeffName,,Name,'=x\r\n\"a, \"\"b\"\"\",\"two\nlines\",<é>,-5\r\n,'=1,007,\" x\"\r\n", string(list.Encode(CSV)))
	assert.Equal(t, `[
{"Name":"a, \"b\"","Column 2":"two\nlines","Name 2":"<é>","=x":"-5"},
{"Name":"","Column 2":"=1","Name 2":"007","=x":" x"}
]
`, string(list.Encode(JSON)))

	answer := &Table{Headers: []string{"n"}, Rows: [][]string{{"1.5"}, {""}, {"7"}}, Types: []ValueType{NumberValue, NullValue, NumberValue}}
	masked := answer.Map(func(cell string) string { return strings.ReplaceAll(cell, "7", "{{PIN}}") })
	assert.JSONEq(t, `[{"n":1.5},{"n":null},{"n":"{{PIN}}"}]`, string(masked.Encode(JSON)))
	assert.JSONEq(t, `[{"n":1.5},{"n":null},{"n":7}]`, string(answer.Encode(JSON)))
	assert.Equal(t, "\ufeffn\r\n1.5\r\n\"\"\r\n7\r\n", string(answer.Encode(CSV)))
	assert.JSONEq(t, "[]", string(new(Table).Encode(JSON)))
}

func TestAFileReadsBackAsItWasWritten(t *testing.T) {
	pieces := []string{"", "a", "Zoë", "名", " ", "\t", "\n", ",", ";", "|", `"`, "'", "=", "@", "+", "-", "1", "0", ".", "\\", "sep=", "😀"}
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := func() (cell string) {
			for range random.IntN(4) {
				cell += pieces[random.IntN(len(pieces))]
			}
			return cell
		}
		list := new(Table)
		for c := range 1 + random.IntN(4) {
			list.Headers = append(list.Headers, strings.TrimSpace(text()+string(rune('A'+c)))) // The reader trims a header.
		}
		for range 1 + random.IntN(4) {
			row := make([]string, len(list.Headers))
			for c := range row {
				row[c] = text()
			}
			row[random.IntN(len(row))] += "x" // The reader drops a blank row of a CSV.
			list.Rows = append(list.Rows, row)
		}
		for name, format := range map[string]Format{"a.csv": CSV, "a.json": JSON} {
			file := list.Encode(format)
			read, err := Read(name, file, func(header string) bool { return slices.Contains(list.Headers, unguard(header)) })
			require.NoError(t, err, "seed %d: %q", seed, file)
			require.Equal(t, list, read, "seed %d: %q", seed, file)
		}
	}
}
