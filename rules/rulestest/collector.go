package rulestest

import "runtime/debug"

// Tests make garbage fast beside a small heap, most of it compiled games. By default, scanning those takes a quarter of their time.
func init() { debug.SetGCPercent(600) }
