from django.contrib import admin

from .models import Customer, Order, Product


class ShortPages(admin.ModelAdmin):
    list_per_page = 20


@admin.register(Customer)
class CustomerAdmin(ShortPages):
    list_display = ["name", "email", "country"]
    list_filter = ["country"]
    search_fields = ["name", "email"]


@admin.register(Product)
class ProductAdmin(ShortPages):
    list_display = ["name", "category", "price", "stock"]
    list_filter = ["category"]
    search_fields = ["name"]


@admin.register(Order)
class OrderAdmin(ShortPages):
    list_display = ["__str__", "customer", "placed", "status", "total"]
    list_filter = ["status"]
    actions = ["ship"]

    @admin.action(description="Mark as shipped")
    def ship(self, request, orders):
        self.message_user(request, f"{orders.update(status='Shipped')} orders were shipped successfully.")
