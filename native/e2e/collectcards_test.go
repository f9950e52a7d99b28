package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// teaCards turns its pages in place. The last has one card, and the first badge and old price.
const teaCards = `<h1>Teas</h1><div id=shelf></div><button id=back>Previous</button> <button id=on>Next</button>
<script>const teas = ['Assam', 'Sencha', 'Oolong', 'Rooibos', 'Mate']; let at = 0;
const card = (name, i) => '<a class=tile href=/tea/' + i + '>' + (i === 4 ? '<div class=badge>Sale</div>' : '') + '<h3>' + name + '</h3>' +
	'<span class=rating title="' + (i + 1) + ' of 5"><svg width=9 height=9 aria-hidden=true></svg></span>' +
	'<div class=price>' + (i === 4 ? '<del>$9.00</del> ' : '') + '<span>$</span>' + (i + 2) + '.50</div><p>Origin: farm ' + name[0] + '</p></a><button>Buy</button>';
function turn(by) {
	at += by; $('back').disabled = !at; $('on').disabled = at === 4;
	$('shelf').innerHTML = teas.map((name, i) => '<div class=col>' + card(name, i) + '</div>').slice(at, at + 2).join('') }
$('back').onclick = () => turn(-2); $('on').onclick = () => turn(2); turn(0)</script>`

func TestCollectCards(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": teaCards})
		a.open("/")
		file := filepath.Join(t.TempDir(), "teas.csv")
		a.says(a.do("collect", args{"to": file, "links": true}), "collected: 5 rows")
		saved, err := os.ReadFile(file)
		require.NoError(t, err)
		require.Equal(t, []string{
			"\ufefflink,title,rating,price,Origin,badge,old price",
			"/tea/0,Assam,1 of 5,$2.50,farm A,,",
			"/tea/1,Sencha,2 of 5,$3.50,farm S,,",
			"/tea/2,Oolong,3 of 5,$4.50,farm O,,",
			"/tea/3,Rooibos,4 of 5,$5.50,farm R,,",
			"/tea/4,Mate,5 of 5,$6.50,farm M,Sale,$9.00",
			"",
		}, strings.Split(strings.ReplaceAll(string(saved), a.URL, ""), "\r\n"))
	})
}
