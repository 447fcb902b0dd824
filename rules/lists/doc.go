// Package lists makes new slices and maps of shared ones, and never writes to the one that it is given.
package lists
