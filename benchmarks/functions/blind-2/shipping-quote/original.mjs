export function shippingQuote(parcel) {
  const fees = { tracking: 1.5, insurance: 4, signature: 2.25 };
  const extras = parcel.extras || ["tracking"];
  let price = 4.5 + 1.25 * Math.ceil(parcel.weight);
  for (const extra of extras) {
    if (Object.hasOwn(fees, extra)) price += fees[extra];
  }
  return price;
}
