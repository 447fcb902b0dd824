// Package sheets carries out /sheet: a member's characters, with their forms, files and portraits.
package sheets
