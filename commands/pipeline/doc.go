// Package pipeline is the one path of every change: lock, load, resolve, commit, and draw the answer.
package pipeline
