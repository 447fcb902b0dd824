// Package slash declares a slash command and its options.
package slash
