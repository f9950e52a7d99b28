package targets

import (
	"strconv"
	"testing"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

func TestAFieldGoesByTheLabelBesideIt(t *testing.T) {
	flags := func(f ax.Flags) string { return ` flags="` + strconv.Itoa(int(f)) + `"` }
	use := func(name string, use Use, want string) asked { return asked{Query{Name: name, Use: use}, want} }
	check(t, `<div><p`+flags(ax.Listens)+`>Size</p><button id="size"`+flags(ax.Dropdown|ax.Control|ax.NamedByOwnText)+`>Small</button></div>
		<div><p>Land</p><div`+flags(ax.Dropdown)+`><p>Peru</p><select id="land"/></div></div>
		<div><p>Born</p><input id="born" name="DD.MM."`+flags(ax.NamedByPlaceholder|ax.Control)+`/></div>
		<div><p>Order</p><button id="order"`+flags(ax.Opener|ax.Control|ax.NamedByOwnText)+`>Newest</button></div>
		<div><p>Account</p><button>Delete</button></div>`,
		use("Size", Choose, "size"), use("Size", Fill, "size"), use("Small", Choose, "size"), use("Small", Point, "size"),
		asked{Query{Role: "combobox", Name: "Size"}, "size"},
		use("Land", Fill, "land"), use("Peru", Choose, "land"),
		use("Born", Write, "born"), use("DD.MM.", Write, "born"),
		use("Order", Choose, "order"), use("Order", Point, "group:Order"), use("Account", Choose, "group:Account"),
	)
}
