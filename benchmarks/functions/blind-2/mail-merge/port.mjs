export function fillReminder(template, name, amount) {
  const fields = [["name", name || "customer"], ["amount", amount]];
  let text = template;
  for (const [key, value] of fields) {
    text = text.replaceAll(`{${key}}`, value);
  }
  return text;
}
