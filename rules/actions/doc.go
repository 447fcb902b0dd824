// Package actions has the actions that are no part of taking turns: joining, orders, speech, checks and the GM's tools.
package actions
