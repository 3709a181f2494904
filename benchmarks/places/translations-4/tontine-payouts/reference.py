SURVIVORS = [40, 37, 31, 22, 14, 6, 3]
RETURNS = [0.041, 0.037, 0.052, 0.029, 0.046, 0.033, 0.048]
STAKE = 1250
CAP = 243.75


def run():
    fund = STAKE * SURVIVORS[0]
    payouts = []
    capped = 0
    for alive, rate in zip(SURVIVORS, RETURNS):
        fund *= 1 + rate
        payout = fund * 0.055 / alive
        if payout > CAP:
            payout = CAP
            capped += 1
        fund -= payout * alive
        payouts.append(payout)
    return payouts, fund, capped


payouts, fund, capped = run()
for year, payout in enumerate(payouts, 1):
    print(f"year {year}:", payout)
print("capped years:", capped)
print("final share:", fund / SURVIVORS[-1])
