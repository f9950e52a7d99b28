from django.db import models


def choices(*names):
    return [(name, name) for name in names]


class Customer(models.Model):
    name = models.CharField(max_length=80)
    email = models.EmailField()
    phone = models.CharField(max_length=20, blank=True)
    country = models.CharField(max_length=20, choices=choices("Austria", "Brazil", "Canada", "Japan", "Kenya"))
    newsletter = models.BooleanField(default=False)
    notes = models.TextField(blank=True)

    def __str__(self):
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=80)
    category = models.CharField(max_length=20, choices=choices("Kitchen", "Garden", "Workshop"))
    price = models.DecimalField(max_digits=8, decimal_places=2)
    stock = models.PositiveIntegerField()
    description = models.TextField(blank=True)

    def __str__(self):
        return self.name


class Order(models.Model):
    customer = models.ForeignKey(Customer, on_delete=models.CASCADE)
    placed = models.DateField()
    status = models.CharField(max_length=20, choices=choices("New", "Paid", "Shipped", "Refunded"))
    total = models.DecimalField(max_digits=8, decimal_places=2)

    def __str__(self):
        return f"Order {self.pk}"
