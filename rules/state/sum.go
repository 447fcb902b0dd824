package state

// A Sum is a number with its working. Its methods change it, and return it for chaining.
type Sum struct {
	Total int    `json:"total"`
	Terms []Term `json:"terms,omitempty"`
}

// A Term is one named part of a Sum, applied to all that came before it.
type Term struct {
	Op       Op     `json:"op,omitempty"`
	Value    int    `json:"value"`
	Name     string `json:"name,omitempty"`
	Dice     string `json:"dice,omitempty"` // each die, in the dice package's Markdown
	Declared bool   `json:"declared,omitempty"`
}

// Op is how a term is applied. The zero value adds.
type Op string

// The ways besides adding.
const (
	Times Op = "×"
	Over  Op = "÷"
)

// A Roll is a Sum as the table sees it.
type Roll struct {
	By        string `json:"by,omitempty"`
	Label     string `json:"label"` // "Attack"
	Sum       *Sum   `json:"sum"`
	Versus    string `json:"versus,omitempty"` // what Against is: "DC"
	Against   *Sum   `json:"against,omitempty"`
	Verdict   string `json:"verdict,omitempty"` // "hit"
	Concealed bool   `json:"veiled,omitempty"`  // Against would give away a pool of one of the GM's combatants
}

// Base starts a Sum from a number, which may have no name.
func Base(name string, n int) *Sum { return new(Sum).AddTerm(Term{Name: name, Value: n}) }

// Rolled starts a Sum from dice that a game has read in its own way. working shows them, and holds no text of users'.
func Rolled(working string, n int) *Sum {
	return &Sum{Total: n, Terms: append(make([]Term, 0, 3), Term{Dice: working, Value: n})} // with room for its modifiers
}

// AddTerm adds a term to the working and to the total.
func (m *Sum) AddTerm(t Term) *Sum {
	m.Terms, m.Total = append(m.Terms, t), m.Total+t.Value
	return m
}

// Add adds a modifier, unless it is 0.
func (m *Sum) Add(name string, n int) *Sum {
	if n == 0 {
		return m
	}
	return m.AddTerm(Term{Name: name, Value: n})
}

// Declare adds a modifier that rests on a player's word.
func (m *Sum) Declare(name string, n int) *Sum {
	return m.AddTerm(Term{Name: name, Value: n, Declared: true})
}

// Join adds the terms of another Sum, which must only add.
func (m *Sum) Join(other *Sum) *Sum {
	for i := range other.Terms {
		m.AddTerm(other.Terms[i])
	}
	return m
}

// Times multiplies all so far.
func (m *Sum) Times(name string, n int) *Sum {
	m.Terms, m.Total = append(m.Terms, Term{Op: Times, Name: name, Value: n}), m.Total*n
	return m
}

// Over divides all so far, rounding down.
func (m *Sum) Over(name string, n int) *Sum {
	m.Terms = append(m.Terms, Term{Op: Over, Name: name, Value: n})
	m.Total = (m.Total - (m.Total%n+n)%n) / n
	return m
}

// NotNegative raises a total below 0 to 0.
func (m *Sum) NotNegative() *Sum {
	m.Total = max(m.Total, 0)
	return m
}

// Natural is the first term: the die before any modifier.
func (m *Sum) Natural() int { return m.Terms[0].Value }
