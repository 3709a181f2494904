function decay(k, t) {
    const slope = k;
    return 100 * Math.exp(slope * t);
}
for (const [k, t] of [[0.25, 3.41213], [0.5, 1.52377]]) console.log(decay(k, t));
