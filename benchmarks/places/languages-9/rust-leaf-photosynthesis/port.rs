const AIR_CO2: f64 = 415.0;
const OXYGEN: f64 = 210.0;
const T_REF: f64 = 298.15;

struct Weather {
    hour: u32,
    light: f64,
    celsius: f64,
    humidity: f64,
}

#[derive(Default)]
struct Flux {
    net: f64,
    inner_co2: f64,
    water: f64,
}

fn colimit(curvature: f64, a: f64, b: f64) -> f64 {
    let sum = a + b;
    (sum - (sum.powi(2) - 4.0 * curvature * a * b).sqrt()) / (2.0 * curvature)
}

impl Weather {
    fn scaled(&self, base: f64, energy: f64) -> f64 {
        let kelvin = self.celsius + 273.15;
        base * (energy * (kelvin - T_REF) / (T_REF * 8.314 * kelvin)).exp()
    }

    fn net_uptake(&self, ci: f64) -> f64 {
        let v_max = self.scaled(62.0, 65_330.0);
        let j_max = self.scaled(108.0, 43_540.0);
        let gamma = self.scaled(42.75, 37_830.0);
        let k_oxygen = self.scaled(278.4, 36_380.0);
        let km = self.scaled(404.9, 79_430.0) * (1.0 + OXYGEN / k_oxygen);
        let electrons = colimit(0.7, 0.36 * self.light, j_max);
        let rubisco = v_max * (ci - gamma) / (ci + km);
        let regeneration = electrons * (ci - gamma) / (4.0 * ci + 8.0 * gamma);
        let respiration = 0.9 * ((self.celsius - 25.0) / 10.0).exp2();
        colimit(0.98, rubisco, regeneration) - respiration
    }

    fn vapour_deficit(&self) -> f64 {
        let saturated = 0.6108 * (17.27 * self.celsius / (self.celsius + 237.3)).exp();
        saturated * (1.0 - self.humidity)
    }

    fn exchange(&self) -> Flux {
        let mut flux = Flux { inner_co2: 0.7 * AIR_CO2, ..Flux::default() };
        let mut conductance = 0.0;
        for _ in 0..60 {
            flux.net = self.net_uptake(flux.inner_co2);
            conductance = 0.02 + 9.2 * flux.net.max(0.0) * self.humidity / AIR_CO2;
            let target = AIR_CO2 - 1.6 * flux.net / conductance;
            flux.inner_co2 += 0.4 * (target - flux.inner_co2);
        }
        flux.water = 1000.0 * conductance * self.vapour_deficit() / 101.3;
        flux
    }
}

fn daily_total(day: &[Weather], fluxes: &[Flux], pick: impl Fn(&Flux) -> f64) -> f64 {
    day.windows(2)
        .zip(fluxes.windows(2))
        .map(|(w, f)| 1800.0 * f64::from(w[1].hour - w[0].hour) * (pick(&f[0]) + pick(&f[1])))
        .sum()
}

fn main() {
    let day = [
        (6, 90.0, 13.5, 0.88),
        (8, 620.0, 17.0, 0.74),
        (11, 1540.0, 25.5, 0.52),
        (13, 1780.0, 31.0, 0.38),
        (16, 940.0, 28.5, 0.43),
        (19, 140.0, 21.0, 0.61),
    ]
    .map(|(hour, light, celsius, humidity)| Weather { hour, light, celsius, humidity });

    let fluxes: Vec<Flux> = day.iter().map(Weather::exchange).collect();
    for (weather, flux) in day.iter().zip(&fluxes) {
        println!("net_{} {:.10}", weather.hour, flux.net);
        println!("inner_{} {:.10}", weather.hour, flux.inner_co2);
    }
    let carbon = daily_total(&day, &fluxes, |f| f.net) * 12.011e-6;
    let water = daily_total(&day, &fluxes, |f| f.water) * 18.015e-6;
    let peak = fluxes.iter().map(|f| f.water).fold(f64::NEG_INFINITY, f64::max);
    println!("carbon_g {carbon:.10}");
    println!("water_kg {water:.10}");
    println!("efficiency {:.10}", carbon / water);
    println!("peak_water {peak:.10}");
}
