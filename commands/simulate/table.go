package simulate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"riposte/rules/forecast"
)

var trailingSpace = regexp.MustCompile(`(?m) +$`)

// aligned lines up cells that tabs part. An empty row begins another table.
func aligned(rows []string) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(w, strings.Join(rows, "\n")) // a Builder does not fail
	_ = w.Flush()
	return trailingSpace.ReplaceAllString(out.String(), "")
}

func forecastTable(v *version) string {
	rows := []string{v.Title() + " in " + v.name + ": " + v.Verdict(), "", "side\t  wins\tmargin"}
	for _, win := range v.Wins {
		rows = append(rows, fmt.Sprintf("%s\t%5.1f%%\t±%.1f%%", win.Side, 100*win.Chance, 100*win.Margin))
	}
	if v.Draws > 0 {
		rows = append(rows, fmt.Sprintf("nobody\t%5.1f%%\t", 100*v.Draws))
	}
	if v.Undecided > 0 {
		rows = append(rows, fmt.Sprintf("undecided\t%5.1f%%\t", 100*v.Undecided))
	}
	if r := v.Rounds; r.Mean > 0 {
		rows = append(rows, "", "Rounds: "+r.String())
	}
	rows = append(rows, "", "in a fight\tside\t falls\t deals\t takes\tspends")
	for i, d := range v.Damage {
		var spending []string
		for _, s := range v.Spending {
			if s.Who == d.Who {
				spending = append(spending, s.String())
			}
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%5.1f%%\t%6.1f\t%6.1f\t%s",
			d.Who.Name, d.Who.Side, 100*v.Falls[i].Chance, d.Dealt.Value, d.Taken.Value, strings.Join(spending, ", ")))
		if d.Summons != (forecast.Exchange{}) {
			rows = append(rows, fmt.Sprintf("  its summons\t\t\t%6.1f\t%6.1f\t", d.Summons.Dealt.Value, d.Summons.Taken.Value))
		}
	}
	return aligned(slices.Concat(rows, []string{""}, v.Cautions()))
}

func comparisonTable(first, second *version) string {
	rows := []string{first.Title() + " in " + first.name + ": " + first.Verdict(), second.Title() + " in " + second.name + ": " + second.Verdict(), "",
		fmt.Sprintf("\t\t%7s\t%7s\t change\tmargin\t", first.name, second.name)}
	var last topic
	for _, d := range differences(first.Forecast, second.Forecast) {
		heading, mark := d.Topic, ""
		if heading == last {
			heading = ""
		}
		if d.Exceeds {
			mark = "*"
		}
		format, scale := "%7.2f\t%7.2f\t%+7.2f\t±%.2f", 1.0
		if d.Topic.isChance() {
			format, scale = "%6.1f%%\t%6.1f%%\t%+6.1f%%\t±%.1f%%", 100
		}
		cells := fmt.Sprintf(format, scale*d.First, scale*d.Second, scale*d.Change, scale*d.Margin)
		rows, last = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s", heading, strings.TrimSuffix(d.Who+": "+d.What, ": "), cells, mark)), d.Topic
	}
	rows = append(rows, "", "* The change exceeds its 95% margin. One without a star may be chance.")
	cautions := [][]string{first.Cautions(), second.Cautions()}
	for i, v := range []*version{first, second} {
		for _, caution := range cautions[i] {
			if !slices.Contains(cautions[1-i], caution) {
				rows = append(rows, "In "+v.name+": "+caution)
			} else if i == 0 {
				rows = append(rows, caution)
			}
		}
	}
	return aligned(rows)
}
