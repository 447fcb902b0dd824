// Package view draws a fight for whoever looks: posts, the tracker, the status, the map, the story and exports.
// It changes nothing, and shows only what a rules.Viewer lets through.
package view
