package targets

import "testing"

func TestADateInPartsIsAFieldByItsGroupsName(t *testing.T) {
	page := `<group id="due" name="Due"><spinbutton flags="10" name="day, Due"/><spinbutton flags="10" name="month, Due"/><spinbutton flags="10" name="year, Due"/></group>
		<input id="reason" name="Due because"/>
		<group name="Address"><input id="street" name="Address line"/><input name="Day of delivery"/></group>`
	check(t, page, asked{Query{Name: "Due", Use: Fill}, "due"}, asked{Query{Name: "Due", Use: Write}, "due"}, asked{Query{Name: "Address", Use: Fill}, "street"})
}
