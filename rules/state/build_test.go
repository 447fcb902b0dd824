package state

import (
	"reflect"
	"testing"

	"riposte/rules/sheet"
)

// differ makes a value other than its zero.
func differ(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("x")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Struct:
		differ(v.Field(0))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.Zero(v.Type().Key()), reflect.Zero(v.Type().Elem()))
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

func checkEveryField[T any](t *testing.T, equal func(a, b *T) bool) {
	t.Helper()
	for field := range reflect.TypeFor[T]().Fields() {
		var zero, other T
		differ(reflect.ValueOf(&other).Elem().FieldByIndex(field.Index))
		if equal(&zero, &other) && field.Name != "Index" { // which follows from the rest
			t.Errorf("two of %T that differ in %s have the same Build", zero, field.Name)
		}
	}
}

func TestEveryFieldTellsBuildsApart(t *testing.T) {
	checkEveryField(t, (*Effect).equal)
	checkEveryField[sheet.Entry](t, equalEntry)
	checkEveryField(t, func(a, b *Variable) bool { return equalVariables(*a, *b) })
}
