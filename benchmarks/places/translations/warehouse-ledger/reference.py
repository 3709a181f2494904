LOG = """receive bolts 40
receive nuts 25
ship bolts 12
receive washers 60
ship nuts 30
return bolts 3
ship washers 18
ship bolts 35
receive nuts 10"""

stock = {}
backorders = 0
for entry in LOG.splitlines():
    action, item, amount = entry.split()
    level = stock.get(item, 0)
    if action == "receive":
        level += int(amount)
    elif action == "return":
        level += int(amount)
        print("returned", item, amount)
    else:
        shipped = min(level, int(amount))
        backorders += int(amount) - shipped
        level -= shipped
    stock[item] = level

for item in sorted(stock):
    print("stock", item, stock[item])
print("backorders", backorders)
