package ax

// Roles is a set of roles that the core treats alike.
type Roles uint16

// The sets. A role may be in several.
const (
	// TextField takes typed text or a number.
	TextField Roles = 1 << iota
	// TickBox is on or off. Its label usually follows it.
	TickBox
	// Choices holds the options of one field.
	Choices
	Cell
	Dialog
	// Item may be a record of a list.
	Item
	// Entry is a control that is also one of a list, and may hold other controls.
	Entry
	// Chrome is the navigation, header, footer or sidebar of a site.
	Chrome
	// Bar is a row of links or tabs.
	Bar
	// Form holds fields that are sent together.
	Form
	// Container is any other part of a page that its role sets apart.
	Container
	// Popup lists things to pick, and is often opened by a button.
	Popup
	// Fleeting changes or leaves by itself.
	Fleeting
	// Leaf has its text on its own line, as its name or its value.
	Leaf

	// Field is anything to fill in.
	Field = TextField | TickBox | Choices
)

// RolesOf returns the sets that a role is in.
func RolesOf(role string) Roles {
	switch role {
	case "textbox", "searchbox", "combobox", "spinbutton", "slider":
		return TextField | Leaf
	case "checkbox", "radio", "switch":
		return TickBox | Leaf
	case "radiogroup":
		return Choices
	case "listbox":
		return Choices | Popup
	case "menu":
		return Popup
	case "cell", "gridcell", "columnheader", "rowheader":
		return Cell
	case "dialog", "alertdialog":
		return Dialog
	case "row", "listitem", "article":
		return Item
	case "treeitem", "option":
		return Entry | Leaf
	case "navigation":
		return Chrome | Bar
	case "banner", "contentinfo", "complementary":
		return Chrome
	case "menubar", "tablist":
		return Bar
	case "form", "search":
		return Form
	case "region", "group", "table", "grid", "tabpanel", "iframe":
		return Container
	case "tooltip", "timer", "marquee":
		return Fleeting
	case "progressbar":
		return Fleeting | Leaf
	case "button", "link", "tab", "menuitem", "menuitemcheckbox", "menuitemradio", "heading", "img", "canvas", "meter", "video", "audio":
		return Leaf
	}
	return 0
}

// Is says whether the element's role is in any of some sets.
func (e *Element) Is(roles Roles) bool { return e.Role != "" && RolesOf(e.Role)&roles != 0 }
