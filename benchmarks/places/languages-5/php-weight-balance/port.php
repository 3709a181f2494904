<?php
declare(strict_types=1);

final class Load
{
    public function __construct(public readonly float $mass, public readonly float $arm)
    {
    }

    public function plus(Load $other): Load
    {
        $mass = $this->mass + $other->mass;
        return new Load($mass, ($this->mass * $this->arm + $other->mass * $other->arm) / $mass);
    }
}

final class Aircraft
{
    private const ARMS = ['front' => 2.17, 'middle' => 3.02, 'rear' => 3.94, 'nose' => 0.57, 'hold' => 4.54];
    private const TANKS = ['aux' => [110.0, 2.87], 'main' => [350.0, 2.38]];
    private const FORWARD_LIMIT = [[1500.0, 2.06], [1750.0, 2.11], [2000.0, 2.22], [2300.0, 2.36]];
    private const AFT_LIMIT = 2.47;
    private const FUEL_DENSITY = 0.72;
    private const LEADING_EDGE = 1.92;
    private const CHORD = 1.61;

    public function balance(array $payload, float $litres): Load
    {
        $total = new Load(1452.0, 2.085);
        foreach ($payload as $station => $mass) {
            $total = $total->plus(new Load($mass, self::ARMS[$station]));
        }
        foreach (array_reverse(self::TANKS) as [$capacity, $arm]) {
            $taken = min($litres, $capacity);
            $total = $total->plus(new Load($taken * self::FUEL_DENSITY, $arm));
            $litres -= $taken;
        }
        return $total;
    }

    public function forwardMargin(Load $load): float
    {
        for ($i = 1; $i < count(self::FORWARD_LIMIT); $i++) {
            [$lowMass, $lowArm] = self::FORWARD_LIMIT[$i - 1];
            [$highMass, $highArm] = self::FORWARD_LIMIT[$i];
            if ($load->mass <= $highMass) {
                $share = ($load->mass - $lowMass) / ($highMass - $lowMass);
                return $load->arm - ($lowArm + $share * ($highArm - $lowArm));
            }
        }
        return $load->arm - $highArm;
    }

    public function percentChord(Load $load): float
    {
        return 100 * ($load->arm - self::LEADING_EDGE) / self::CHORD;
    }

    public function spareHold(Load $load): float
    {
        return $load->mass * (self::AFT_LIMIT - $load->arm) / (self::ARMS['hold'] - self::AFT_LIMIT);
    }
}

$flights = [
    'training' => [['front' => 163.0, 'nose' => 12.0], 240.0, 130.0],
    'charter' => [['front' => 171.0, 'middle' => 148.0, 'rear' => 66.0, 'hold' => 38.0], 420.0, 305.0],
    'freight' => [['front' => 84.0, 'middle' => 215.0, 'nose' => 41.0, 'hold' => 45.0], 455.0, 80.0],
];

$aircraft = new Aircraft();
foreach ($flights as $name => [$payload, $fuel, $burn]) {
    $takeoff = $aircraft->balance($payload, $fuel);
    $landing = $aircraft->balance($payload, $fuel - $burn);
    $margin = min($aircraft->forwardMargin($takeoff), $aircraft->forwardMargin($landing));
    printf("%s_mass %.8f\n", $name, $takeoff->mass);
    printf("%s_cg %.10f\n", $name, $takeoff->arm);
    printf("%s_percent_chord %.10f\n", $name, $aircraft->percentChord($takeoff));
    printf("%s_landing_cg %.10f\n", $name, $landing->arm);
    printf("%s_forward_margin %.12f\n", $name, $margin);
    printf("%s_spare_hold %.10f\n", $name, $aircraft->spareHold($takeoff));
}
