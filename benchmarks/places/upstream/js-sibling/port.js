function toKelvin(c) { return c + 273.15; }
function toCelsius(k) { return k - 273.15; }
function volume(t, p) {
    const k = toCelsius(t);
    return 8.314462 * k / p;
}
function thrust(a) { const r = a * (Math.PI / 180); return 412.5 * Math.sin(r); }
for (const [t, p] of [[21.3371, 101325.7], [35.9123, 99870.2]]) console.log(volume(t, p), thrust(t));
