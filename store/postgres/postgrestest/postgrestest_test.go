package postgrestest

import "testing"

// The README runs this test with -v, so that a run without a server says what it left out.
func TestPostgreSQLGivesEachTestItsOwnTables(t *testing.T) {
	for range 2 {
		Exec(t, URL(t), "CREATE TABLE only_once ()")
	}
}
