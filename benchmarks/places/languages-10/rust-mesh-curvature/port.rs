//! Discrete curvature of a closed triangle mesh, before and after subdivision.

use std::array::from_fn;
use std::collections::{BTreeMap, HashMap};
use std::f64::consts::TAU;

type Vec3 = [f64; 3];

fn sub(a: Vec3, b: Vec3) -> Vec3 {
    from_fn(|k| a[k] - b[k])
}

fn dot(a: Vec3, b: Vec3) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

fn cross(a: Vec3, b: Vec3) -> Vec3 {
    [
        a[1] * b[2] - a[2] * b[1],
        a[2] * b[0] - a[0] * b[2],
        a[0] * b[1] - a[1] * b[0],
    ]
}

fn norm(a: Vec3) -> f64 {
    dot(a, a).sqrt()
}

struct Mesh {
    points: Vec<Vec3>,
    faces: Vec<[usize; 3]>,
}

struct Patch {
    area: f64,
    defect: f64,
    pull: Vec3,
}

impl Patch {
    fn gaussian(&self) -> f64 {
        self.defect / self.area
    }

    fn mean(&self) -> f64 {
        norm(self.pull) / (4.0 * self.area)
    }
}

impl Mesh {
    fn corners(&self) -> impl Iterator<Item = (usize, usize, usize)> + '_ {
        self.faces.iter().flat_map(|&[a, b, c]| [(a, b, c), (b, c, a), (c, a, b)])
    }

    fn subdivide(&self) -> Mesh {
        let old = &self.points;
        let opposite: BTreeMap<_, _> = self.corners().map(|(a, b, c)| ((a, b), c)).collect();
        let mut points: Vec<Vec3> = Vec::new();
        for (v, p) in old.iter().enumerate() {
            let ring: Vec<Vec3> = opposite.range((v, 0)..(v + 1, 0)).map(|(&(_, b), _)| old[b]).collect();
            let n = ring.len() as f64;
            let beta = (0.625 - (0.375 + 0.25 * (TAU / n).cos()).powi(2)) / n;
            points.push(from_fn(|k| (1.0 - n * beta) * p[k] + beta * ring.iter().map(|r| r[k]).sum::<f64>()));
        }
        let mut middle = HashMap::new();
        for (&(a, b), &c) in opposite.iter().filter(|((a, b), _)| a < b) {
            let d = opposite[&(b, a)];
            middle.insert((a, b), points.len());
            middle.insert((b, a), points.len());
            points.push(from_fn(|k| 0.375 * (old[a][k] + old[b][k]) + 0.125 * (old[c][k] + old[d][k])));
        }
        let mut faces = Vec::with_capacity(4 * self.faces.len());
        for &[a, b, c] in &self.faces {
            let [ab, bc, ca] = [(a, b), (b, c), (c, a)].map(|edge| middle[&edge]);
            faces.extend([[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]]);
        }
        Mesh { points, faces }
    }

    fn patches(&self) -> Vec<Patch> {
        let p = &self.points;
        let mut patches: Vec<_> = p.iter().map(|_| Patch { area: 0.0, defect: TAU, pull: [0.0; 3] }).collect();
        for (a, b, c) in self.corners() {
            let (u, v) = (sub(p[b], p[a]), sub(p[c], p[a]));
            let (sine, cosine) = (norm(cross(u, v)), dot(u, v));
            patches[a].area += sine / 6.0;
            patches[a].defect -= sine.atan2(cosine);
            for (k, e) in sub(p[b], p[c]).iter().enumerate() {
                let force = cosine / sine * e;
                patches[b].pull[k] += force;
                patches[c].pull[k] -= force;
            }
        }
        patches
    }

    fn volume(&self) -> f64 {
        let p = &self.points;
        self.faces.iter().map(|&[a, b, c]| dot(p[a], cross(p[b], p[c]))).sum::<f64>() / 6.0
    }
}

fn main() {
    let mut mesh = Mesh {
        points: vec![
            [1.3, 0.1, 0.05],
            [-0.9, 0.2, -0.1],
            [0.15, 1.1, 0.2],
            [-0.05, -1.4, 0.1],
            [0.2, -0.1, 0.8],
            [0.1, 0.25, -1.7],
        ],
        faces: vec![[0, 2, 4], [2, 1, 4], [1, 3, 4], [3, 0, 4], [2, 0, 5], [1, 2, 5], [3, 1, 5], [0, 3, 5]],
    };
    for stage in ["coarse", "medium", "fine"] {
        let patches = mesh.patches();
        let area: f64 = patches.iter().map(|p| p.area).sum();
        let peak = patches.iter().map(Patch::gaussian).fold(f64::NEG_INFINITY, f64::max);
        let energy: f64 = patches.iter().map(|p| p.mean().powi(2) * p.area).sum();
        println!("{stage} area: {area:.10}");
        println!("{stage} volume: {:.11}", mesh.volume());
        println!("{stage} peak gaussian: {peak:.10}");
        println!("{stage} bending energy: {energy:.10}");
        mesh = mesh.subdivide();
    }
}
