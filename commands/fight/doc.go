// Package fight carries out the commands and buttons of a channel's fight, the players' and the GM's.
package fight
