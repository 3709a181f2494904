export function checkVouchers(codes, redeemed) {
  const result = { accepted: [], rejected: [] };
  for (const code of codes) {
    const used = redeemed.includes(code) || result.accepted.includes(code);
    result[used ? "rejected" : "accepted"].push(code);
  }
  return result;
}
