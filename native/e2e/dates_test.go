package e2e

import "testing"

const datePickers = `<link rel=stylesheet href=/npm/daterangepicker/daterangepicker.css><link rel=stylesheet href=/npm/flatpickr/dist/flatpickr.min.css>
	<script src=/npm/jquery/dist/jquery.min.js></script><script src=/npm/moment/min/moment.min.js></script>
	<script src=/npm/daterangepicker/daterangepicker.js></script><script src=/npm/flatpickr/dist/flatpickr.min.js></script><style>label { display: block }</style>
	<form onsubmit="tell([...new FormData(this).values()].join()); return false">
	<label>Baked <input name=a id=baked data-date-format=YYYY-MM-DD></label><label>Sold <input name=b id=sold value=01/02/2030></label>
	<label>Due <input name=c id=due></label><label>Paid <input name=d id=paid></label><label>Opens <input name=e id=opens></label><button>Save</button></form>
	<script>jQuery('#baked').daterangepicker({ singleDatePicker: true, locale: { format: 'YYYY-MM-DD' }, maxDate: '2040-01-01' });
	jQuery('#sold').daterangepicker({ singleDatePicker: true, locale: { format: 'DD/MM/YYYY' } });
	flatpickr('#due', { altInput: true, altFormat: 'F j, Y', disable: ['2031-03-09'] }); flatpickr('#paid', { allowInput: true, dateFormat: 'm/d/Y' });
	flatpickr('#opens', { enableTime: true })</script>`

const antPickers = `<div id=app></div><script src=/npm/react/umd/react.production.min.js></script><script src=/npm/react-dom/umd/react-dom.production.min.js></script>
	<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script>
	<script>const h = React.createElement, picker = (name, more) => h('div', null, h(antd.DatePicker, { 'aria-label': name, onChange: (day) => tell(name + day.format(' YYYY-MM-DD HH:mm')), ...more }));
	ReactDOM.createRoot(app).render(h(antd.ConfigProvider, { theme: { token: { motion: false } } },
		picker('Sown', { format: 'DD/MM/YYYY', defaultPickerValue: dayjs('2029-11-01') }), picker('Reaped', { showTime: true }), h('button', { onClick: () => tell('saved') }, 'Save')))</script>`

// datesInParts has spin buttons that refuse a day which their month lacks, boxes, lists, and two masks.
const datesInParts = `<div role=group id=start aria-label=Start></div><input aria-label="Start note">
	<fieldset><legend>Born</legend><label>Day <input size=2></label><label>Month <input size=2></label><label>Year <input size=4 maxlength=4></label></fieldset>
	<p><label for=y>Ends</label><select id=y name=end_year><option>2030<option>2031</select><select name=end_month><option>January<option>May</select></p>
	<input class=mask aria-label=Issued placeholder=DD.MM.YYYY><input class=mask aria-label=Seen onfocus="this.value ||= '__/__/____'">
	<p><input aria-label="Opening hours"><input aria-label="Slot minutes"></p>
	<script>start.innerHTML = [['day', 2, 1], ['month', 2, 2], ['year', 4, 2030], ['hour', 2, '--'], ['minute', 2, '--'], ['AM/PM', 1, 'AM']].map(([unit, size, text]) =>
		'<span role=spinbutton tabindex=0 aria-label="' + unit + ', Start" data-size=' + size + '>' + text + '</span>').join(' ');
	let keys; start.addEventListener('focusin', () => keys = '');
	start.onkeydown = ({ key, target }) => { keys += key;
		if (target !== start.firstChild || keys < 29 || start.children[1].textContent != 2) target.textContent = /[AP]/.test(key) ? key + 'M' : keys;
		if (keys.length == target.dataset.size) target.nextElementSibling?.focus() };
	document.querySelector('.mask').oninput = ({ target }) => target.value = target.value.replace(/\D/g, '').slice(0, 8).replace(/^(\d\d)(\d\d?)?/, (_, d, m) => d + '.' + (m?.[1] ? m + '.' : m ?? ''));
	const held = () => [start.textContent, ...[...document.querySelectorAll('input,select')].map((field) => field.value)].join()</script>`

// swapsDates has fields that rewrite an ISO date with the day first, and do not say so.
const swapsDates = `<input aria-label=Empty><input aria-label=British value=25/12/2030><input aria-label=American value=12/25/2030>
	<script>oninput = ({ target }) => target.value = target.value.replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3/$2/$1')</script>`

func TestDates(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/pickers": datePickers, "/ant": antPickers, "/parts": datesInParts, "/swaps": swapsDates})
	fails := func(steps string, facts ...string) { a.Helper(); a.refused("do", args{"steps": steps}, facts...) }

	a.open("/pickers")
	fails("type Baked 2050-03-04", `holds "2040-01-01"`, "YYYY-MM-DD")
	fails("type Due 2031-03-09", "does not offer that day")
	a.says(a.steps(`fill_form Baked=2031-03-04 Sold=2031-03-04 Due=2031-03-04 Paid=1984-03-04 "Opens=2031-03-04 17:05"; click Save`), `took the text as "04/03/2031"`)
	a.steps("type Sold 25/12/2031; click Save; type Baked 2032-02-29 --press-enter")

	a.open("/ant")
	a.steps(`expect Save; fill_form Sown=2031-03-04 "Reaped=2031-08-09 06:30"; click Save`)
	a.only("2031-03-04,04/03/2031,2031-03-04,03/04/1984,2031-03-04 17:05", "2031-03-04,25/12/2031,2031-03-04,03/04/1984,2031-03-04 17:05",
		"2032-02-29,25/12/2031,2031-03-04,03/04/1984,2031-03-04 17:05", "Sown 2031-03-04 00:00", "Reaped 2031-08-09 06:30", "saved")

	a.open("/swaps")
	fails("type Empty 2031-03-04", `holds "04/03/2031"`, "its day or its month")
	fails("type American 2031-03-04", `holds "04/03/2031"`)
	a.steps("type British 2031-03-04; type Empty 2031-03-25")

	a.open("/parts")
	fails("type Start 2031-05-31", "takes YYYY-MM-DDTHH:MM")
	fails("type Born 05/06/2031", "takes YYYY-MM-DD")
	fails("type Ends 2031-06", "month January")
	fails("type Seen 2031-05-06", "MM/DD/YYYY or DD/MM/YYYY")
	a.steps("fill_form Start=2031-05-31T17:05 Ends=2031-05 Issued=2031-05-06; type Born 1990-12-01; type 'Opening hours' 09:30")
	a.holds("31 05 2031 05 05 PM,,01,12,1990,2031,May,06.05.2031,__/__/____,09:30,")
}

func TestAFormHoldsItsValuesToTheEnd(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<form onsubmit="tell('sent'); return false"><input id=code aria-label=Code onblur="this.value = this.value.slice(0, 3)">
		<input aria-label=Price onblur="this.value = Number(this.value).toFixed(2)"><select id=size aria-label=Size><option>S<option>L</select>
		<select aria-label=Kind onchange="code.value = ''; $('size').value = 'S'"><option>Bun<option>Pie<option>Tart</select>
		<p><input aria-label=Tags onblur="this.before(this.value); this.value = ''"></p><button>Send</button></form>
		<b onclick="rename.hidden = false; rename.focus()">Rename</b><input id=rename aria-label=Title hidden onblur="this.hidden = true">`})
	a.open("/")
	for steps, fact := range map[string]string{
		"fill_form Code=abcd": `holds "abc"`, "fill_form Code=wxyz Price=1": `holds "wxy"`, "fill_form Price=1.239": `holds "1.24"`,
		"fill_form Code=abc Kind=Pie": `holds ""`, "fill_form Size=L Kind=Tart": `holds "S"`,
	} {
		a.refused("do", args{"steps": steps}, fact, "lost the focus")
	}
	a.says(a.steps("fill_form Tags=rye Price=2; keyboard press Enter"), `took the text as "2.00"`)
	a.steps("click Rename; fill_form Title=Buns; expect Title --value Buns")
	a.only("sent")
}
