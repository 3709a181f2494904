"""Reading the port's own formulas, to propose them as edits to the script.

A port rearranges its algebra in more ways than a list of rules can hold. But its source is usually
at hand, and arithmetic is spelt almost alike in every language. `reader` and `lisp` lift the
formulas out of it, `expressions` out of the script, and `matching` finds which stands for which:
by names (`operands`), and by values at random points (`points`).

What must stay true: all this is guesswork about text, and only ever proposes. Replays decide.
"""
