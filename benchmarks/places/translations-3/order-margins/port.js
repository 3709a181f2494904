const orders = [
  [101, "lamp", 3], [102, "desk", 1], [103, "chair", 4], [102, "desk", 2],
  [104, "lamp", 6], [105, "shelf", 2], [106, "chair", 2], [104, "lamp", 5],
].map(([orderId, sku, qty]) => ({ orderId, sku, qty }));
const catalogue = {
  lamp: { price: 24.5, cost: 11.0 },
  desk: { price: 210.0, cost: 142.5 },
  chair: { price: 68.0, cost: 39.2 },
  shelf: { price: 55.0, cost: 31.4 },
};

const unique = [...new Map(orders.map((o) => [o.orderId, o])).values()];
const lines = unique.map((order) => {
  const { price, cost } = catalogue[order.sku];
  return { ...order, revenue: order.qty * price, margin: order.qty * (price - cost) };
});
const totals = new Map();
for (const { sku, margin } of lines) {
  totals.set(sku, (totals.get(sku) ?? 0) + margin);
}
const bySku = [...totals].sort((a, b) => b[1] - a[1]);

console.log("orders:", unique.length);
for (const [sku, margin] of bySku) {
  console.log(`margin ${sku}: ${margin.toFixed(2)}`);
}
console.log(`revenue: ${lines.reduce((acc, l) => acc + l.revenue, 0).toFixed(2)}`);
