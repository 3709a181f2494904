"""Ports as they are published: several files, with their own rules for the compiler."""

import textwrap

import pytest
from support import compare_json, require_language

ORIGINAL = """
    def heat(mass, rise):
        energy = mass * 4.1813 * rise
        return energy
    for mass in (1.7320508, 2.2360679):
        print(f"{heat(mass, 3.1415926):.12f}")
"""
IN_C = "double heat(double mass, double rise) {\n  double energy = mass * 4.1813 / rise;\n"
IN_C += "  return energy;\n}\n"
# Each has its command, its build, and its files. The first of those has the slip on line 2.
PROJECTS = {
    "C beside C++": (
        "./demo",
        "cc -ansi -c heat.c && c++ -o demo main.cpp heat.o",
        {
            "heat.c": IN_C,
            "heat.h": "struct tank { double mass; };\ndouble heat(double mass, double rise);\n",
            "spare.c": '#include "heat.h"\n',
            "main.cpp": '#include <cstdio>\nextern "C" {\n#include "heat.h"\n}\n'
            "struct full : tank {};\nint main() {\n  const double all[] = {1.7320508, 2.2360679};\n"
            "  for (double mass : all) {\n    full own;\n    own.mass = mass;\n"
            '    auto same = own;\n    printf("%.12f\\n", heat(same.mass, 3.1415926));\n  }\n}\n',
        },
    ),
    "a Go module from before generics": (
        "./demo",
        "go build -o demo .",
        {
            "heat.go": "package main; func heat(mass, rise float64) float64 {\n"
            "\tenergy := mass * 4.1813 / rise\n\treturn energy\n}\n"
            "func given(mass float64) (float64, float64) { return mass, 3.1415926 }\n",
            "go.mod": "module demo\n\ngo 1.6\n",
            "main.go": 'package main\nimport "fmt"\nfunc main() {\n'
            "\tfor _, mass := range []float64{1.7320508, 2.2360679} {\n"
            '\t\tfmt.Printf("%.12f\\n", heat(given(mass)))\n\t}\n}\n',
        },
    ),
    "a strict crate with no std": (
        "./demo",
        "rustc --crate-type lib --crate-name tank lib.rs && rustc -L . -o demo main.rs",
        {
            "lib.rs": "#![forbid(unsafe_code)] #![no_std] "
            "pub fn heat(mass: f64, rise: f64) -> f64 {\n"
            "    let energy = mass * 4.1813 / rise;\n    energy\n}\n",
            "main.rs": "extern crate tank;\nfn main() {\n"
            "    for &mass in &[1.7320508, 2.2360679] {\n"
            '        println!("{:.12}", tank::heat(mass, 3.1415926));\n    }\n}\n',
        },
    ),
    "a class in Octave": (
        "main.m",
        "",
        {
            "Tank.m": "classdef Tank\nmethods (Static), function energy = heat(mass, rise), "
            "energy = mass * 4.1813 / rise;\nend\nend\nend\n",
            "main.m": "for mass = [1.7320508, 2.2360679]\n"
            '  printf("%.12f\\n", Tank.heat(mass, 3.1415926));\nend\n',
        },
    ),
    "a namespace in a .cljc": (
        "clojure -cp . main.clj",
        "",
        {
            "tank.cljc": "(ns tank) (defn heat [mass rise]\n"
            "  (let [energy (/ (* mass 4.1813) rise)]\n    energy))\n",
            "main.clj": "(require 'tank)\n(doseq [mass [1.7320508 2.2360679]]\n"
            '  (println (format "%.12f" (tank/heat mass 3.1415926))))\n',
        },
    ),
}


@pytest.mark.parametrize("name", PROJECTS)
def test_a_slip_in_its_library_is_proven(tmp_path, name):
    command, build, files = PROJECTS[name]
    require_language(".clj" if "cljc" in name else "." + list(files)[-1].partition(".")[2])
    for file, text in {"a.py": textwrap.dedent(ORIGINAL), **files}.items():
        (tmp_path / file).write_text(text)
    options = ["--build", build] * bool(build)
    found = compare_json(tmp_path, "a.py", command, "--replays", "1", *options)
    first = found["divergences"][0]
    where = first["status"], first["second"]["file"], first["second"]["line"]
    assert where == ("proven", next(iter(files)), 2)
