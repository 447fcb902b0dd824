package sheetfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func saved(t *testing.T, book *excelize.File) string {
	t.Helper()
	data, err := book.WriteToBuffer()
	must(t, err)
	return data.String()
}

// workbook makes an .xlsx file with a worksheet for each text, whose cells are parted by commas.
func workbook(t *testing.T, worksheets ...string) string {
	t.Helper()
	book := excelize.NewFile()
	for i, text := range worksheets {
		name := "Sheet" + strconv.Itoa(i+1)
		_, err := book.NewSheet(name)
		for r, row := range strings.Split(text, "\n") {
			must(t, err, book.SetSheetRow(name, "A"+strconv.Itoa(r+1), new(strings.Split(row, ","))))
		}
	}
	return saved(t, book)
}

func TestAWorkbooksNumbersAreReadWhateverTheirFormat(t *testing.T) {
	for _, c := range []struct {
		value        any
		format, want string
	}{
		{1200, "#,##0", "1200"},
		{7, "0.00", "7"},
		{7, "+0;-0", "7"},
		{0, `0;-0;"-"`, "0"},
		{3.5, "0", "not “3.5”"},
		{time.Date(2026, 12, 30, 0, 0, 0, 0, time.UTC), "d-mmm", "looks like a date"},
		{time.Date(2026, 12, 30, 0, 0, 0, 0, time.UTC), "m/d", "12/30"},
	} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		must(t, err, book.SetSheetRow("Sheet1", "A1", &[]any{"Name", "SP"}), book.SetSheetRow("Sheet1", "A2", &[]any{"Tam", c.value}),
			book.SetCellStyle("Sheet1", "B2", "B2", style))
		sheets, _, err := readNew(tarSystem, []byte(saved(t, book)), nil)
		if err != nil && !strings.Contains(err.Error(), c.want) || err == nil && sheets[0].Stats["sp"].String() != c.want {
			t.Errorf("%v as %s: %v, %v; want %s", c.value, c.format, sheets, err, c.want)
		}
	}
}

func TestAWorkbookThatUnpacksPastTheCapIsRefused(t *testing.T) {
	small := workbook(t, "name\nTam")
	parts, err := zip.NewReader(strings.NewReader(small), int64(len(small)))
	must(t, err)
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, part := range parts.File {
		must(t, w.Copy(part))
	}
	picture, err := w.Create("xl/media/image1.bmp")
	must(t, err)
	_, err = picture.Write(make([]byte, 16<<20))
	must(t, err, w.Close())
	if _, _, err := readNew(tarSystem, file.Bytes(), nil); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Error(err)
	}
}
