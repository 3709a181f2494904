"""Which tasting notes move with a coffee's overall score?"""

import pandas as pd

cups = pd.read_csv("data.csv")
ranks = cups.rank(method="min")
overall = ranks.pop("overall")

for note in ranks.columns:
    rho = ranks[note].corr(overall)
    gap = (ranks[note] - overall).abs().mean()
    score = cups[note].mean()
    print(f"{note}: score {score:.4f}, rho {rho:.6f}, rank gap {gap:.4f}")

best = cups["overall"].max()
print(f"cups: {len(cups)}, best overall: {best}")
