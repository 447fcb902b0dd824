// Package party carries out /party, and the deeds that work between fights.
package party
