package script_test

import (
	"testing"

	"riposte/rules/rulestest"
)

func TestAStatMayBeNamedInAnyLanguage(t *testing.T) {
	for name, typed := range map[string]string{
		"Stärke": "stärke", "réflexes": "reflexes", "стойкость-характера": "Стойкость-характера", "शक्ति": "शक्ति", "Max_Power": "max_power", "slots-1": "slots-1",
	} {
		game := duelWith(t, "stats: {"+name+": 0}\nactions: {attack: {deal: "+name+"-1}}")
		rulestest.New(t, game).Hero("Aria", typed+"=5").Foe("Orc", "").Start("").Do("Aria", "attack target:Orc").Want("Orc health 16")
	}
}
