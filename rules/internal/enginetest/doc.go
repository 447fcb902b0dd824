// Package enginetest has the games and fights that the tests of the engine's packages share.
package enginetest
