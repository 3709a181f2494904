const SHOE = "A 5 A 9 K 7 4 8 6 A A 3 A Q 2 9 J 6 5 10 10 3 8 7 K 2".split(" ");

function handValue(cards) {
  let total = 0;
  let aces = 0;
  for (const card of cards) {
    if (card === "A") {
      total += 11;
      aces += 1;
    } else if (["J", "Q", "K"].includes(card)) {
      total += 10;
    } else {
      total += Number(card);
    }
  }
  if (total > 21 && aces > 0) {
    total -= 10;
    aces -= 1;
  }
  return total;
}

function play(shoe) {
  const hand = shoe.splice(0, 2);
  while (handValue(hand) < 17) {
    hand.push(shoe.shift());
  }
  return hand;
}

const shoe = [...SHOE];
let busts = 0;
for (let n = 1; n <= 5; n++) {
  const hand = play(shoe);
  const value = handValue(hand);
  if (value > 21) busts += 1;
  console.log(`hand ${n}: cards ${hand.length} value ${value}`);
}
console.log("busts:", busts);
console.log("cards left:", shoe.length);
