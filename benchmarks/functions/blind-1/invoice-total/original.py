def invoice_total(lines, vat_rates, standard_rate):
    net = vat = 0.0
    for line in lines:
        amount = line["quantity"] * line["unit_price"]
        net += amount
        vat += amount * vat_rates.get(line["category"], standard_rate)
    return {"net": net, "vat": vat, "gross": net + vat}
