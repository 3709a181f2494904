STATEMENT = """opening|1,204,500.00
rent|(18,250.00)
invoice 88|342,118.40
payroll|(96,730.15)
asset sale|2,050,000.00
fees|(412.35)
tax|(1,130,900.00)"""


def parse_amount(text):
    negative = text.startswith("(")
    digits = text.strip("()").replace(",", "")
    value = float(digits)
    return -value if negative else value


balance = 0.0
credits, debits = [], []
for line in STATEMENT.split("\n"):
    _, raw = line.split("|")
    amount = parse_amount(raw)
    balance += amount
    (credits if amount > 0 else debits).append(abs(amount))

print(f"credits: {len(credits)} totalling {sum(credits):.2f}")
print(f"debits: {len(debits)} totalling {sum(debits):.2f}")
print(f"smallest debit: {min(debits):.2f}")
print(f"closing balance: {balance:.2f}")
