package main

// job is one errand in the shop. One agent does all of them, in order.
type job struct {
	name  string
	turns []turn
	// outcome is a Python expression that is true of the data afterwards.
	outcome string
}

// turn is what an agent can do before it must see a page that it has not seen.
// Its reply must show the controls that the job's next turn uses.
type turn struct {
	actions []action
	// later are the controls of this page that later jobs use without another look.
	later []action
	// answer is a value that the reply must show, and near is what the agent knows to stand by it.
	answer, near string
	// saves marks a turn whose reply need only confirm that the page says savedWord.
	saves bool
}

const savedWord = "successfully"

// action is a verb, and the control that it uses. For "open", text is a path.
type action struct{ verb, role, name, text string }

func link(name string) action         { return action{"click", "link", name, ""} }
func press(name string) action        { return action{"click", "button", name, ""} }
func fill(name, text string) action   { return action{"fill", "textbox", name, text} }
func choose(name, text string) action { return action{"select", "combobox", name, text} }
func tick(name string) action         { return action{"check", "checkbox", name, ""} }

func see(actions ...action) turn  { return turn{actions: actions} }
func save(actions ...action) turn { return turn{actions: actions, saves: true} }

var home = action{verb: "open", text: "/admin/"}

// rowBox begins the name of a row's checkbox.
const rowBox = "Select this object for an action - "

var jobs = []job{
	{"Log in", []turn{
		see(home),
		{actions: []action{fill("Username", "ana"), fill("Password", "night-train-466"), press("Log in")}, later: []action{link("Customers"), link("Orders"), link("Products"), link("Users")}},
	}, `User.objects.get(username="ana").last_login`},

	{"Add a customer", []turn{
		{actions: []action{home, link("Customers")}, later: []action{press("Search")}},
		see(link("Add customer")),
		save(fill("Name", "Ines Duarte"), fill("Email", "ines@example.test"), choose("Country", "Brazil"), tick("Newsletter"), press("Save")),
	}, `Customer.objects.filter(name="Ines Duarte", email="ines@example.test", country="Brazil", newsletter=True).count() == 1`},

	{"Change a price", []turn{
		see(home, link("Products")),
		see(fill("Search", "kettle"), press("Search")),
		see(link("Copper kettle")),
		save(action{"fill", "spinbutton", "Price", "24.90"}, press("Save")),
	}, `str(Product.objects.get(name="Copper kettle").price) == "24.90"`},

	{"Filter for a refund's total", []turn{
		{actions: []action{home, link("Orders")}, later: []action{link("Paid")}},
		{actions: []action{link("Refunded")}, answer: "68.20", near: "Ada Novak"},
	}, `str(Order.objects.get(status="Refunded", customer__name="Ada Novak").total) == "68.20"`},

	{"Look up a phone number", []turn{
		see(home, link("Customers"), fill("Search", "Chloe"), press("Search")),
		{actions: []action{link("Chloe Novak")}, answer: "555-0116", near: "Phone"},
	}, `Customer.objects.get(name="Chloe Novak").phone == "555-0116"`},

	{"Ship two orders", []turn{
		see(home, link("Orders"), link("Paid")),
		save(tick(rowBox+"Order 1055"), tick(rowBox+"Order 1051"), choose("Action", "Mark as shipped"), press("Go")),
	}, `Order.objects.filter(pk__in=[1051, 1055], status="Shipped").count() == 2 and Order.objects.filter(status="Paid").count() == 15`},

	{"Delete a customer", []turn{
		see(home, link("Customers"), fill("Search", "Bruno"), press("Search")),
		see(link("Bruno Ito")),
		see(link("Delete")),
		save(press("Yes, I’m sure")),
	}, `not Customer.objects.filter(name="Bruno Ito") and Customer.objects.count() == 48`},

	{"Add a staff user", []turn{
		see(home, link("Users")),
		see(link("Add user")),
		see(fill("Username", "omar"), fill("Password", "slow-ferry-12"), fill("Password confirmation", "slow-ferry-12"), press("Save")),
		save(fill("Email address", "omar@example.test"), tick("Staff status"), press("Save")),
	}, `User.objects.get(username="omar", email="omar@example.test", is_staff=True).check_password("slow-ferry-12")`},
}
