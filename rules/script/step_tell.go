package script

import "riposte/rules"

func tellingSteps() []stepKind {
	return []stepKind{
		{name: "explain", form: "explain: text", compile: telling((*rules.Step).Explain),
			help: "adds a sentence to the working, which a post of several deeds keeps behind its button"},
		{name: "foil", form: "foil: text", compile: telling((*rules.Step).Foil),
			help: "adds a sentence about what turns a hit, which a post of several deeds then tells as a miss"},
		{name: "warn", form: "warn: text", compile: telling((*rules.Step).Warn),
			help: "adds a sentence about what now threatens, with which a post of several deeds opens"},
	}
}
