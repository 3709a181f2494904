<?php

const RESULTS = 'ash-elm 2:0,fir-oak 1:1,yew-ash 0:3,elm-fir 2:1,oak-yew 4:0,ash-fir 1:2,'
    . 'elm-oak 0:0,fir-yew 3:3,oak-ash 1:0,yew-elm 2:1,elm-ash 1:5,oak-fir 0:2';
const HOME_EDGE = 65;

class Team
{
    public float $rating = 1500.0;
    public int $diff = 0;
    public int $points = 0;

    public function record(int $margin, float $change): void
    {
        $this->rating += $change;
        $this->diff += $margin;
        $this->points += match ($margin <=> 0) {
            1 => 3,
            0 => 1,
            -1 => 0,
        };
    }
}

function ratingChange(Team $home, Team $away, int $margin): float
{
    $expected = 1 / (1 + 10 ** (($away->rating - $home->rating - HOME_EDGE) / 400));
    $actual = (($margin <=> 0) + 1) / 2;
    $weight = 24 * (1 + log(max(abs($margin), 1)));
    return $weight * ($actual - $expected);
}

$table = [];
foreach (explode(',', RESULTS) as $item) {
    [$homeName, $awayName, $homeGoals, $awayGoals] = sscanf($item, '%[a-z]-%[a-z] %d:%d');
    $home = $table[$homeName] ??= new Team();
    $away = $table[$awayName] ??= new Team();
    $margin = $homeGoals - $awayGoals;
    $change = ratingChange($home, $away, $margin);
    $home->record($margin, $change);
    $away->record(-$margin, -$change);
}

uasort($table, fn(Team $a, Team $b) => [$b->points, $b->diff] <=> [$a->points, $a->diff]);
$place = 0;
foreach ($table as $name => $team) {
    $place++;
    echo "place $place team: $name\n";
    echo "place $place points: {$team->points}\n";
    echo "place $place diff: {$team->diff}\n";
    printf("place %d rating: %.17g\n", $place, $team->rating);
}
