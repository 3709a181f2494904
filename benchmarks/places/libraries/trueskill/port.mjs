import { Rating, rate } from 'ts-trueskill';

const [red, green, blue] = [[new Rating(27.5, 6.1), new Rating(22.25, 4.3)], [new Rating(31.0, 2.7)], [new Rating()]];
for (const [name, ranks] of Object.entries({ won: [0, 1, 2], drawn: [1, 0, 0] })) {
  rate([red, green, blue], ranks).forEach((team, number) => {
    for (const player of team) console.log(name, 'team', number, 'mu', player.mu, 'sigma', player.sigma);
  });
}
