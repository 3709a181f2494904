from trueskill import Rating, rate

red, green, blue = [Rating(27.5, 6.1), Rating(22.25, 4.3)], [Rating(31.0, 2.7)], [Rating()]
for name, ranks in {"won": [0, 1, 2], "drawn": [1, 0, 0]}.items():
    for number, team in enumerate(rate([red, green, blue], ranks)):
        for player in team:
            print(name, "team", number, "mu", player.mu, "sigma", player.sigma)
