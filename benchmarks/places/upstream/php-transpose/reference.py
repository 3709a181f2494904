m = [[(i + 1.317) * (j + 0.219) ** 2 for j in range(3)] for i in range(3)]
v = [1.171, -0.533, 2.019]
for i in range(3):
    print(sum(m[i][j] * v[j] for j in range(3)))
