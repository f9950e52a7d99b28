package table

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNames(t *testing.T) {
	for headers, want := range map[string]string{
		"Due date|Import-Duty|Price ($)|Name ▲": "due_date|import_duty|price|name",
		"Größe|名前|Цена, руб.|मूल्य|Cafe\u0301":  "größe|名前|цена_руб|मूल्य|café",
		"2024|Q1 / 2024|__a__b":                 "2024|q1_2024|a_b",
		"|#|⭐️|Column 2":                        "column_1|column_3|column_4|column_2",
		"Total|total|TOTAL!|Total 2":            "total|total_3|total_4|total_2",
	} {
		assert.Equal(t, want, strings.Join(Names(strings.Split(headers, "|")), "|"))
	}
}
