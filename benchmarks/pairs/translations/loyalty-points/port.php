<?php
const EVENTS = [
    ["buy", "ana", 18450], ["buy", "raj", 92000], ["redeem", "raj", 15000],
    ["buy", "mei", 40725], ["buy", "ana", 66300], ["redeem", "ana", 20000],
    ["redeem", "raj", 15000], ["buy", "mei", 12980], ["redeem", "mei", 30000],
    ["buy", "raj", 27500], ["redeem", "ana", 10000], ["buy", "ana", 8150],
];

function earned($cents) {
    $rate = $cents >= 50000 ? 30 : 20;
    return intdiv($cents * $rate, 100);
}

function main() {
    $members = [];
    $declined = 0;
    foreach (EVENTS as [$kind, $name, $amount]) {
        if (!isset($members[$name])) {
            $members[$name] = ["points" => 0, "spent" => 0];
        }
        if ($kind === "buy") {
            $members[$name]["points"] += earned($amount);
        } else {
            $account = $members[$name];
            if ($account["points"] >= $amount) {
                $account["points"] -= $amount;
                $account["spent"] += $amount;
            } else {
                $declined += 1;
            }
        }
        echo "$kind $name $amount balance {$members[$name]['points']}\n";
    }
    foreach ($members as $name => $member) {
        echo "member $name points {$member['points']} spent {$member['spent']}\n";
    }
    echo "declined $declined\n";
}

main();
