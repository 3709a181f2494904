vats = [
  {"elderflower", 48.0, 0.2, 1.85},
  {"ginger", 112.5, 0.75, 4.4},
  {"raspberry", 66.0, 0.33, 2.3},
  {"lemon", 90.4, 0.5, 2.95},
  {"blackcurrant", 35.0, 0.1, 1.2},
  {"rhubarb", 57.3, 0.7, 4.15},
  {"apple", 132.0, 1.1, 5.25}
]

per_case = 12

takings =
  Enum.reduce(vats, 0.0, fn {flavour, litres, size, price}, takings ->
    bottles = floor(litres / size)
    {cases, loose} = {div(bottles, per_case), rem(bottles, per_case)}
    IO.puts("#{flavour}: #{bottles} bottles, #{cases} cases and #{loose} loose, #{litres - bottles * size} l left")
    takings + bottles * price
  end)

IO.puts("takings: #{takings}")
