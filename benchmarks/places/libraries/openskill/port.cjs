const { rating, rate, ordinal, predictWin, predictDraw, predictRank } = require('openskill');
const { bradleyTerryFull, plackettLuce, thurstoneMostellerFull } = require('openskill/models');

const TEAMS = [[[25.0, 8.0], [32.444, 5.123]], [[43.381, 2.421]], [[25.188, 6.211], [19.5, 7.25]]];
const MODELS = { pl: plackettLuce, bt: bradleyTerryFull, tm: thurstoneMostellerFull };
const GAMES = { upset: [3, 1, 2], tie: [1, 2, 2] };

const teams = () => TEAMS.map((team) => team.map(([mu, sigma]) => rating({ mu, sigma })));

for (const [name, model] of Object.entries(MODELS)) {
  for (const [game, rank] of Object.entries(GAMES)) {
    const rated = rate(teams(), { model, rank });
    for (const [i, player] of rated.flat().entries()) {
      console.log(`${name} ${game} p${i} mu`, player.mu);
      console.log(`${name} ${game} p${i} sigma`, player.sigma);
    }
  }
}

const duel = [[rating({ mu: 25.0, sigma: 8.0 })], [rating({ mu: 32.444, sigma: 5.123 })]];
for (const [i, chance] of predictWin(duel).entries()) console.log(`win t${i}`, chance);
console.log('draw', predictDraw(duel));
for (const [i, [rank, chance]] of predictRank(duel).entries()) {
  console.log(`rank t${i} place`, rank);
  console.log(`rank t${i} chance`, chance);
}
console.log('ordinal', ordinal(rating({ mu: 32.444, sigma: 5.123 })));
