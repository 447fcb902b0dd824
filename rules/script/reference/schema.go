package reference

import (
	"encoding/json"

	"riposte/rules/script"
)

// A schema is a JSON Schema. It suggests and explains keys, and leaves formulas to "riposte game check".
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Others      *schema            `json:"additionalProperties,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Not         *schema            `json:"not,omitempty"`
	AllOf       []*schema          `json:"allOf,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

func ref(name string) *schema { return &schema{Ref: "#/definitions/" + name} }

func object(terms []script.Term) *schema {
	s := &schema{Properties: map[string]*schema{}}
	for _, t := range terms {
		s.Properties[t.Name] = &schema{Description: t.Help}
	}
	return s
}

// closed refuses keys that a schema does not name.
func closed(s *schema) *schema {
	s.Others = &schema{Not: &schema{}}
	return s
}

// Schema gives a JSON Schema of a game file.
func Schema() ([]byte, error) {
	r := script.Describe()
	kinds := map[string]*schema{"steps": stepsSchema(r)}
	for _, p := range keyed(r) {
		kinds[p.kind] = object(described(p.kind, p.keys))
	}
	file := closed(kinds["file"])
	delete(kinds, "file")
	for _, kind := range []string{"stat", "turns", "roll"} {
		closed(kinds[kind])
	}
	for _, kind := range []string{"action", "feature", "library"} {
		kinds[kind].AllOf = []*schema{ref("steps")}
	}
	kinds["feature"].Items = ref("feature")
	for _, t := range r.Moments {
		kinds["feature"].Properties["on"].Examples = append(kinds["feature"].Properties["on"].Examples, t.Name)
	}
	for section, kind := range map[string]string{"stats": "stat", "pools": "stat", "derived": "stat", "tags": "stat", "rolls": "roll",
		"actions": "action", "features": "feature", "conditions": "feature", "rules": "steps", "library": "library"} {
		file.Properties[section].Others = ref(kind)
	}
	file.Properties["entries"].Others = &schema{Others: ref("stat")}
	file.Properties["turns"].AllOf = []*schema{ref("turns")}
	file.Dialect, file.Description = "http://json-schema.org/draft-07/schema#", "A game for Riposte"
	file.Required, file.Definitions = []string{"name"}, kinds
	return json.MarshalIndent(file, "", " ")
}

// stepsSchema takes any other key for an outcome or a step's key, whose value may be steps again.
func stepsSchema(r script.Reference) *schema {
	s := object(r.Steps)
	for _, name := range []string{"do", "then"} {
		s.Properties[name].AllOf = []*schema{ref("steps")}
	}
	for _, t := range r.Steps {
		for _, key := range t.Keys {
			if s.Properties[key] == nil {
				s.Properties[key] = &schema{Description: "a key of " + t.Name}
			}
		}
	}
	s.Items, s.Others = ref("steps"), ref("steps")
	return s
}
