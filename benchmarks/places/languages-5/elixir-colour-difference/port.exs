defmodule Colour do
  @moduledoc "sRGB swatches in CIELAB, with colour differences and contrast ratios."

  @srgb_to_xyz [
    [0.4124, 0.3576, 0.1805],
    [0.2126, 0.7152, 0.0722],
    [0.0193, 0.1192, 0.9505]
  ]
  @d65 [0.95047, 1.0, 1.08883]
  @epsilon 216 / 24389
  @kappa 24389 / 27

  def to_xyz(hex) do
    rgb = for <<byte <- Base.decode16!(hex, case: :lower)>>, do: expand(byte / 255)

    for row <- @srgb_to_xyz do
      row |> Enum.zip_with(rgb, &*/2) |> Enum.sum()
    end
  end

  def to_lab(hex) do
    [fx, fy, fz] = hex |> to_xyz() |> Enum.zip_with(@d65, &compress(&1 / &2))
    %{l: 116 * fy - 16, a: 500 * (fx - fy), b: 200 * (fy - fz)}
  end

  def hue(%{a: a, b: b}) do
    degrees = :math.atan2(b, a) * 180 / :math.pi()
    degrees - 360 * Float.floor(degrees / 360)
  end

  def chroma(%{a: a, b: b}), do: :math.sqrt(a * a + b * b)

  def delta_e(standard, sample) do
    d_chroma = chroma(standard) - chroma(sample)
    d_ab_squared = (standard.a - sample.a) ** 2 + (standard.b - sample.b) ** 2
    d_hue_squared = max(d_ab_squared - d_chroma ** 2, 0.0)
    s_c = 1 + 0.045 * chroma(standard)
    s_h = 1 + 0.015 * chroma(standard)

    :math.sqrt((standard.l - sample.l) ** 2 + (d_chroma / s_c) ** 2 + d_hue_squared / s_h ** 2)
  end

  def contrast(hex_a, hex_b) do
    {dark, light} = Enum.min_max([luminance(hex_a), luminance(hex_b)])
    (light + 0.05) / (dark + 0.05)
  end

  defp luminance(hex), do: hex |> to_xyz() |> Enum.at(1)

  defp expand(c) when c <= 0.04045, do: c / 12.92
  defp expand(c), do: :math.pow((c + 0.055) / 1.055, 2.4)

  defp compress(t) when t > @epsilon, do: :math.pow(t, 1 / 3)
  defp compress(t), do: (@kappa * t + 16) / 116
end

swatches = [brick: "b5402a", moss: "5a7d3c", navy: "08195e", orchid: "c765d1", soot: "120f0a"]
show = fn label, value -> IO.puts("#{label} #{:erlang.float_to_binary(value, decimals: 10)}") end

for {name, hex} <- swatches do
  lab = Colour.to_lab(hex)
  show.("#{name} lightness", lab.l)
  show.("#{name} hue", Colour.hue(lab))
end

for [{left, left_hex}, {right, right_hex}] <- Enum.chunk_every(swatches, 2, 1, :discard) do
  difference = Colour.delta_e(Colour.to_lab(left_hex), Colour.to_lab(right_hex))
  show.("#{left}/#{right} difference", difference)
  show.("#{left}/#{right} contrast", Colour.contrast(left_hex, right_hex))
end
