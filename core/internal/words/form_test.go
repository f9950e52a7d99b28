package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFormOf(t *testing.T) {
	for text, want := range map[string]Forms{
		"Rye": Wording, "Lamp 100": Wording, "Save $5": Wording,
		"12": Figure, "4.5": Figure, "20%": Figure,
		"$1,200.50": Amount, "1.234,50 €": Amount, "CHF 12": Amount,
		"12 points": Quantity, "3 left": Quantity,
		"2030-05-11": Moment, "Mar 3": Moment, "10:42": Moment, "2 days ago": Moment,
		"#1041": Code, "v1.2.3": Code,
	} {
		assert.Equal(t, want, FormOf(text), text)
	}
}

func TestCutLabel(t *testing.T) {
	for text, want := range map[string][2]string{
		"Colour: dark red": {"Colour", "dark red"}, "Colour:": {"Colour", ""}, "颜色：红": {"颜色", "红"},
		"Re: flour": {}, "At 10:42": {}, "https://shop.test": {}, "Step 2: knead": {}, "And so it was said: no": {},
	} {
		label, value, _ := CutLabel(text)
		assert.Equal(t, want, [2]string{label, value}, text)
	}
}

func TestClassName(t *testing.T) {
	for class, want := range map[string]string{
		"maker": "maker", "product-price": "price", "special-price": "price", "shipping_price": "shipping price",
		"Card_price__x7Yz": "price", "card__price--sale": "price", "dueDate": "due date", "MuiChip-root": "chip",
		"text-sm": "", "md:flex": "", "truncate": "", "is-active": "", "card-body": "", "css-1x9k": "", "sc-bdVaJa": "", "kXyZab": "",
	} {
		assert.Equal(t, want, ClassName(class), class)
	}
}
