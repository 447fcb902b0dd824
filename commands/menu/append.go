package menu

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/rules/lists"
)

// Append puts a button after some rows of buttons: at the end of the last that has room, or else in a row of its own.
func Append(rows []discordgo.MessageComponent, button discordgo.MessageComponent) []discordgo.MessageComponent {
	for i, component := range slices.Backward(rows) {
		if row, ok := component.(discordgo.ActionsRow); ok && len(row.Components) < maxInRow {
			rows = slices.Clone(rows)
			rows[i] = discordgo.ActionsRow{Components: lists.With(row.Components, button)}
			return rows
		}
	}
	rows = append(slices.Clone(rows), Rows(button)...)
	return rows[:min(len(rows), maxRows)]
}
