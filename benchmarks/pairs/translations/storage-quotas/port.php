<?php
const PLANS = [
    "basic" => ["quota" => 20000, "fee" => 500, "extra" => 9],
    "team" => ["quota" => 150000, "fee" => 2900, "extra" => 6],
];
const ACCOUNTS = [
    ["acorn", "basic", [], [14200, 19850, 23400]],
    ["birch", "team", ["quota" => 200000], [148000, 171500, 214300]],
    ["cedar", "basic", ["extra" => 4], [18000, 36750, 41200]],
    ["daisy", "team", [], [90500, 152250, 149000]],
];

function bill($terms, $used) {
    $over = max(0, $used - $terms["quota"]);
    $blocks = intdiv($over + 99, 100);
    return $terms["fee"] + $blocks * $terms["extra"];
}

function main() {
    $revenue = 0;
    foreach (ACCOUNTS as [$name, $plan, $custom, $usage]) {
        $terms = PLANS[$plan] + $custom;
        foreach ($usage as $month => $used) {
            $cents = bill($terms, $used);
            $revenue += $cents;
            echo "$name month " . ($month + 1) . " used $used cents $cents\n";
        }
    }
    echo "revenue $revenue\n";
}

main();
