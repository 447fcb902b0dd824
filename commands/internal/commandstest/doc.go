// Package commandstest has the table at which the tests of the commands type, press and read the answers.
package commandstest
