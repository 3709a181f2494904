ACCOUNTS = ["GB82WEST12345698765432", "DE89370400440532013000", "NL91ABNA0417164301",
            "BE68539007547034", "NO9386011117948"]


def remainder(account):
    rest = 0
    for symbol in account[4:] + account[:4]:
        value = int(symbol, 36)
        rest = (rest * (100 if value > 9 else 10) + value) % 97
    return rest


def fingerprint(account):
    value = 7
    for symbol in account:
        value = (value * 131 + ord(symbol)) % 1000000007
    return value


valid = [account for account in ACCOUNTS if remainder(account) == 1]
for account in ACCOUNTS:
    blank = account[:2] + "00" + account[4:]
    print(account[:2], 98 - remainder(blank))
print("valid", ",".join(account[-4:] for account in valid))
print("fingerprint", sum(map(fingerprint, valid)))
