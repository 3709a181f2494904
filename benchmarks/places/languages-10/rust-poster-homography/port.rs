//! Fit the perspective map from a flat poster to a photograph of it.

use std::f64::consts::SQRT_2;

type Point = (f64, f64);

/// Poster position in metres, then pixel position.
const MARKS: [(Point, Point); 6] = [
    ((0.0, 0.0), (212.4, 148.9)),
    ((0.84, 0.0), (905.1, 231.6)),
    ((0.84, 1.19), (842.7, 1033.2)),
    ((0.0, 1.19), (171.3, 1188.5)),
    ((0.42, 0.6), (561.8, 655.0)),
    ((0.2, 0.9), (371.6, 909.3)),
];
const PROBES: [(&str, Point); 3] = [("title", (0.42, 0.12)), ("logo", (0.7, 1.05)), ("margin", (0.05, 0.66))];

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

struct Conditioner {
    centre: Point,
    scale: f64,
}

impl Conditioner {
    fn new(points: &[Point]) -> Self {
        let n = points.len() as f64;
        let sum = points.iter().fold((0.0, 0.0), |s, p| (s.0 + p.0, s.1 + p.1));
        let centre = (sum.0 / n, sum.1 / n);
        let spread = points.iter().map(|&p| distance(p, centre)).sum::<f64>() / n;
        Self { centre, scale: SQRT_2 / spread }
    }

    fn apply(&self, (x, y): Point) -> Point {
        ((x - self.centre.0) * self.scale, (y - self.centre.1) * self.scale)
    }

    fn undo(&self, (x, y): Point) -> Point {
        (self.centre.0 + x / self.scale, self.centre.1 + y / self.scale)
    }
}

fn solve(mut rows: [[f64; 9]; 8]) -> [f64; 8] {
    for col in 0..8 {
        let pivot = (col..8).max_by(|&a, &b| rows[a][col].abs().total_cmp(&rows[b][col].abs())).unwrap();
        rows.swap(col, pivot);
        let lead = rows[col];
        for (_, row) in rows.iter_mut().enumerate().filter(|&(r, _)| r != col) {
            let factor = row[col] / lead[col];
            row.iter_mut().zip(lead).for_each(|(a, b)| *a -= factor * b);
        }
    }
    std::array::from_fn(|i| rows[i][8] / rows[i][i])
}

struct Homography {
    h: [f64; 8],
    src: Conditioner,
    dst: Conditioner,
}

impl Homography {
    fn fit(marks: &[(Point, Point)]) -> Self {
        let (poster, photo): (Vec<Point>, Vec<Point>) = marks.iter().copied().unzip();
        let (src, dst) = (Conditioner::new(&poster), Conditioner::new(&photo));
        let mut normal = [[0.0; 9]; 8];
        for &(from, to) in marks {
            let ((x, y), (u, v)) = (src.apply(from), dst.apply(to));
            let across = [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u];
            let down = [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v];
            for (i, row) in normal.iter_mut().enumerate() {
                for (j, cell) in row.iter_mut().enumerate() {
                    *cell += across[i] * across[j] + down[i] * down[j];
                }
            }
        }
        Self { h: solve(normal), src, dst }
    }

    fn project(&self, point: Point) -> Point {
        let (x, y) = self.src.apply(point);
        let h = &self.h;
        let w = h[6] * x + h[7] * y + 1.0;
        let u = (h[0] * x + h[1] * y + h[2]) / w;
        let v = (h[3] * x + h[4] * y + h[5]) / w;
        self.dst.undo((u, v))
    }

    /// Anisotropy and mip level around a point of the poster.
    fn footprint(&self, (x, y): Point) -> (f64, f64) {
        const HALF: f64 = 0.005;
        let span = |dx: f64, dy: f64| {
            let (ahead, behind) = (self.project((x + dx, y + dy)), self.project((x - dx, y - dy)));
            (ahead.0 - behind.0, ahead.1 - behind.1)
        };
        let ((a, c), (b, d)) = (span(HALF, 0.0), span(0.0, HALF));
        let q = (a + d).hypot(c - b) / 2.0;
        let r = (a - d).hypot(c + b) / 2.0;
        let minor = (q - r).abs();
        ((q + r) / minor, (64.0 / minor).log2())
    }
}

fn main() {
    let model = Homography::fit(&MARKS);
    let errors = MARKS.map(|(from, to)| distance(model.project(from), to));
    let mean_square = errors.iter().map(|e| e * e).sum::<f64>() / errors.len() as f64;
    println!("rms error: {:.10}", mean_square.sqrt());
    println!("worst error: {:.10}", errors.iter().copied().fold(0.0, f64::max));
    for (name, point) in PROBES {
        let (column, row) = model.project(point);
        let (anisotropy, level) = model.footprint(point);
        println!("{name} column: {column:.8}");
        println!("{name} row: {row:.8}");
        println!("{name} anisotropy: {anisotropy:.10}");
        println!("{name} mip level: {level:.10}");
    }
}
