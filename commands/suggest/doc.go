// Package suggest lists the values of an option as it is typed.
package suggest
