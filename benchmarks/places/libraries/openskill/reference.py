from openskill.models import BradleyTerryFull, PlackettLuce, ThurstoneMostellerFull

TEAMS = [[(25.0, 8.0), (32.444, 5.123)], [(43.381, 2.421)], [(25.188, 6.211), (19.5, 7.25)]]
MODELS = {"pl": PlackettLuce, "bt": BradleyTerryFull, "tm": ThurstoneMostellerFull}
GAMES = {"upset": [3, 1, 2], "tie": [1, 2, 2]}


def teams(model):
    return [[model.rating(mu=mu, sigma=sigma) for mu, sigma in team] for team in TEAMS]


for name, make in MODELS.items():
    model = make()
    for game, ranks in GAMES.items():
        rated = model.rate(teams(model), ranks=ranks)
        for i, player in enumerate(p for team in rated for p in team):
            print(f"{name} {game} p{i} mu", repr(player.mu))
            print(f"{name} {game} p{i} sigma", repr(player.sigma))

model = PlackettLuce()
duel = [[model.rating(mu=25.0, sigma=8.0)], [model.rating(mu=32.444, sigma=5.123)]]
for i, chance in enumerate(model.predict_win(duel)):
    print(f"win t{i}", repr(chance))
print("draw", repr(model.predict_draw(duel)))
for i, (rank, chance) in enumerate(model.predict_rank(duel)):
    print(f"rank t{i} place", rank)
    print(f"rank t{i} chance", repr(chance))
print("ordinal", repr(model.rating(mu=32.444, sigma=5.123).ordinal()))
