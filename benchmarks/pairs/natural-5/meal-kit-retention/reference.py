"""Kaplan-Meier retention and first-half-year value of meal-kit subscribers, by channel."""

import numpy as np
import pandas as pd

HORIZON = 26
MARGIN = 0.31
WEEKLY_DISCOUNT = 1.10 ** (-1 / 52)

subscribers = pd.read_csv("subscribers.csv")


def life_table(group):
    table = group.groupby("weeks")["cancelled"].agg(events="sum", leaving="size")
    table["at_risk"] = table["leaving"][::-1].cumsum()
    table["survival"] = (1 - table["events"] / table["at_risk"]).cumprod()
    table = table[table.index <= HORIZON]
    greenwood = table["events"] / (table["at_risk"] * (table["at_risk"] - table["events"]))
    return table.assign(se=table["survival"] * np.sqrt(greenwood.cumsum()))


for channel, group in subscribers.groupby("channel"):
    table = life_table(group)
    weekly = table["survival"].reindex(range(HORIZON + 1)).ffill().fillna(1.0)
    active = weekly.to_numpy()[:HORIZON]
    box_price = group["box_price"].mean()
    value = MARGIN * box_price * np.sum(active * WEEKLY_DISCOUNT ** np.arange(HORIZON))

    for week in (4, 13, HORIZON):
        print(f"{channel}_retained_w{week}", weekly[week])
    print(f"{channel}_retained_se", table["se"].iloc[-1])
    print(f"{channel}_mean_weeks", active.sum())
    print(f"{channel}_median_price", group["box_price"].median())
    print(f"{channel}_value", value)

print("weekly_churn", subscribers["cancelled"].sum() / subscribers["weeks"].sum())
