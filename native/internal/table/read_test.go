package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// linesOf spells a table as its header and its rows, with a bar between the cells.
func linesOf(t *Table) (lines []string) {
	for _, row := range slices.Concat([][]string{t.Headers}, t.Rows) {
		lines = append(lines, strings.Join(row, "¦"))
	}
	return lines
}

func wanting(headers ...string) func(string) bool {
	return func(header string) bool { return slices.Contains(headers, header) }
}

func TestACSVReadsAsPeopleSaveIt(t *testing.T) {
	const clean = "Name,Price\nAna,\"1,5\"\nÉva,2\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tPrice\r\nAna\t1,5\r\nÉva\t2\r\n")
	require.NoError(t, err)
	for name, text := range map[string]string{
		"commas":                        clean,
		"no last line end":              strings.TrimSpace(clean),
		"semicolons":                    "Name;Price\nAna;1,5\nÉva;2\n",
		"bars":                          "Name|Price\nAna|1,5\nÉva|2\n",
		"a mark and CRLF":               "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                            strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 with tabs":              wide,
		"a line for Excel":              "sep=^\nName^Price\nAna^1,5\nÉva^2\n",
		"empty rows":                    "\n,\nName,Price\n\nAna,\"1,5\"\n , \nÉva,2\n,\n\n",
		"separators after every line":   "Name;Price;;\nAna;1,5;;\nÉva;2;;\n",
		"separators after the rows":     "Name;Price\nAna;1,5;\nÉva;2;\n",
		"separators after the header":   "Name;Price;\nAna;1,5\nÉva;2\n",
		"a title":                       "Prices\n" + clean,
		"padded titles":                 "Prices;\nMarch 2031;\n;\nName;Price\nAna;1,5\nÉva;2\n",
		"a title with another mark":     "Prices, March\n\nName;Price\nAna;1,5\nÉva;2\n",
		"spaces around cells":           " Name , Price \n Ana , \"1,5\"\nÉva, 2\n",
		"quotes around every cell":      "\"Name \";\"Price\"\n\"Ana\";\"1,5\"\n\"Éva\";\"2\"\n",
		"a title in quotes with a line": "\"Prices\nMarch\"\n" + clean,
	} {
		for _, isWanted := range []func(string) bool{nil, wanting("Name"), wanting("Price")} {
			read, err := Read("a.csv", []byte(text), isWanted)
			require.NoError(t, err, name)
			require.Equal(t, []string{"Name¦Price", "Ana¦1,5", "Éva¦2"}, linesOf(read), name)
		}
	}
}

func TestCellsAndLayoutsOfACSV(t *testing.T) {
	for _, c := range []struct{ text, wanted, want string }{
		{"Name\nAna\n\nBen\n", "", "Name/Ana/Ben"},
		{"Name\nLund, Cy\nReed, Ana\n", "Name", "Name/Lund, Cy/Reed, Ana"},
		{"Name\n\"Lund, Cy\"\nAna\n", "", "Name/Lund, Cy/Ana"},
		{"Name\nAna\nLund, Cy\nBen\n", "", "Name/Ana/Lund, Cy/Ben"},
		{"Name,\nAna,\n", "Name", "Name/Ana"},
		{"Customers\n\nName\nAna\n", "Name", "Name/Ana"},
		{"Exported,today\n\nName,Note\nAna,Name\n", "Name", "Name¦Note/Ana¦Name"},
		{"Name\nName,Note\nAna,x\n", "Name", "Name¦Note/Ana¦x"},
		{",Name,\n1,Ana,x\n", "", "¦Name¦/1¦Ana¦x"},
		{"Name,Price; net\nAna,1;5\n", "Name", "Name¦Price; net/Ana¦1;5"},
		{"A,B\n27\" screen,\" x \"\n\"two\r\nlines\",\"say \"\"hi\"\"\"\n", "", "A¦B/27\" screen¦ x /two\nlines¦say \"hi\""},
		{"A\tB\tC\n\t\tx\n", "", "A¦B¦C/¦¦x"},
		{"A,B\n'=1+1,'t Hooft\n''@x,007\n", "", "A¦B/=1+1¦'t Hooft/'@x¦007"},
		{"A,B\n", "", "A¦B"},
		{"Customers\nName\nAna\n", "Name", "Name/Ana"},
		// A row is no header just because a cell is the name that the caller looks for.
		{"E-mail,Via\na@a.test,email\nb@a.test,post\n", "email", "E-mail¦Via/a@a.test¦email/b@a.test¦post"},
		{"Name,Via\nAna,post\n\nBen,email\nCy,fax\n", "email", "Name¦Via/Ana¦post/Ben¦email/Cy¦fax"},
		{"#\n-\n5\n", "-", "#/-/5"},
	} {
		read, err := Read("a.csv", []byte(c.text), wanting(c.wanted))
		require.NoError(t, err, c.text)
		require.Equal(t, c.want, strings.Join(linesOf(read), "/"), c.text)
	}
}

func TestJSONKeepsItsValuesAsWritten(t *testing.T) {
	read, err := Read("a.JSON", []byte("\ufeff"+`[{"id": 12345678901234567890, "price": 1.50, "note": "'=1"}, {"ok": true, "id": null, "tags": [1, {"a": 2}]}]`), nil)
	require.NoError(t, err)
	require.Equal(t, []string{"id¦price¦note¦ok¦tags", "12345678901234567890¦1.50¦'=1¦¦", `¦¦¦true¦[1,{"a":2}]`}, linesOf(read))
}

func TestAFileIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.csv", " \n", "it is empty"},
		{"a.csv", "Name\nM\xfcller\n", "not UTF-8"},
		{"a.csv", "PK\x03\x04\x00", "save the sheet as CSV"},
		{"a.csv", "A,B\n1,2\n\n\"3\n\",4\n5,6,7\n", "line 6 has 3 cells and the header has 2"},
		{"a.csv", "A,B\n1,2\nTotal: 2\n", "line 3 has only 1 of the header's 2 cells"},
		{"a.csv", "A,B\n" + strings.Repeat("1,2\n", 500) + "3\n", "line 502 has only 1"},
		{"a.csv", "A,B\n1,\"2\n3,4\n", "line 2: a quote is not closed"},
		{"a.csv", "A,B\n1,\"2\" x\n", "line 2: a cell starts with a quote"},
		{"a.csv", "A,B\n1,\"2\" \n3,\"4\"\n", "line 2: a cell starts with a quote"},
		{"a.csv", "A,B\n" + strings.Repeat("x", 2*maxRecordBytes) + ",1\n", "longer than the limit of 4 MB"},
		{"a.csv", "A,B\n1,2\nA,B\n3,4\n", "line 3 repeats the header"},
		{"a.csv", "A,B;C\n1,2;3\n", "line 1: its cells could be parted by ',' or by ';'"},
		{"a.csv", strings.Repeat("A,", MaxColumns) + "A\n", "more columns than the limit"},
		{"a.csv", "A\n" + strings.Repeat("1\n", MaxRows+1), "more rows than the limit"},
		{"a.json", "[\n{\"a\": 1},\n{\"a\" 2}]", "line 3: invalid character"},
		{"a.json", `{"rows": []}`, "an array with an object for each row"},
		{"a.json", `[{"a": 1}, [2]]`, "row 2 is [2], and no object"},
		{"a.json", `[{"a": 1, "a": 2}]`, `row 1 has the key "a" twice`},
	} {
		_, err := Read(c.name, []byte(c.text), nil)
		require.ErrorContains(t, err, c.want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Title\n\nA;B\n\"1\n\";2\n", false)
	f.Add(`[{"a": 1}, {"b": null}]`, true)
	f.Fuzz(func(t *testing.T, text string, isJSON bool) {
		read, err := Read(map[bool]string{true: "a.json"}[isJSON], []byte(text), wanting("B"))
		for i := 0; err == nil && i < len(read.Rows); i++ {
			require.Len(t, read.Rows[i], len(read.Headers))
		}
	})
}

func TestRowsThatAreNoRecords(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Note,Due\nAna,a,1.50\nBen,b,2\nIn all,,3.50\n": `its last row, "In all", adds up`,
		"Name;Due\nAna;1,50 €\nBen;2,00 €\nSumme;3,50 €\n":   `its last row, "Summe", adds up`,
		"Name,Due\nAna,1\nBen,4\n,5\n":                       `its last row, "5", adds up`,
		"Name,Due\nAna,1\nBen,4\nRazem,5\n":                  `its last row, "Razem", adds up`,
		"Name,Due\n,EUR\nAna,1\nBen,5\n":                     `row 1 has only units, such as "EUR"`,
		"Id,Name\n1,Ana\n2,Ben\n3,Cy\n":                      "",
		"Id,Name,Note\n1,Ana,\n2,Ben,x\n3,Cy,\n":             "",
		"Id,Name,Note\n1,Ana,x\n2,Ben,x\n3,Cy,\n":            "",
		"Name,Due\nAna,1\nBen,5\nTotal,4\n":                  "",
		"Name,Due\nAna,\nBen,1\nCy,5\n":                      "",
	} {
		read, err := Read("a.csv", []byte(text), nil)
		require.NoError(t, err)
		if err := read.CheckRecords(); want == "" {
			require.NoError(t, err, text)
		} else {
			require.ErrorContains(t, err, want)
		}
	}
}
