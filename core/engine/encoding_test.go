package engine

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/plainjson"
)

// filled returns a T in which no field is zero.
func filled[T any](t *testing.T) (value T) {
	var fill func(reflect.Value)
	fill = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.String:
			v.SetString("a")
		case reflect.Int:
			v.SetInt(-1)
		case reflect.Bool:
			v.SetBool(true)
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem())
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0))
		case reflect.Struct:
			for i := range v.NumField() {
				fill(v.Field(i))
			}
		default:
			t.Fatalf("plainjson does not cover %s", v.Type())
		}
	}
	fill(reflect.ValueOf(&value).Elem())
	return value
}

func crosses[Op Operation[R], R any](t *testing.T) {
	h, op := filled[Header](t), filled[Op](t)
	var q envelope
	require.NoError(t, plainjson.Read(string(Encode(h, op)), &q))
	require.Equal(t, h, q.Header)
	require.Equal(t, &op, reflect.ValueOf(q).FieldByName(reflect.TypeFor[Op]().Name()).Interface())
	require.IsType(t, Response[R]{}, new(Engine).answer(t.Context(), []string{string(Encode(h, op))}))

	// The daemon reads a response with the standard library.
	var got Response[R]
	sent := filled[Response[R]](t)
	require.NoError(t, json.Unmarshal(plainjson.Append(nil, sent), &got))
	require.Equal(t, sent, got)
}

func TestEveryFieldCrossesToWebAssemblyAndBack(t *testing.T) {
	tests := []func(*testing.T){
		crosses[Look], crosses[Check], crosses[Resolve], crosses[ExpectText], crosses[ExpectTarget], crosses[Messages], crosses[ReadList], crosses[Forget],
	}
	require.Len(t, tests, reflect.TypeFor[envelope]().NumField()-1)
	for _, test := range tests {
		test(t)
	}
}
