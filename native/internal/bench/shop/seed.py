"""Creates the database, with the same records each time."""

from datetime import date, timedelta
from decimal import Decimal
from itertools import product

import django
from django.core.management import call_command

django.setup()
call_command("migrate", run_syncdb=True, verbosity=0)

from django.contrib.auth.models import User
from shop.models import Customer, Order, Product

User.objects.create_superuser("ana", "ana@example.test", "night-train-466")

countries = ["Austria", "Brazil", "Canada", "Japan", "Kenya"]
people = product(["Ada", "Bruno", "Chloe", "Dev", "Elif", "Femi", "Greta", "Hugo"], ["Berg", "Costa", "Ito", "Moreau", "Novak", "Okafor"])
customers = Customer.objects.bulk_create(
    Customer(name=f"{first} {last}", email=f"{first}.{last}@example.test".lower(), phone=f"555-01{i:02}", country=countries[i % 5])
    for i, (first, last) in enumerate(people)
)

kinds = {"Kitchen": ["kettle", "ladle", "pan"], "Garden": ["bucket", "lantern", "trowel"], "Workshop": ["clamp", "hinge", "ruler"]}
goods = [(category, f"{metal} {kind}") for category in kinds for kind in kinds[category] for metal in ["Brass", "Copper", "Iron", "Steel", "Tin"]]
Product.objects.bulk_create(
    Product(name=name, category=category, price=Decimal(450 + i * 137) / 100, stock=i * 37 % 120)
    for i, (category, name) in enumerate(goods)
)

statuses = ["Shipped", "Paid", "Shipped", "New", "Shipped", "Paid", "Refunded"]
Order.objects.bulk_create(
    Order(pk=1001 + i, customer=customers[i * 5 % 48], placed=date(2025, 3, 1) + timedelta(days=i), status=statuses[i % 7], total=Decimal(1200 + i * 731 % 9000) / 100)
    for i in range(60)
)
