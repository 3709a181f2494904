const NUMBERS = ['79927398713', '1234-5674', '49-927-398-716', '8763', '12-34-56-78-2'];

function clean(text) {
  return text.replace('-', '');
}

function luhnSum(digits) {
  return [...digits]
    .reverse()
    .map((char, position) => Number(char) * (position % 2 === 1 ? 2 : 1))
    .map((digit) => (digit > 9 ? digit - 9 : digit))
    .reduce((total, digit) => total + digit, 0);
}

let valid = 0;
for (const text of NUMBERS) {
  const ok = luhnSum(clean(text)) % 10 === 0;
  if (ok) valid++;
  console.log(`number ${text} ${ok ? 'valid' : 'invalid'}`);
}
console.log(`accepted ${valid}`);
