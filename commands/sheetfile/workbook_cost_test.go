package sheetfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// withRows is a workbook whose first worksheet has a table of one, and then rows that are written as XML around their number.
func withRows(t testing.TB, cells string, rows int) []byte {
	t.Helper()
	book := excelize.NewFile()
	must(t, book.SetSheetCol("Sheet1", "A1", &[]string{"Name", "Tam"}), book.SetSheetCol("Sheet1", "B1", &[]string{"Notes", strings.Repeat("x", 32_000)}))
	small, err := book.WriteToBuffer()
	must(t, err)
	parts, err := zip.NewReader(bytes.NewReader(small.Bytes()), int64(small.Len()))
	must(t, err)
	var more, file bytes.Buffer
	for row := 3; row < 3+rows; row++ {
		fmt.Fprintf(&more, `<row r="%[1]d">`+cells+`</row>`, row)
	}
	w := zip.NewWriter(&file)
	for _, part := range parts.File {
		r, err := part.Open()
		must(t, err)
		text, badRead := io.ReadAll(r)
		out, badWrite := w.Create(part.Name)
		must(t, badRead, badWrite)
		_, err = io.WriteString(out, strings.Replace(string(text), "</sheetData>", more.String()+"</sheetData>", 1))
		must(t, err)
	}
	must(t, w.Close())
	return file.Bytes()
}

const lastColumn = `<c r="XFD%[1]d"><v>1</v></c>`

func TestAWorksheetThatWouldCostMoreThanItsCellsIsRefused(t *testing.T) {
	for cells, want := range map[string]string{
		lastColumn:                             "runs past",
		`<c r="XFD%[1]d" t="str"><v>-</v></c>`: "far out to the right",
		`<c r="XFD%[1]d"><f>""</f></c>`:        "far out to the right",
		`<c r="B%[1]d" t="s"><v>3</v></c>`:     "MiB of text",
	} {
		if _, _, err := readNew(tarSystem, withRows(t, cells, 1000), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", cells, err, want)
		}
	}
	if sheets, _, err := readNew(tarSystem, withRows(t, `<c r="XFD%[1]d" s="0"/>`, 1000), nil); err != nil || len(sheets) != 1 {
		t.Errorf("cells that are only formatted: %d sheets, %v", len(sheets), err)
	}
}

func BenchmarkWorkbook(b *testing.B) {
	for _, c := range []struct {
		name, cells string
		rows        int
	}{{"last column", lastColumn, 3000}, {"names", `<c r="A%[1]d" t="str"><v>Hero %[1]d</v></c>`, 99}} {
		for _, rows := range []int{c.rows, 10 * c.rows} {
			b.Run(fmt.Sprint(c.name, "/", rows), func(b *testing.B) {
				file := withRows(b, c.cells, rows)
				for b.Loop() {
					if _, _, err := readNew(tarSystem, file, nil); (err != nil) != (c.cells == lastColumn) {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
