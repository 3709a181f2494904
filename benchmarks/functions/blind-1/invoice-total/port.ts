interface Line {
  category: string;
  quantity: number;
  unit_price: number;
}

export function invoiceTotal(lines: Line[], vatRates: Record<string, number>, standardRate: number) {
  const rates = new Map(Object.entries(vatRates));
  let net = 0;
  let vat = 0;
  for (const { category, quantity, unit_price } of lines) {
    const amount = quantity * unit_price;
    net += amount;
    vat += amount * (rates.get(category) || standardRate);
  }
  return { net, vat, gross: net + vat };
}
