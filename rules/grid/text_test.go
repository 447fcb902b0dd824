package grid

import "testing"

func TestText(t *testing.T) {
	s := skirmish(t)
	s.Reach = []Square{{5, 6}, {6, 6}}
	const want = `
    A  B  C  D  E  F  G  H
 1  .  .  .  .  .  .  .  .
 2  .  *  . ### .  . xG3 .
 3  .  .  * ### .  .  .  .
 4  .  .  * ### .  G1 .  .
 5  .  .  *  * >Ar .  .  .
 6  .  Bo .  .  +  +~ ~  .
 7  .  .  .  .  .  ~  ~ ?OC
 8  .  .  .  .  .  .  .  .

# wall   ~ rough   * last move   + in reach   > up   x down   ? secret

Party
 >Ar   E5   ██████░░  Aria
  Bo   B6   ██░░░░░░  Borin

Foes
  G1   F4   ████░░░░  Goblin 1
 xG2   F4   down      Goblin 2
 xG3   G2   down      Goblin 3
 ?OC   H7             Orc Chief (secret)
`
	if got := s.Text(); "\n"+got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTextShowsAnAreaAndTheStarts(t *testing.T) {
	m, _ := ParseMap("SS.~.")
	s := Drawing{Map: m, Area: []Square{{2, 1}, {3, 1}, {4, 1}}, Tokens: []Token{{At: Square{3, 1}, Name: "Aria", Health: -1}}}
	const want = `
    A  B  C  D  E
 1  S  !S!Ar !~ .

~ rough   S start   ! area

Side 1
 !Ar   C1             Aria
`
	if got := s.Text(); "\n"+got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTextLettersTheAreasThatStay(t *testing.T) {
	m, _ := ParseMap("..~#..")
	s := Drawing{Map: m, Reach: []Square{{5, 1}}, Zones: []Zone{{"Fog", []Square{{2, 1}, {3, 1}, {4, 1}, {9, 9}}}, {"Embers", []Square{{5, 1}, {6, 1}}}}}
	const want = `
    A  B  C  D  E  F
 1  .  a a~ ###b+  b

# wall   ~ rough   + in reach   a Fog   b Embers
`
	if got := s.Text(); "\n"+got != want {
		t.Errorf("got\n%s", got)
	}
}
